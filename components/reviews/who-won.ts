import type { Problem } from "@/core/protocol/common.ts";
import type { Review } from "@/core/protocol/review.ts";

/** Says who decided a review while a dialog was open on it. Null while it can still be decided. */
export function whoWon({ status, decision }: Review, problem: Problem | null): string | null {
  if (status === "open" && problem?.code !== "already_decided") return null;
  const actor = decision?.actor ?? problem?.decided_by;
  const action = decision?.action ?? problem?.action;
  if (!actor || !action) return "This review closed when its session ended. There is nothing left to decide.";
  return `${actor} already decided this review, and chose to ${action}. Nothing more was recorded.`;
}
