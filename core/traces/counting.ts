import { addTokens, type Tokens } from "../messages/tokens.ts";
import { type CallNote, type SpanNote, smallHash, type TraceNote } from "./notes.ts";
import type { Span } from "./otlp.ts";
import { kindOf, modelOf, type SpanKind, tokensOf } from "./vocabularies.ts";

interface Place {
  trace: TraceNote;
  below: SpanNote;
  parent: SpanNote;
}

/**
 * A span's tokens include its children's, and a step gets only those that no other has. An agent keeps its own where no
 * model's span gives any. If such spans come after all, they are set against what it was given.
 */
export function countTokens(
  span: Span,
  kind: SpanKind,
  { trace, below, parent }: Place,
): { usage: Tokens | undefined; trace: TraceNote } {
  const { start, end } = span;
  const [first, last] = trace.models ?? [Number.POSITIVE_INFINITY, 0];
  const isModel = kind === "model";
  const counts = isModel || (kind === "agent" && (last < start || first > end));
  const inOuterModel = isModel && parent.seen === "model" ? parent.tokens : undefined;
  const own = counts
    ? less(tokensOf(span), inOuterModel ?? (isModel && !below.model ? undefined : below.tokens))
    : undefined;
  if (!own) return { usage: undefined, trace };

  let { credit } = trace;
  let usage: Tokens | undefined = own;
  if (credit && start >= credit.start && start <= credit.end && (isModel || parent.seen)) {
    usage = less(own, credit.tokens);
    const tokens = less(credit.tokens, own);
    credit = tokens && { ...credit, tokens };
  } else if (!isModel) {
    const tokens = addTokens(own, credit?.tokens) ?? own;
    credit = { tokens, start: Math.min(start, credit?.start ?? start), end: Math.max(end, credit?.end ?? end) };
  }
  const models = isModel ? ([Math.min(first, start), Math.max(last, start)] as [number, number]) : trace.models;
  return { usage, trace: { ...trace, models, credit } };
}

/** Where the note on calls like this one is kept. Only a model's span with tokens has one. */
export function callKey(span: Span): string | undefined {
  const tokens = kindOf(span) === "model" ? tokensOf(span) : undefined;
  return tokens && [span.traceId, smallHash(modelOf(span) ?? ""), tokens.input_tokens, tokens.output_tokens].join(".");
}

/**
 * Whether another library has told of this very call, where the spans that link the two have yet to come. Calls that
 * only ran side by side have one name or one parent.
 */
export function isSameCall({ start, end, name, parentId }: Span, call: CallNote | undefined): call is CallNote {
  if (!call || call.name === smallHash(name) || call.parent === parentId) return false;
  const [later, longer] = [Math.sign(start - call.start), Math.sign(end - call.end)];
  return later !== longer;
}

/** Undefined where nothing is left. */
function less(tokens: Tokens | undefined, counted: Tokens | undefined): Tokens | undefined {
  if (!tokens) return undefined;
  const left = (count: keyof Tokens): number => Math.max(0, tokens[count] - (counted?.[count] ?? 0));
  const [input_tokens, output_tokens, total_tokens] = [
    left("input_tokens"),
    left("output_tokens"),
    left("total_tokens"),
  ];
  return total_tokens > 0 ? { input_tokens, output_tokens, total_tokens } : undefined;
}
