import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

/** No hint comes when a claim runs out, so the page reads the time itself. */
export function isFreeFor(actor: string, { claimed_by, claimed_until }: ReviewSummary, now: number): boolean {
  return claimed_until === null || claimed_by === actor || Date.parse(claimed_until) <= now;
}
