import type { Entry } from "../protocol/entry.ts";
import type { RecordItem } from "../protocol/record.ts";
import { Refusal } from "../refusal.ts";
import { refuseIfEnded } from "./guards.ts";
import type { SessionState } from "./state.ts";

export type Standing = Pick<Entry, "position" | "ends" | "runs">;

/**
 * What an item's `status` does to its session. Null where it only tells again of an end that is known. A flag after
 * `knownTo` is of the same request, and would go with a refusal.
 */
export function standingAfter(
  state: SessionState,
  { run, status, restarts }: RecordItem,
  knownTo: number,
): Standing | null {
  if (status === undefined) return {};
  const { position, runs = [] } = state;
  const reopened = position.ended ? { ...position, ended: null } : undefined;
  if (run === undefined) {
    refuseIfStopped(state, status, knownTo, restarts);
    return status === "running" ? { position: reopened } : { ends: status };
  }

  // A named run cannot be held back by a refusal. It learns of a flag from the epoch, and of an end from the status.
  if (position.ended && position.ended !== "completed" && !state.endedByEngine) {
    if (status !== "running") refuseIfEnded(state);
    return {};
  }
  const others = runs.filter((other) => other !== run);
  const isKnown = others.length < runs.length;
  if (status === "running") return { position: reopened, runs: isKnown ? undefined : [...runs, run] };
  const isLast = others.length === 0 && position.ended === null;
  return isKnown || isLast ? { runs: others, ends: isLast ? status : undefined } : null;
}

function refuseIfStopped(state: SessionState, status: RecordItem["status"], knownTo: number, restarts?: boolean): void {
  if (state.position.ended !== "completed" && !(restarts && state.endedByEngine)) refuseIfEnded(state);
  const flag = state.reviews.find(({ kind, seq }) => kind === "flagged" && seq <= knownTo);
  if (!flag || status === "cancelled") return;
  const detail = flag.budget
    ? "This session has used up its budget. Resume the run once a person has let it go on."
    : "A person has paused this session. Resume the run once they have decided.";
  throw new Refusal("session_waiting", detail, { review_id: flag.review_id, seq: state.seq });
}
