import type { Entry } from "../protocol/entry.ts";
import { Refusal } from "../refusal.ts";

// Why a framework's run may not go on. The server says it of a LangGraph thread, and the other adapters say it themselves.

export type Stopped = "rejected" | "cancelled";

/** Whether a session stands rejected or cancelled after one more entry. */
export function stoppedAfter(before: Stopped | undefined, { ends, position }: Entry): Stopped | undefined {
  const ended = ends ?? (position ? position.ended : before);
  return ended === "rejected" || ended === "cancelled" ? ended : undefined;
}

export function wasEnded(id: string, how: Stopped): Refusal {
  return new Refusal("session_ended", `Session ${id} was ${how}, so it does not go on.`);
}

export function changedUnderRun(id: string, stoppedAs: Stopped | undefined): Refusal {
  if (stoppedAs) return wasEnded(id, stoppedAs);
  const detail = `A person changed session ${id} while this run was under way. Resume it to go on from their change.`;
  return new Refusal("stale_epoch", detail);
}

export function overBudget(id: string, review_id: string | undefined): Refusal {
  const detail = `Session ${id} has used up its budget, so the run stops here. Resume it once a person has let it go on.`;
  return new Refusal("session_waiting", detail, { review_id });
}
