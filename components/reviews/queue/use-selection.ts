import { useState } from "react";
import type { Row } from "@/components/reviews/queue/rows.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

export interface Selection {
  reviews: ReviewSummary[];
  has: (id: string) => boolean;
  toggle: (id: string) => void;
  /** Adds the rows between two, both included. `from` defaults to the row last chosen. */
  extend: (to: string, from?: string) => void;
  addAll: () => void;
  clear: () => void;
}

interface Chosen {
  view: string;
  reviews: ReadonlyMap<string, ReviewSummary>;
  anchor?: string;
}

/** The reviews ticked in the list. They stay ticked when scrolled away, but not when the filters change. */
export function useSelection(rows: Row[], view: string, openId: string | null): Selection {
  const none: Chosen = { view, reviews: new Map() };
  const [chosen, setChosen] = useState(none);
  if (chosen.view !== view) setChosen(none);
  const indexOf = (id: string | null): number => rows.findIndex(({ review }) => review.review_id === id);

  function add(added: Row[], anchor?: string): void {
    const entries = added.filter(({ gone }) => !gone).map(({ review }) => [review.review_id, review] as const);
    setChosen((before) => ({ view, anchor, reviews: new Map([...before.reviews, ...entries]) }));
  }
  function extend(to: string, from = chosen.anchor ?? openId): void {
    const end = indexOf(to);
    const start = indexOf(from) < 0 ? end : indexOf(from);
    add(rows.slice(Math.min(start, end), Math.max(start, end) + 1), to);
  }
  return {
    reviews: [...chosen.reviews.values()],
    has: (id) => chosen.reviews.has(id),
    toggle(id) {
      const reviews = new Map(chosen.reviews);
      if (reviews.delete(id)) setChosen({ view, reviews, anchor: id });
      else extend(id, id);
    },
    extend,
    addAll: () => add(rows),
    clear: () => setChosen(none),
  };
}
