import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

export interface Row {
  review: ReviewSummary;
  /** It has left the list on the server, and stays only so that nothing moves. */
  gone: boolean;
}

/**
 * Brings the rows on screen up to date without moving one. Arrivals join at the end, or are held back if
 * they belong higher up; a row that has left stays for as long as `keep` says so, and one whose
 * priority changed keeps its place.
 */
export function settleRows(
  shown: Row[],
  fresh: ReviewSummary[],
  keep: (id: string) => boolean,
): { rows: Row[]; held: number; isOutOfOrder: boolean } {
  const shownIds = new Set(shown.map((row) => row.review.review_id));
  const freshById = new Map(fresh.map((review) => [review.review_id, review]));
  const staying = shown.flatMap(({ review }): Row[] => {
    const current = freshById.get(review.review_id);
    if (current) return [{ review: current, gone: false }];
    return keep(review.review_id) ? [{ review, gone: true }] : [];
  });
  const end = fresh.findLastIndex((review) => shownIds.has(review.review_id)) + 1;
  const present = staying.filter((row) => !row.gone);
  return {
    isOutOfOrder: fresh
      .filter((review) => shownIds.has(review.review_id))
      .some((review, index) => review !== present[index]?.review),
    rows: [...staying, ...fresh.slice(end).map((review) => ({ review, gone: false }))],
    held: fresh.slice(0, end).filter((review) => !shownIds.has(review.review_id)).length,
  };
}

/** The nearest review after (1) or before (-1) this one. From one that is not listed, the first. */
export function neighbour(
  rows: Row[],
  id: string | null,
  direction: 1 | -1,
  isWanted: (review: ReviewSummary) => boolean = () => true,
): string | null {
  const index = rows.findIndex((row) => row.review.review_id === id);
  const candidates = index >= 0 && direction === -1 ? rows.slice(0, index).reverse() : rows.slice(index + 1);
  return candidates.find((row) => !row.gone && isWanted(row.review))?.review.review_id ?? null;
}
