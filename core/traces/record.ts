import { asLabel } from "../json/describe.ts";
import type { Json } from "../json/json.ts";
import type { Entry } from "../protocol/entry.ts";
import { Refusal } from "../refusal.ts";
import { nextStepIndex } from "../session/evolve.ts";
import { patchPayload } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { failedStepOpening } from "../session/reviews/openings.ts";
import { startFacts } from "../session/start.ts";
import { type SessionState, silenceReview } from "../session/state.ts";
import { stepFacts } from "../session/step.ts";
import { callKey } from "./counting.ts";
import { type Notes, noteAt, OF_SESSION, type SessionNote, type TraceNote } from "./notes.ts";
import { startOf } from "./order.ts";
import { type Span, timeOf } from "./otlp.ts";
import { type Around, stepOf } from "./span-step.ts";
import { kindOf, ofTrace, serviceOf, USER_ATTRIBUTES } from "./vocabularies.ts";

export const UNKNOWN = "unknown";
/** A trace that gets neither its root nor any other span for this long has a stalled review. */
const SILENCE_MS = 3_600_000;
/** Each entry that changes them lists them all, so a session whose roots never come must not gather them for ever. */
const MOST_OPEN_TRACES = 20;

/** Who a trace is for and what it is about, as far as its spans tell. */
export interface Anchors {
  user_id: string | undefined;
  task: string | undefined;
  timestamp: string;
}

export function anchorsOf(spans: Span[]): Anchors {
  const user = ofTrace(spans, ...USER_ATTRIBUTES);
  const first = spans.find((span) => kindOf(span) !== "plumbing");
  const root = spans.find(({ parentId }) => parentId === undefined);
  return {
    user_id: user && asLabel(user, 499),
    task: (first && serviceOf(first)) ?? (root?.name.trim() || undefined),
    timestamp: timeOf(startOf(spans)),
  };
}

export function startTraced(pending: PendingWrite, session_id: string, { user_id, task, timestamp }: Anchors): void {
  const user_context = { user_id: user_id ?? UNKNOWN, originating_task: task ?? UNKNOWN, source: "trace" };
  const start = startFacts(pending, { session_id, user_context, payload: { messages: [] }, timestamp });
  pending.append({ ...start, traced: {}, stalled_after_ms: SILENCE_MS });
}

export interface Rejection {
  span: Span;
  problem: string;
}

/** Records spans of one trace, in the order given. One that is known adds nothing, and one that is refused costs only itself. */
export function recordSpans(pending: PendingWrite, spans: Span[], anchors: Anchors): Rejection[] {
  const unwritten = new Notebook(pending);
  const rejected: Rejection[] = [];
  for (const span of spans) {
    try {
      recordSpan(pending, span, unwritten, anchors);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      rejected.push({ span, problem: error.message });
    }
  }
  const learned = contextAfter(pending.state, anchors);
  if (!unwritten.isEmpty || learned)
    pending.append({ kind: "record", traced: unwritten.take(), user_context: learned });
  return rejected;
}

function recordSpan(pending: PendingWrite, span: Span, notes: Notebook, anchors: Anchors): void {
  const { state, context } = pending;
  const { traceId, id, parentId } = span;
  const keys = {
    session: OF_SESSION,
    trace: traceId,
    below: `${traceId}.${id}`,
    parent: parentId && `${traceId}.${parentId}`,
    call: callKey(span),
  };
  const around = {
    session: notes.get(keys.session) ?? {},
    trace: notes.get(keys.trace) ?? { from: (state.payload.messages as Json[]).length },
    below: notes.get(keys.below) ?? {},
    parent: notes.get(keys.parent) ?? {},
    call: notes.get(keys.call),
  } as Around;
  if (around.below.seen) return;

  const { step, after } = stepOf(span, state, around);
  const ends = parentId === undefined && !around.trace.ended;
  // Most plumbing leaves no mark at all, and may come again to the same effect.
  if (!step && !ends && after.below.seen === "other" && Object.keys(around.below).length === 0) return;
  const patched = step?.patch?.length ? patchPayload(state.payload, step.patch, context.limits) : undefined;
  if (ends) after.trace = { ...after.trace, ended: true };
  else if (!after.trace.ended && (step || span.hasRemoteParent))
    after.trace = { ...after.trace, returned: (span.hasRemoteParent && !span.failed) || undefined };
  if (!around.trace.ended) after.session = withLast(after.session, span, after.trace);
  for (const place of ["session", "trace", "below", "parent", "call"] as const) {
    const [key, note] = [keys[place], after[place] ?? {}];
    const isNews = note !== notes.get(key) && Object.values(note).some((value) => value !== undefined);
    if (key && isNews) notes.set(key, note);
  }
  const standing = standingAfter(state, traceId, after.trace, ends && after.session.last?.trace === traceId);
  if (!step && !ends && !standing.runs) return;

  const facts = step ? { ...stepFacts(step, nextStepIndex(state)), patch: step.patch } : ({ kind: "record" } as const);
  const hasFailed = parentId === undefined && step?.error;
  pending.append(
    {
      timestamp: timeOf(span.end),
      ...facts,
      ...standing,
      opens: hasFailed ? [failedStepOpening(pending, step.agent, step.error)] : undefined,
      user_context: contextAfter(state, anchors),
      traced: notes.take(),
    },
    patched,
  );
}

function withLast(note: SessionNote, { traceId, end, failed }: Span, { ended, returned }: TraceNote): SessionNote {
  if (note.last && note.last.trace !== traceId && note.last.end > end) return note;
  return { ...note, last: { trace: traceId, end, wentWell: failed ? undefined : (ended ?? returned) } };
}

/** A session runs while any of its traces lacks its root. A span that comes after its root changes nothing here. */
function standingAfter(
  state: SessionState,
  traceId: string,
  { ended }: TraceNote,
  endsLast: boolean,
): Pick<Entry, "runs" | "position" | "ends" | "closes"> {
  const { runs = [], position } = state;
  const stalled = silenceReview(state);
  const closes = stalled && [stalled.review_id];
  const isOpen = runs.includes(traceId);
  if (!ended) {
    const reopened = position.ended ? { ...position, ended: null } : undefined;
    return { runs: isOpen ? undefined : [...runs, traceId].slice(-MOST_OPEN_TRACES), position: reopened, closes };
  }
  const others = runs.filter((run) => run !== traceId);
  const ends = others.length === 0 && (endsLast || position.ended === null) ? "completed" : undefined;
  return { runs: isOpen ? others : undefined, ends, closes: isOpen ? closes : undefined };
}

/** Often only the root names the user, and it comes last. Erasure goes by that name. */
function contextAfter({ user_context }: SessionState, { user_id, task }: Anchors): Entry["user_context"] {
  const learned = (known: string, given: string | undefined): string => (known === UNKNOWN ? (given ?? known) : known);
  const after = {
    ...user_context,
    user_id: learned(user_context.user_id, user_id),
    originating_task: learned(user_context.originating_task, task),
  };
  const isSame = after.user_id === user_context.user_id && after.originating_task === user_context.originating_task;
  return isSame ? undefined : after;
}

/** The session's notes, with those that wait for an entry to carry them. */
class Notebook {
  private readonly pending: PendingWrite;
  private unwritten: Notes = {};

  constructor(pending: PendingWrite) {
    this.pending = pending;
  }

  get isEmpty(): boolean {
    return Object.keys(this.unwritten).length === 0;
  }

  get(key = ""): Notes[string] | undefined {
    return this.unwritten[key] ?? noteAt(this.pending.state.traced, key);
  }

  set(key: string, note: Notes[string]): void {
    this.unwritten[key] = note;
  }

  take(): Notes {
    const notes = this.unwritten;
    this.unwritten = {};
    return notes;
  }
}
