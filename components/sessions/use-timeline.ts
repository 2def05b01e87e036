import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import type { TimelineItem } from "@/core/protocol/entry.ts";

const PAGE_SIZE = 2000;

export interface TimelineQuery {
  items: TimelineItem[] | undefined;
  complete: boolean;
  error: unknown;
  retry: () => void;
}

/** A session's whole history. The first page shows while the others load. */
export function useTimeline(sessionId: string): TimelineQuery {
  const trpc = useTRPC();
  const { data, error, hasNextPage, isFetching, fetchNextPage, refetch } = useInfiniteQuery(
    trpc.sessions.timeline.infiniteQueryOptions(
      { session_id: sessionId, limit: PAGE_SIZE },
      { getNextPageParam: (page) => page.next_cursor },
    ),
  );
  const pageCount = data?.pages.length;
  useEffect(() => {
    if (pageCount && hasNextPage && !isFetching && !error) void fetchNextPage();
  }, [pageCount, hasNextPage, isFetching, error, fetchNextPage]);
  const items = useMemo(() => data?.pages.flatMap((page) => page.items), [data]);
  return { items, complete: items !== undefined && !hasNextPage, error, retry: () => void refetch() };
}
