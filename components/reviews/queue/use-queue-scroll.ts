import { type UIEvent, useEffect, useLayoutEffect, useRef } from "react";
import { ROW_HEIGHT } from "@/components/reviews/queue/review-row.tsx";
import type { Queue } from "@/components/reviews/queue/use-queue.ts";

const MARGIN = 10 * ROW_HEIGHT;

interface QueueScroll {
  onScrollCapture: (event: UIEvent<HTMLElement>) => void;
  onEndReached: () => void;
}

/** Loads pages at either end of the list, and holds the rows in view still while pages come and go above them. */
export function useQueueScroll({ rows, span, loadMore, loadEarlier }: Queue): QueueScroll {
  const scroller = useRef<HTMLElement>(null);
  // Noted while scrolling, since a list that gets shorter pulls the element's own position back.
  const offset = useRef(0);
  const drawn = useRef({ rows, span });
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { rows, span };
    if (before.span === span || !scroller.current) return;
    const top = Math.floor(offset.current / ROW_HEIGHT);
    const movedTo = rows.findIndex(({ review }) => review.review_id === before.rows[top]?.review.review_id);
    if (movedTo < 0) return;
    offset.current += (movedTo - top) * ROW_HEIGHT;
    scroller.current.scrollTop = offset.current;
  });

  function loadAtStart(): void {
    if ((scroller.current?.scrollTop ?? 0) <= MARGIN) loadEarlier?.();
  }
  useEffect(loadAtStart);

  return {
    onScrollCapture({ target }) {
      scroller.current = target as HTMLElement;
      offset.current = scroller.current.scrollTop;
      loadAtStart();
    },
    onEndReached() {
      // Just after a page was dropped, the drawn rows lag behind the element.
      const element = scroller.current;
      if (!element || element.scrollHeight - element.scrollTop - element.clientHeight <= MARGIN) loadMore();
    },
  };
}
