import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { ErrorState, Loading } from "@/components/ui/states.tsx";
import type { Page } from "@/core/protocol/common.ts";

interface PagedListProps<Item> {
  title: string;
  list: UseInfiniteQueryResult<{ pages: Page<Item>[] }, unknown>;
  empty: string;
  children: (item: Item) => ReactNode;
}

export function PagedList<Item>({ title, list, empty, children }: PagedListProps<Item>): ReactNode {
  const items = list.data?.pages.flatMap((page) => page.items);
  return (
    <section className="space-y-2">
      <h2 className="font-semibold">{title}</h2>
      {items?.length === 0 && <p className="rounded-lg border border-dashed p-5 text-center text-muted">{empty}</p>}
      {items && items.length > 0 && (
        <ul aria-label={title} className="divide-y overflow-hidden rounded-lg border">
          {items.map(children)}
        </ul>
      )}
      {list.error ? <ErrorState error={list.error} onRetry={list.refetch} /> : !items && <Loading />}
      {list.hasNextPage && (
        <Button busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show more
        </Button>
      )}
    </section>
  );
}
