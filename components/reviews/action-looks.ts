import { ACTION_LABELS } from "@/components/repair/choices.ts";
import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export const ACTION_KEYS: Record<Action, string> = { approve: "a", retry: "r", skip: "s", reject: "x" };

export function actionLabel(review: Review, action: Action): string {
  if (review.attachable && action === "reject") return "Dismiss";
  const takesAnswer = action === "approve" && review.kind === "question" && review.response_schema !== null;
  return takesAnswer ? "Answer" : ACTION_LABELS[action];
}
