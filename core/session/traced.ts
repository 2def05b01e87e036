import type { Entry } from "../protocol/entry.ts";
import { Refusal } from "../refusal.ts";
import { noteAt, OF_SESSION, type SessionNote, type TraceNote } from "../traces/notes.ts";
import type { OpenReview, SessionState } from "./state.ts";

// A traced session tells of a run that happened elsewhere, and nothing here can reach that run.

export const CLOSING_OUTCOME = "The review is closed; nothing runs again";

function onlyTraced({ session_id }: SessionState): Refusal {
  const detail =
    `Session ${session_id} was recorded from traces, so it cannot be changed or resumed from here. ` +
    "Mark its steps, comment, or close its review with reject. A live run needs a session id of its own.";
  return new Refusal("illegal_transition", detail);
}

/** For work that would begin before, or without, the entry that is refused below. */
export function refuseIfTraced(state: SessionState): void {
  if (state.traced) throw onlyTraced(state);
}

/** Besides its spans it takes only a flag, a notice of silence, and the closing of a review. */
export function refuseIfOnlyTraced(state: SessionState | null, entry: Entry): void {
  if (!state?.traced || entry.traced) return;
  const isAllowed =
    entry.kind === "decision"
      ? entry.action === "reject"
      : entry.kind === "review" && entry.opens?.every(({ subject }) => subject === "session");
  if (!isAllowed) throw onlyTraced(state);
}

/** Whether all that its open traces lack is a root in a caller that sends its spans elsewhere, such as a gateway. */
export function haveAllReturned({ traced, runs = [] }: SessionState): boolean {
  return runs.length > 0 && runs.every((id) => (noteAt(traced, id) as TraceNote | undefined)?.returned);
}

/**
 * Each failed run of a conversation has its own review, so closing one leaves the others, any run under way, and the
 * status of a later run that went well.
 */
export function closing({ traced, runs = [] }: SessionState, { kind }: OpenReview): Pick<Entry, "ends" | "runs"> {
  const wentWell = (noteAt(traced, OF_SESSION) as SessionNote | undefined)?.last?.wentWell;
  if (kind === "stalled") return { ends: wentWell ? "completed" : "rejected", runs: [] };
  return kind === "failed_step" && runs.length === 0 && !wentWell ? { ends: "rejected" } : {};
}
