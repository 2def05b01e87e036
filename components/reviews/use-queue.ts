import { keepPreviousData, useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import type { Filters } from "@/components/reviews/location.ts";
import { type Row, settleRows } from "@/components/reviews/rows.ts";

const PAGE_SIZE = 100;
const SEARCH_DELAY_MS = 150;

export interface Queue {
  rows: Row[];
  /** How many arrivals wait to be shown, since they would push rows down. */
  held: number;
  /** Whether the rows answer the filters as they are now. */
  isCurrent: boolean;
  error: unknown;
  showHeld: () => void;
  loadMore: () => void;
  reload: () => void;
  setPointedAt: (pointedAt: boolean) => void;
  /** Takes out a review that was just decided here, ahead of the server's next answer. */
  dropDecided: (reviewId: string) => void;
}

function useDelayed(text: string): string {
  const [delayed, setDelayed] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setDelayed(text), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return text === "" ? "" : delayed;
}

export function useQueue({ status, kind, pipeline, q }: Filters, selectedId: string | null): Queue {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const search = useDelayed(q.trim());
  const input = {
    status,
    kind: kind ?? undefined,
    pipeline: pipeline || undefined,
    q: search || undefined,
    limit: PAGE_SIZE,
  };
  const options = trpc.reviews.list.infiniteQueryOptions(input, {
    getNextPageParam: (page) => page.next_cursor,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const list = useInfiniteQuery(options);
  const fresh = useMemo(() => (list.data?.pages ?? []).flatMap((page) => page.items), [list.data]);
  const [pointedAt, setPointedAt] = useState(false);

  const view = JSON.stringify(input);
  const [shown, setShown] = useState({ view, fresh, pointedAt, selectedId, ...settleRows([], fresh, () => false) });
  const hasNews =
    shown.view !== view || shown.fresh !== fresh || shown.pointedAt !== pointedAt || shown.selectedId !== selectedId;
  if (hasNews && !list.isPlaceholderData) {
    const keep = (id: string): boolean => id === selectedId || (pointedAt && fresh.length > 0);
    setShown({ view, fresh, pointedAt, selectedId, ...settleRows(shown.view === view ? shown.rows : [], fresh, keep) });
  }

  return {
    rows: shown.rows,
    held: shown.held,
    isCurrent: list.data !== undefined && !list.isPlaceholderData && search === q.trim(),
    error: list.error,
    setPointedAt,
    showHeld: () => setShown({ ...shown, ...settleRows([], fresh, () => false) }),
    loadMore: () => list.hasNextPage && !list.isFetching && list.fetchNextPage(),
    reload: () => list.refetch(),
    dropDecided(reviewId) {
      if (status !== "open") return;
      queryClient.setQueryData(
        options.queryKey,
        (data) =>
          data && {
            ...data,
            pages: data.pages.map((page) => ({
              ...page,
              items: page.items.filter((item) => item.review_id !== reviewId),
            })),
          },
      );
    },
  };
}
