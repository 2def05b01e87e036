import { type EventPlace, formatEventId } from "../../core/ag-ui/event-id.ts";
import {
  type AgUiEvent,
  checkpointView,
  eventsOf,
  type RunIds,
  runStarted,
  stateEvent,
  viewOf,
} from "../../core/ag-ui/events.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { Refusal } from "../../core/refusal.ts";
import { evolve } from "../../core/session/evolve.ts";
import { type SessionState, statusOf } from "../../core/session/state.ts";
import type { Invocation, Shown } from "../http/operation.ts";
import { toRefusal } from "../http/problems.ts";
import { refuseIfRevoked } from "../http/revocation.ts";
import { followEntries } from "./follow.ts";

/** Proxies close a connection that stays silent. */
const KEEP_ALIVE_MS = 15_000;

export interface Start {
  /** The checkpoint that the stream opens on, or the one before the entry that `after` is in. */
  state: SessionState;
  /** The last event that the caller has. */
  after?: EventPlace;
  /** For a stream of one run: what its caller named it. */
  named?: Partial<RunIds>;
  until?: number;
}

type Asker = Pick<Invocation, "runtime" | "caller" | "signal">;
type Placed = [id: string, event: AgUiEvent];

function hasEnded(state: SessionState): boolean {
  return !["running", "waiting"].includes(statusOf(state));
}

/** Follows a session through its pauses. A caller that is cut off reconnects. */
export async function* streamSession(call: Asker, start: Start, shown: Shown): AsyncGenerator<string> {
  const signal = call.signal();
  let sentAt = Date.now();
  for await (const placed of sessionEvents(call, start, shown, signal)) {
    if (signal.aborted) return;
    if (placed === "idle" && Date.now() - sentAt < KEEP_ALIVE_MS) continue;
    yield placed === "idle" ? ":\n\n" : `id: ${placed[0]}\n${dataOf(placed[1])}`;
    sentAt = Date.now();
  }
}

/** One run. The official client takes a stream that merely closes for a success, so one that is cut short says why. */
export async function* streamRun(call: Asker, start: Start, shown: Shown): AsyncGenerator<string> {
  const { runtime, caller } = call;
  try {
    yield* streamSession(call, start, shown);
    refuseIfRevoked(runtime, caller);
    if (runtime.stopping.aborted) throw new Refusal("unavailable", "The server is stopping. Run again to catch up.");
  } catch (error) {
    const { code, detail } = toRefusal(runtime, error).toProblem();
    yield dataOf({ type: "RUN_ERROR", code, message: detail });
  }
}

function dataOf(event: AgUiEvent): string {
  return `data: ${stringifyJson(event)}\n\n`;
}

async function* sessionEvents(
  { runtime, caller }: Asker,
  { state, after, named, until = Number.POSITIVE_INFINITY }: Start,
  shown: Shown,
  signal: AbortSignal,
): AsyncGenerator<Placed | "idle"> {
  const { session_id } = state;
  const runAt = (seq: number): RunIds => ({
    threadId: named?.threadId ?? session_id,
    runId: named?.runId ?? `${session_id}@${seq}`,
  });
  const unseen = (events: AgUiEvent[], seq: number, run?: number): Placed[] =>
    events
      .map((event, index): Placed => [formatEventId(state, { seq, index, run }), event])
      .slice(seq === after?.seq ? after.index + 1 : 0);

  let run = after?.run ?? state.seq;
  let known: JsonObject | undefined = state.payload;
  if (after?.run === undefined) {
    const view = await shown(checkpointView, viewOf(state));
    known = view.payload;
    const events = eventsOf(state, view, runAt(run), stateEvent(undefined, known));
    yield* unseen([runStarted(runAt(run)), ...events], state.seq);
    if (named && statusOf(state) !== "running") return;
  }

  for await (const entry of followEntries(runtime, state, until, signal)) {
    if (entry === "idle") {
      if (hasEnded(state)) return;
      yield entry;
      continue;
    }
    const before = state;
    state = evolve(before, entry);
    const view = await shown(checkpointView, viewOf(state, { before, entry }));
    // What is masked may have changed while the caller was away, so no delta can be trusted to fit what it holds.
    if (caller.masked && after && before.seq <= after.seq) known = undefined;
    const stateChange = entry.patch && stateEvent(known, view.payload);
    if (stateChange) known = view.payload;

    const startsRun = statusOf(before) !== "running";
    if (startsRun) run = entry.seq;
    const events = eventsOf(state, view, runAt(run), stateChange);
    yield* unseen(startsRun ? [runStarted(runAt(run)), ...events] : events, entry.seq, run);
    if (named && statusOf(state) !== "running") return;
  }
}
