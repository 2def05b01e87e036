import { keepPreviousData, useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import type { Filters } from "@/components/reviews/location.ts";
import { type Row, settleRows, settleSections } from "@/components/reviews/queue/rows.ts";
import type { ReviewQuery } from "@/core/protocol/reviews/review.ts";

const PAGE_SIZE = 100;
/** Pages further from the screen are dropped, so memory and the cost of a live hint do not grow with scrolling. */
const MOST_PAGES = 3;
const FIRST_PAGE = "";
const SEARCH_DELAY_MS = 150;

export interface Queue {
  /** Changes when the filters do. */
  view: string;
  /** Changes when the first loaded page does. */
  span: string;
  rows: Row[];
  /** How many arrivals wait to be shown, since they would push rows down. */
  held: number;
  /** A priority has changed, and its row has not been moved. */
  isOutOfOrder: boolean;
  /** Whether every review that matches is loaded. */
  isWhole: boolean;
  /** Whether the rows answer the filters as they are now. */
  isCurrent: boolean;
  error: unknown;
  showHeld: () => void;
  loadMore: () => void;
  loadEarlier?: () => void;
  reload: () => void;
  setPointedAt: (pointedAt: boolean) => void;
  /** Takes out a review that was just decided here, ahead of the server's next answer. */
  dropDecided: (reviewId: string) => void;
}

function useDelayed(text: string): string {
  const delayed = useSettled(text, SEARCH_DELAY_MS);
  return text === "" ? "" : delayed;
}

export function narrowingOf({
  view,
  team,
  cause,
  kind,
  pipeline,
  rule,
  q,
}: Filters): Omit<ReviewQuery, "status" | "limit" | "cursor"> {
  return {
    view: view ?? undefined,
    team: team || undefined,
    cause: cause || undefined,
    kind: kind ?? undefined,
    pipeline: pipeline || undefined,
    rule: rule || undefined,
    q: q.trim() || undefined,
  };
}

export function useQueue(filters: Filters, selectedId: string | null): Queue {
  const { status, q } = filters;
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const search = useDelayed(q.trim());
  const input = { status, ...narrowingOf({ ...filters, q: search }), limit: PAGE_SIZE };
  const view = JSON.stringify(input);
  // Cursors only lead forwards, so the way back is noted as pages are dropped.
  const [cursorBefore] = useState(() => new Map<string, string>());
  const options = trpc.reviews.list.infiniteQueryOptions(input, {
    initialCursor: FIRST_PAGE,
    ...PAGED,
    getPreviousPageParam: (_page, _pages, cursor) => cursorBefore.get(view + cursor),
    maxPages: MOST_PAGES,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const list = useInfiniteQuery(options);
  const fresh = useMemo(() => {
    const items = (list.data?.pages ?? []).flatMap((page) => page.items);
    // Pages that were read at different times can overlap.
    return [...new Map(items.map((item) => [item.review_id, item])).values()];
  }, [list.data]);
  const [pointedAt, setPointedAt] = useState(false);

  const [start = FIRST_PAGE, second] = (list.data?.pageParams ?? []) as string[];
  const span = view + start;
  const [shown, setShown] = useState({ span, fresh, pointedAt, selectedId, ...settleRows([], fresh, () => false) });
  const hasNews =
    shown.span !== span || shown.fresh !== fresh || shown.pointedAt !== pointedAt || shown.selectedId !== selectedId;
  if (hasNews && !list.isPlaceholderData) {
    const keep = (id: string): boolean =>
      id === selectedId || (pointedAt && fresh.length > 0 && shown.rows.length < 2 * MOST_PAGES * PAGE_SIZE);
    const before = shown.span === span ? shown.rows : [];
    const settled =
      status === "open" && search === ""
        ? settleSections(before, fresh, keep, !pointedAt)
        : settleRows(before, fresh, keep);
    setShown({ span, fresh, pointedAt, selectedId, ...settled });
  }

  async function loadEarlier(): Promise<void> {
    if (list.isFetching || list.error || !list.hasPreviousPage) return;
    const { data } = await list.fetchPreviousPage({ cancelRefetch: false });
    // The queue has changed since that page was dropped, so it no longer meets the next one.
    if (data && data.pages[0]?.next_cursor !== data.pageParams[1]) await list.refetch();
  }

  // All that was left below may have been decided, and the earlier pages are then about to be loaded.
  const isStranded = start !== FIRST_PAGE && fresh.length === 0;

  return {
    view,
    span: shown.span,
    rows: shown.rows,
    held: shown.held,
    isOutOfOrder: shown.isOutOfOrder,
    isCurrent: list.data !== undefined && !list.isPlaceholderData && !isStranded && search === q.trim(),
    isWhole: start === FIRST_PAGE && !list.hasNextPage,
    error: list.error,
    setPointedAt,
    showHeld: () => setShown({ ...shown, ...settleRows([], fresh, () => false) }),
    loadMore() {
      if (!list.hasNextPage || list.isFetching) return;
      if (second) cursorBefore.set(view + second, start);
      void list.fetchNextPage();
    },
    loadEarlier: start === FIRST_PAGE ? undefined : loadEarlier,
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
