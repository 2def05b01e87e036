import type { TurnRequest } from "../protocol/thread.ts";
import { hasOnlyStalled, type SessionState, statusOf } from "../session/state.ts";
import { wasEnded } from "../session/stopped.ts";
import type { History } from "./history.ts";
import { HEARTBEAT_MS } from "./names.ts";
import type { ThreadWrite } from "./writing.ts";

// Resumes of one thread take turns, so that the nodes after a pause run once.

/** Before heartbeats, a caller that saved nothing for this long was taken for dead. */
const UNWATCHED_MS = 60_000;

export type Turn =
  | { is: "had" | "free" }
  /** The run that has the thread is taken for dead unless it gives a sign of life within this time. */
  | { is: "to_knock_on"; silenceMs: number }
  | { is: "to_wait_for"; waitMs?: number };

/** A completed thread needs no turn, since nothing of it runs. */
export function turnOf(state: SessionState, history: History, request: TurnRequest): Turn {
  const { resumer, isUnderWay, silenceMs, wasKnockedOn, stoppedAs } = history;
  if (stoppedAs) throw wasEnded(state.session_id, stoppedAs);
  const status = statusOf(state);
  const hasStalled = hasOnlyStalled(state);
  if (status === "waiting" && !hasStalled) return { is: "to_wait_for" };
  if (status === "completed" || resumer === request.resumer) return { is: "had" };
  const mayBeRunning =
    resumer !== undefined || (isUnderWay && silenceMs !== undefined && request.rests_at !== state.seq);
  if (hasStalled || !mayBeRunning) return { is: "free" };

  // Long enough for a live run to send heartbeats.
  const shortestMs = silenceMs === undefined ? 1 : 3 * HEARTBEAT_MS;
  if (wasKnockedOn || (silenceMs !== undefined && silenceMs <= shortestMs)) return { is: "to_wait_for" };
  if (request.waited_at === state.seq) return { is: "to_knock_on", silenceMs: shortestMs };
  // A plain run may just have ended without a word, and it holds no turn that must be waited out.
  const usualMs = resumer === undefined ? HEARTBEAT_MS : silenceMs === undefined ? UNWATCHED_MS : undefined;
  return { is: "to_wait_for", waitMs: request.take_over_after_ms ?? usualMs };
}

export function leave(write: ThreadWrite, resumer: string): void {
  const { history } = write;
  if (history.resumer !== resumer) return;
  // A revert can go back to a checkpoint that has nothing left to run, and so to save.
  const isOver = !history.hasWorkLeft && !history.hasOpenReviews;
  write.add({ actor: "graph", record: { op: "leave", resumer }, status: isOver ? "completed" : undefined });
}
