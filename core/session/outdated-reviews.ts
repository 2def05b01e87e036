import type { Entry } from "../protocol/entry.ts";
import type { OpenReview, SessionState } from "./state.ts";

/** The reviews that were open before an entry, and whose names or subject it may have changed. `state` follows it. */
export function outdatedReviews(entry: Entry, state: SessionState): OpenReview[] {
  const moved = entry.patch ?? entry.position ?? entry.to ?? entry.result;
  return state.reviews.filter(
    ({ seq, review_id, kind, subject }) =>
      entry.amends?.some((amended) => amended.review_id === review_id) ||
      (moved && seq < entry.seq && (kind === "approval" || subject === "proposal")),
  );
}

export function touchesReviews(entry: Entry, state: SessionState): boolean {
  return entry.opens !== undefined || outdatedReviews(entry, state).length > 0;
}
