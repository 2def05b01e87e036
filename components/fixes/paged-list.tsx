import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { itemsOf } from "@/components/api/pages.ts";
import { Button } from "@/components/ui/button.tsx";
import { Placeholder, Unloaded } from "@/components/ui/states.tsx";
import type { Page } from "@/core/protocol/common.ts";

interface PagedListProps<Item> {
  title: string;
  list: UseInfiniteQueryResult<{ pages: Page<Item>[] }, unknown>;
  empty: string;
  children: (item: Item) => ReactNode;
}

export function PagedList<Item>({ title, list, empty, children }: PagedListProps<Item>): ReactNode {
  const items = itemsOf(list.data);
  return (
    <section className="space-y-2">
      <h2 className="font-semibold">{title}</h2>
      {items?.length === 0 && <Placeholder>{empty}</Placeholder>}
      {items && items.length > 0 && (
        <ul aria-label={title} className="divide-y overflow-hidden rounded-lg border">
          {items.map(children)}
        </ul>
      )}
      {(list.error || !items) && <Unloaded error={list.error} refetch={list.refetch} />}
      {list.hasNextPage && (
        <Button busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show more
        </Button>
      )}
    </section>
  );
}
