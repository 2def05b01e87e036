import type { Span } from "./otlp.ts";
import { asksFor, kindOf } from "./vocabularies.ts";

/** Each trace's spans in the order in which they are recorded, and the traces by when they began. */
export function byTrace(spans: Span[]): Span[][] {
  const traces = new Map<string, Map<string, Span>>();
  for (const span of spans) {
    const trace = traces.get(span.traceId) ?? new Map<string, Span>();
    traces.set(span.traceId, trace.has(span.id) ? trace : trace.set(span.id, span));
  }
  return [...traces.values()]
    .map((trace) => ({ spans: inOrder(trace), start: startOf([...trace.values()]) }))
    .sort((one, other) => one.start - other.start)
    .map((trace) => trace.spans);
}

export function startOf(spans: Span[]): number {
  return spans.reduce((least, { start }) => Math.min(start, least), Number.POSITIVE_INFINITY);
}

/**
 * As they ended, which is how an exporter sends them, so that it matters little where its batches are cut. Whatever the
 * clocks say, a span follows its children. Only a model's span goes before the tools that ran within it.
 */
function inOrder(trace: Map<string, Span>): Span[] {
  const ended = byEnd([...trace.values()]);
  const awaited = new Map<Span, number>();
  const followers = new Map<Span, Span[]>();
  const follow = (first: Span, then: Span): void => {
    awaited.set(then, (awaited.get(then) ?? 0) + 1);
    if (!followers.get(first)?.push(then)) followers.set(first, [then]);
  };
  const callers = callersOf(ended, trace);
  for (const span of ended) {
    const [parent, caller] = [trace.get(span.parentId ?? ""), callers.get(span)];
    const next = parent && parent === caller ? trace.get(parent.parentId ?? "") : parent;
    if (caller) follow(caller, span);
    if (next) follow(span, next);
  }

  const ordered = new Set<Span>();
  const passed = new Set<Span>();
  for (const span of ended) {
    passed.add(span);
    const ready = awaited.get(span) ? [] : [span];
    for (const next of ready) {
      ordered.add(next);
      for (const follower of followers.get(next) ?? []) {
        const left = (awaited.get(follower) ?? 0) - 1;
        awaited.set(follower, left);
        if (left === 0 && passed.has(follower)) ready.push(follower);
      }
    }
  }
  // Spans that are each other's ancestors are never ready.
  return [...new Set([...ordered, ...ended])];
}

/** For each tool that ran before its model's span had ended, as it does in a stream, that span: its parent or a sibling. */
function callersOf(ended: Span[], trace: Map<string, Span>): Map<Span, Span> {
  const callers = new Map<Span, Span>();
  const nextModels = new Map<string | undefined, Span>();
  for (const span of ended.toReversed()) {
    const kind = kindOf(span);
    if (kind === "model") nextModels.set(span.parentId, span);
    if (kind !== "tool") continue;
    const [parent, sibling] = [trace.get(span.parentId ?? ""), nextModels.get(span.parentId)];
    if (parent && kindOf(parent) === "model") callers.set(span, parent);
    else if (sibling && sibling.start <= span.start && (asksFor(sibling, span) || mayHaveEnded(sibling, span)))
      callers.set(span, sibling);
  }
  return callers;
}

/** A start that is cut down to the millisecond can put a quick tool before the end of the model that it followed. */
function mayHaveEnded(model: Span, tool: Span): boolean {
  return Number.isInteger(tool.start) && model.start < tool.start && model.end < tool.start + 1;
}

/** JavaScript's tracers start a span on a whole millisecond, so within one their own order is the surer. */
function byEnd(spans: Span[]): Span[] {
  let before = 0;
  const timed = spans.map((span) => {
    const isTooClose = Number.isInteger(span.start) && span.end < before && before - span.end < 1;
    if (!isTooClose) before = span.end;
    return { span, end: before, isRoot: span.parentId === undefined };
  });
  timed.sort((one, other) => Number(one.isRoot) - Number(other.isRoot) || one.end - other.end);
  return timed.map(({ span }) => span);
}
