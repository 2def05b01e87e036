import type { ReactNode } from "react";
import { useReview } from "@/components/api/evidence.ts";
import { useTimeline } from "@/components/timeline/use-timeline.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

/** Draws nothing. It watches a review and its timeline side by side, so that both are current when it is opened. */
export function FetchAhead({ review }: { review: ReviewSummary }): ReactNode {
  useReview(review.review_id);
  return review.session_id === null ? null : <TimelineAhead sessionId={review.session_id} />;
}

function TimelineAhead({ sessionId }: { sessionId: string }): ReactNode {
  useTimeline(sessionId);
  return null;
}
