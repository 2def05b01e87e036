import type { Page, PageQuery } from "../../core/protocol/common.ts";
import type { Connection } from "./connection.ts";
import type { CallOptions } from "./types.ts";

/** Await it for one page, or loop over it with `for await` for the items of every page. */
export type Listing<Item> = Promise<Page<Item>> & AsyncIterable<Item>;

export function listing<Item>(
  connection: Connection,
  path: string,
  query: PageQuery = {},
  options?: CallOptions,
): Listing<Item> {
  const pageAt = (cursor: PageQuery["cursor"]): Promise<Page<Item>> =>
    connection.json("GET", path, { ...options, query: { ...query, cursor } });
  const first = pageAt(query.cursor);
  return Object.assign(first, {
    async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
      for (let page = await first; ; page = await pageAt(page.next_cursor)) {
        yield* page.items;
        if (page.next_cursor === null) return;
      }
    },
  });
}
