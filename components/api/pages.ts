import type { Page, PageQuery } from "@/core/protocol/common.ts";
import { LARGEST_PAGE_SIZE } from "@/core/protocol/constants.ts";

/** The option that makes an infinite query follow the server's cursors. */
export const PAGED = { getNextPageParam: (page: { next_cursor: string | null }) => page.next_cursor };

export function itemsOf<Item>(data: { pages: { items: Item[] }[] } | undefined): Item[] | undefined {
  return data?.pages.flatMap((page) => page.items);
}

export async function everyPage<Item>(read: (query: PageQuery) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<Item> = await read({ cursor, limit: LARGEST_PAGE_SIZE });
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}

/** How many rows have arrived above the one that was first. None, if that one has left the list. */
export function heldBack(ids: string[], topId: string | undefined): number {
  return Math.max(0, ids.indexOf(topId ?? ""));
}
