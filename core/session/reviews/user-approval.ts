import { type RecordItem, SESSIONS_USER } from "../../protocol/record.ts";
import { Refusal } from "../../refusal.ts";
import type { PendingWrite } from "../pending.ts";
import { actionsFor } from "./actions.ts";
import { allows, verdictOf } from "./verdict.ts";

/**
 * The one decision that an agent may pass on: its own user's yes to a call as it was shown, where the question was
 * opened for that. The user is named in the note, since notes are masked and erased and actors are not.
 */
export function approveAsUser(
  pending: PendingWrite,
  { review_id, user_id, note }: NonNullable<RecordItem["user_approves"]>[number],
): void {
  const { state, contract } = pending;
  const review = state.reviews.find((open) => open.review_id === review_id);
  if (!review) throw new Refusal("already_decided", `Review ${review_id} is not open on this session.`);
  const isOffered =
    review.call && allows(review.call, "approve") && actionsFor(state, review, contract).includes("approve");
  if (!review.user_may_approve || !isOffered)
    throw new Refusal("forbidden", `Review ${review_id} was not opened for the session's user to approve.`);
  const user = state.user_context.user_id;
  if (user_id !== undefined && user_id !== user)
    throw new Refusal("forbidden", "Only the user whose session this is can approve its calls.");
  pending.append({
    kind: "decision",
    actor: SESSIONS_USER,
    by_user: true,
    review_id,
    action: "approve",
    note: [`Approved by user ${user}`, note].filter(Boolean).join(": "),
    verdict: verdictOf(review, { action: "approve" }),
    based_on: state.seq,
  });
}
