import { SECTIONS } from "@/core/protocol/constants.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

export interface Row {
  review: ReviewSummary;
  /** It has left the list on the server, and stays only so that nothing moves. */
  gone: boolean;
}

interface Settled {
  rows: Row[];
  held: number;
  isOutOfOrder: boolean;
}

/**
 * Brings the rows on screen up to date without moving one. Arrivals join at the end, or are held back if
 * they belong higher up; a row that has left stays for as long as `keep` says so, and one whose
 * priority changed keeps its place.
 */
export function settleRows(shown: Row[], fresh: ReviewSummary[], keep: (id: string) => boolean): Settled {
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

/** As `settleRows`, for a list in sections. An arrival at the end of the live work need not wait for history to be done. */
export function settleSections(
  shown: Row[],
  fresh: ReviewSummary[],
  keep: (id: string) => boolean,
  mayPushHistory: boolean,
): Settled {
  const [live, history] = SECTIONS.map((name) => {
    const isIn = ({ section }: ReviewSummary): boolean => section === name;
    return settleRows(
      shown.filter(({ review }) => isIn(review)),
      fresh.filter(isIn),
      keep,
    );
  }) as [Settled, Settled];
  const shownIds = new Set(shown.map(({ review }) => review.review_id));
  const isHeld = !mayPushHistory && shown.some(({ review }) => review.section === "history");
  const above = isHeld ? live.rows.filter(({ review }) => shownIds.has(review.review_id)) : live.rows;
  return {
    rows: [...above, ...history.rows],
    held: live.held + history.held + live.rows.length - above.length,
    isOutOfOrder: live.isOutOfOrder || history.isOutOfOrder,
  };
}

/** Where to go after a decision: on, or else back, and to the other section only when this one is done. */
export function onwardFrom(rows: Row[], id: string, isWanted: (review: ReviewSummary) => boolean): string | null {
  const nearest = (fits: typeof isWanted): string | null =>
    neighbour(rows, id, 1, fits) ?? neighbour(rows, id, -1, fits);
  const section = rows.find(({ review }) => review.review_id === id)?.review.section ?? "live";
  return nearest((review) => review.section === section && isWanted(review)) ?? nearest(isWanted);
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
