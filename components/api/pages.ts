/** The option that makes an infinite query follow the server's cursors. */
export const PAGED = { getNextPageParam: (page: { next_cursor: string | null }) => page.next_cursor };

export function itemsOf<Item>(data: { pages: { items: Item[] }[] } | undefined): Item[] | undefined {
  return data?.pages.flatMap((page) => page.items);
}
