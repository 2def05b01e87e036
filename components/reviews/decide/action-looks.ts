import { isTraced } from "@/components/api/abilities.ts";
import { ACTION_LABELS } from "@/components/reviews/decide/offered-actions.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export const ACTION_SHORTCUTS: Record<Action, string> = { approve: "a", retry: "r", skip: "s", reject: "x" };

/** Approving it goes on without the stage having run. */
export function isFailure({ kind, actions }: Pick<Review, "kind" | "actions">): boolean {
  return (kind === "failed_step" || kind === "stalled") && actions.includes("skip");
}

export function actionLabel(review: Review, action: Action): string {
  if (review.attachable && action === "reject") return "Dismiss";
  if (isTraced(review)) return "Close";
  if (action !== "approve") return ACTION_LABELS[action];
  if (review.budget) return "Let it go on";
  if (isFailure(review)) return "Mark as done by hand";
  const takesAnswer = review.kind === "question" && !review.call && review.response_schema !== null;
  return takesAnswer ? "Answer" : ACTION_LABELS[action];
}
