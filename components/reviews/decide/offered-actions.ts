import { capitalise } from "@/components/ui/words.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export interface ActionChoice {
  action: Action;
  outcome: string;
}

export const ACTION_LABELS: Record<Action, string> = {
  approve: "Approve",
  retry: "Retry",
  skip: "Skip",
  reject: "Reject",
};

type Reviewed = Pick<Review, "kind" | "actions" | "outcomes">;

/** The ways to go on after a repair, the likeliest first. Rejecting needs no repair, so it is not among them. */
export function actionChoices(review: Reviewed, revertTo: number | null, next: readonly string[] = []): ActionChoice[] {
  if (revertTo !== null) {
    const who = next.length > 0 ? `: ${next.join(", ")} ${next.length === 1 ? "runs" : "run"} next` : "";
    return [{ action: "retry", outcome: `The run goes on from #${revertTo}${who}.` }];
  }
  // Retrying a step that passed would discard its change, which is seldom what an edit is for.
  const likeliest = review.kind === "failed_step" || review.kind === "stalled" ? "retry" : "approve";
  return review.actions
    .filter((action) => action !== "reject")
    .toSorted((one, other) => Number(other === likeliest) - Number(one === likeliest))
    .map((action) => ({ action, outcome: review.outcomes[action] ?? "" }));
}

export function saveLabel(reverts: boolean, edits: boolean, action: string | undefined): string {
  const verbs = [reverts && "revert", edits && "save", action].filter((verb) => typeof verb === "string");
  return capitalise(verbs.length > 1 ? `${verbs.slice(0, -1).join(", ")} and ${verbs.at(-1)}` : (verbs[0] ?? "save"));
}
