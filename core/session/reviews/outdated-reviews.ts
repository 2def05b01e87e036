import type { Entry } from "../../protocol/entry.ts";
import type { Checkpoint } from "../pending.ts";
import type { OpenReview, SessionState } from "../state.ts";

/** The reviews that were open before an entry, and whose names or subject it may have changed. `state` follows it. */
export function outdatedReviews(entry: Entry, state: SessionState): OpenReview[] {
  // A traced run's reviews show nothing that can change, and a conversation may have thousands.
  if (state.traced) return [];
  const moved = entry.patch ?? entry.position ?? entry.to ?? entry.result;
  return state.reviews.filter(
    ({ seq, review_id, kind, subject }) =>
      entry.amends?.some((amended) => amended.review_id === review_id) ||
      (moved && seq < entry.seq && (kind === "approval" || subject === "proposal")),
  );
}

/** The review of a call, a proposal or a branch's result that an entry approves: its edit is in that entry itself. */
export function approvedWithEdit(entry: Entry, before: SessionState | null): OpenReview | undefined {
  if (entry.kind !== "decision" || entry.action !== "approve") return undefined;
  const review = before?.reviews.find(({ review_id }) => review_id === entry.review_id);
  const isEdited = review?.call
    ? entry.answer !== undefined
    : review?.proposal || (review?.kind === "approval" && entry.result);
  return isEdited ? review : undefined;
}

export function touchesReviews({ entry, before, state }: Omit<Checkpoint, "contract">): boolean {
  return (
    entry.opens !== undefined ||
    approvedWithEdit(entry, before) !== undefined ||
    outdatedReviews(entry, state).length > 0
  );
}
