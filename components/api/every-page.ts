import { LARGEST_PAGE_SIZE, type Page, type PageQuery } from "@/core/protocol/common.ts";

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
