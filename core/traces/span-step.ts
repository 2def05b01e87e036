import { asLabel } from "../json/describe.ts";
import type { JsonObject } from "../json/json.ts";
import { addTokens } from "../messages/tokens.ts";
import type { StepRequest } from "../protocol/session.ts";
import { nextStepIndex } from "../session/evolve.ts";
import type { SessionState } from "../session/state.ts";
import { countTokens, isSameCall } from "./counting.ts";
import { addedByAgent, addedByModel, addedByTool, hasOwnAnswer, repeatsInner, type Standing } from "./new-messages.ts";
import { type CallNote, type SessionNote, type SpanNote, smallHash, type TraceNote } from "./notes.ts";
import { type Span, timeOf, toObject } from "./otlp.ts";
import { defined, exchangeOf } from "./span-messages.ts";
import { agentOf, errorOf, isEmbedding, kindOf, modelOf, type SpanKind, serviceOf, toolUseOf } from "./vocabularies.ts";

/** The notes that bear on a span. */
export interface Around {
  session: SessionNote;
  trace: TraceNote;
  /** Its own, which tells of the spans beneath it. */
  below: SpanNote;
  parent: SpanNote;
  call: CallNote | undefined;
}

export interface Outcome {
  /** None where the span is folded away. */
  step?: StepRequest;
  /** The notes as they stand after it. */
  after: Around;
}

/** What one span comes to, given only those that came before it. */
export function stepOf(span: Span, state: SessionState, around: Around): Outcome {
  const { session, below, parent } = around;
  const kind = kindOf(span);
  const agent = asLabel(agentOf(span, kind));
  const error = errorOf(span);
  const stepAt = (index: number | undefined): SessionState["step_log"][number] | undefined =>
    index === undefined ? undefined : state.step_log[index - 1];

  // Two libraries may each make a span of one call, the one inside the other.
  const linked = parent.seen === "model" ? parent : below.model && below;
  const conversation = state.payload.messages as JsonObject[];
  const { call } = around;
  const alike =
    isSameCall(span, call) && !(call.said && hasOwnAnswer(exchangeOf(span), conversation)) ? call : undefined;
  const twin = linked ?? alike;
  const hasNamesake = kind === "tool" && stepAt(below.tool)?.agent === agent;
  const isTwin =
    kind === "model"
      ? Boolean(twin)
      : hasNamesake && repeatsInner(toolUseOf(span), conversation[below.toolMessage ?? -1]);
  const isTold = isTwin && (kind === "tool" || Boolean(linked?.said ?? alike?.said));
  const messages = isTold ? [] : messagesOf(span, kind, agent, state, around);
  const { usage, trace } = alike ? { usage: undefined, trace: around.trace } : countTokens(span, kind, around);
  // An error passes up through every span around the one that it began in.
  const beneath = stepAt(below.failed)?.error?.message.replace(/…$/, "");
  const isPassedOn =
    beneath !== undefined && (error?.message === "" || (beneath !== "" && error?.message.includes(beneath)));
  const hasNews = messages.length > 0 || usage || (error && (!isPassedOn || span.parentId === undefined));
  const isStep = hasNews || (kind !== "plumbing" && !isTwin);

  const index = isStep ? nextStepIndex(state) : undefined;
  const tokens = addTokens(below.tokens, usage);
  const said = below.said ?? (messages.length > 0 || isTold || undefined);
  const { start } = span;
  const lastMessage = messages.length > 0 ? conversation.length + messages.length - 1 : undefined;
  const isWork = isStep && (kind === "model" || kind === "tool");
  const after: Around = {
    session: isWork && start > (session.latest ?? 0) ? { ...session, latest: start } : session,
    trace,
    call: isStep ? { start, end: span.end, parent: span.parentId, name: smallHash(span.name), said } : call,
    below:
      kind === "model"
        ? { seen: "model", said, tokens: addTokens(tokens, twin === parent ? parent.tokens : undefined) }
        : { seen: "other" },
    parent: parent.seen
      ? parent
      : {
          model: parent.model ?? (kind === "model" || (kind === "plumbing" && below.model) || undefined),
          said: parent.said ?? (kind === "tool" ? undefined : said),
          tokens: addTokens(parent.tokens, tokens),
          tool: kind === "tool" ? (index ?? below.tool) : parent.tool,
          toolMessage: kind === "tool" ? (isStep ? lastMessage : below.toolMessage) : parent.toolMessage,
          failed: (error && index) ?? below.failed ?? parent.failed,
        },
  };
  if (!isStep) return { after };
  const step: StepRequest = {
    agent,
    status: error ? "failed" : "passed",
    error,
    patch: messages.map((value) => ({ op: "add", path: "/messages/-", value })),
    note: messages.length > 0 || error ? undefined : noteOn(span, kind),
    usage,
    timestamp: timeOf(span.end),
    duration_ms: Math.round(span.end - span.start),
    metadata: metadataOf(span, kind, messages.length > 0),
  };
  return { step, after };
}

/** For a step that has no message to show for itself. */
function noteOn(span: Span, kind: SpanKind): string {
  if (kind === "model") return isEmbedding(span) ? "Made embeddings" : "Called the model";
  if (kind !== "tool") return "Finished its work";
  return toolUseOf(span).output === undefined ? "Ran; its span has no result" : "Ran; another step has its result";
}

function messagesOf(span: Span, kind: SpanKind, agent: string, state: SessionState, around: Around): JsonObject[] {
  if (kind === "plumbing" || isEmbedding(span)) return [];
  const { session, trace, below } = around;
  const latest = session.latest ?? 0;
  const { start, end } = span;
  // Some tracers cut a start time down to the millisecond.
  const arrival = start < latest && end < latest + 1 ? "late" : start < latest || below.tool ? "beside" : "in_turn";
  const standing: Standing = { conversation: state.payload.messages as JsonObject[], from: trace.from, arrival };
  if (kind === "tool") return addedByTool(agent, toolUseOf(span), errorOf(span), standing);
  if (kind === "model") return addedByModel(exchangeOf(span), standing);
  const hasSpoken = below.said ?? (arrival !== "in_turn" && trace.models !== undefined);
  return addedByAgent(exchangeOf(span), standing, hasSpoken);
}

function metadataOf(span: Span, kind: SpanKind, hasMessages: boolean): JsonObject {
  const { input, output } = kind === "tool" && !hasMessages ? toolUseOf(span) : {};
  return defined({
    span: span.name,
    span_kind: kind,
    model: kind === "model" ? modelOf(span) : undefined,
    service: serviceOf(span),
    started_at: timeOf(span.start),
    trace_id: span.traceId,
    span_id: span.id,
    parent_span_id: span.parentId,
    input,
    output,
    // Plumbing has nothing else to say what it was doing when it failed.
    attributes: kind === "plumbing" && span.attributes.size > 0 ? toObject(span.attributes) : undefined,
  });
}
