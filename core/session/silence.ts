import type { PendingWrite } from "./pending.ts";
import { opening } from "./reviews/openings.ts";
import { type SessionState, silenceReview, statusOf } from "./state.ts";
import { haveAllReturned, refuseIfTraced } from "./traced.ts";

// A framework's process says that it is at work by its records and, between them, by heartbeats.

/** After a person has acted, a program may have to be told, and started, before it says anything. */
const TIMES_AS_LONG_TO_RESUME = 10;

/** The time by which a process that is heard from at `now` must be heard again. */
export function heardAgainBy(now: number, silenceMs: number): number {
  // Rounding lets most commits leave the session's due time, and so its index, as it is.
  const grain = Math.ceil(silenceMs / 4);
  return Math.ceil((now + silenceMs) / grain) * grain;
}

/** When a watched session that is running stalls, unless a heartbeat puts that off. */
export function silenceDeadline(state: SessionState): number | undefined {
  const { watch, seq, updated_at } = state;
  if (!watch || statusOf(state) !== "running") return undefined;
  return heardAgainBy(Date.parse(updated_at), watch.ms * (watch.heard === seq ? 1 : TIMES_AS_LONG_TO_RESUME));
}

/** It fences nobody, since the process may only have been cut off for a while. */
export function decideSilence(pending: PendingWrite): void {
  const { state, context } = pending;
  if ((silenceDeadline(state) ?? Number.POSITIVE_INFINITY) > Date.parse(context.now)) return;
  if (haveAllReturned(state)) {
    pending.append({ kind: "record", traced: {}, runs: [], ends: "completed" });
    return;
  }
  const title = state.traced
    ? "The trace has gone silent, and its root span has not come"
    : state.watch?.heard === state.seq
      ? "The run has work left, and no process is at work on it"
      : "The run may go on, and no process has resumed it";
  const stalled = opening(pending, { kind: "stalled", subject: "session", agent: null, title });
  pending.append({ kind: "review", opens: [stalled] });
}

/** Adds nothing unless the session has stalled. */
export function decideHeartbeat(pending: PendingWrite): void {
  refuseIfTraced(pending.state);
  const review = silenceReview(pending.state);
  if (review) pending.append({ kind: "record", record: {}, closes: [review.review_id] });
}
