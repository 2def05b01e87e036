import type { CheckpointQuery } from "../protocol/thread.ts";
import { Refusal } from "../refusal.ts";
import { overBudget, wasEnded } from "../session/stopped.ts";
import { editedWrites } from "./edited-writes.ts";
import { UNKNOWN } from "./failures.ts";
import type { History } from "./history.ts";
import { hasWorkLeft } from "./records.ts";
import type { KeyedReview, StoredCheckpoint } from "./stored.ts";

// LangGraph starts nodes without waiting for its saves, so a run's first read is the only sure place to refuse it.

/** Throws if this run may not begin. Says whether it goes on by itself where the graph had stopped. */
export function admit(
  id: string,
  history: History,
  from: StoredCheckpoint | undefined,
  { run, resumer }: CheckpointQuery,
): { goesOnUnasked: boolean } {
  if (history.stoppedAs) throw wasEnded(id, history.stoppedAs);
  if (history.budgetReview) throw overBudget(id, history.budgetReview);
  if (history.undecided.some(({ opening }) => opening.kind === "flagged"))
    throw new Refusal(
      "session_waiting",
      `A person has paused session ${id}. Go on with ${RESUMING}, which waits for them.`,
    );
  // A new message leaves behind what was due.
  const goesOnUnasked = resumer === undefined && run === "begins" && hasWorkLeft(from?.contents.values ?? {});
  const why = goesOnUnasked && whyOnlyResume(history);
  if (why) throw new Refusal("illegal_transition", `Thread ${id} ${why}, so nothing was run. Go on with ${RESUMING}.`);
  return { goesOnUnasked };
}

export const RESUMING = "resumeGraph (resume_graph in Python)";

/** What a plain run would override, or do a second time. */
function whyOnlyResume(history: History): string | undefined {
  const current = history.current();
  const { tookAt, ranAt } = history;
  const carriedOutTo = history.isLive({ seq: tookAt }) ? Math.min(tookAt, ranAt) : -1;
  const isOwed = ({ key = "", opening, decision }: KeyedReview): boolean =>
    current.some(({ id }) => key.startsWith(id)) &&
    (decision?.seq ?? -1) > carriedOutTo &&
    // A plain run passes a gate and retries a node just as the person asked.
    opening.subject !== "gate" &&
    decision?.action !== "retry";
  if (history.decided().some(isOwed)) return "has a person's decision to carry out";
  if (current.some((stored) => editedWrites(history, stored).length > 0))
    return "has an edit that a node which has finished could overwrite";
  if (history.openTurn !== undefined) return "has a resume that is under way or was cut off";
  if (history.undecided.some(({ errorType }) => errorType === UNKNOWN.name))
    return "has an approved step with no result";
  return history.keptCalls.length > 0 ? "has calls that count as done" : undefined;
}
