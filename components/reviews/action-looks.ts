import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export const ACTION_KEYS: Record<Action, string> = { approve: "a", retry: "r", skip: "s", reject: "x" };

const LABELS: Record<Action, string> = { approve: "Approve", retry: "Retry", skip: "Skip", reject: "Reject" };

export function actionLabel(review: Review, action: Action): string {
  if (review.attachable && action === "reject") return "Dismiss";
  const takesAnswer = action === "approve" && review.kind === "question" && review.response_schema !== null;
  return takesAnswer ? "Answer" : LABELS[action];
}
