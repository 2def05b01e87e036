import { z } from "zod";
import type { Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { PAGE_BYTES } from "../../core/limits.ts";
import type { Page, PageQuery } from "../../core/protocol/common.ts";
import { decodeCursor, encodeCursor, pageSize } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { catchUp } from "./indexing.ts";
import { asTerm, type Condition, holding, holdingAll, type Listed, namedBy, termsOf } from "./matching.ts";

const rankAndCursor = z.tuple([z.int().min(0).max(2), z.string()]);

/**
 * A page of a list, narrowed by its `q` if it has one. First comes what `q` is the id of, then what holds it as it was
 * typed, and then what holds only its words. Each rank keeps the list's own order.
 */
export async function searchPage<Item>(
  runtime: Runtime,
  table: Listed,
  query: PageQuery & { q?: string },
  list: (page: PageQuery, matches?: Condition) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  const text = query.q?.trim();
  if (!text) return list(query);
  const [first, from] = decodeCursor(query, rankAndCursor) ?? [0, ""];
  await catchUp(runtime);
  const { pool } = runtime.database;
  const [whole, terms] = [asTerm(text), termsOf(text)];
  const named = await namedBy(pool, table, text.replace(/^"([^"]+)"$/, "$1"));
  const items: Item[] = [];
  for (let rank = Math.max(first, named ? 0 : 1); rank <= (terms.length > 1 ? 2 : 1); rank += 1) {
    const isPhrase = rank === 1 && terms.length > 1;
    const own = rank === 0 && named ? named : await holdingAll(pool, table, isPhrase ? [whole] : terms);
    const matches: Condition = (values) => {
      const earlier = [rank > 0 && named?.(values), rank > 1 && holding(table, whole, values)].filter(Boolean);
      return [own(values), ...earlier.map((sql) => `(${sql}) IS NOT TRUE`)].join(" AND ");
    };
    const room = pageSize(query) - items.length;
    // A full page still asks for one more, to know whether there is another page.
    const page = await list({ limit: Math.max(room, 1), cursor: rank === first ? from : "" }, matches);
    const isFull = room === 0 || (items.length > 0 && measure([items, page.items].flat() as Json).bytes > PAGE_BYTES);
    if (isFull && page.items.length > 0) return { items, next_cursor: encodeCursor([rank, ""]) };
    items.push(...page.items);
    if (page.next_cursor) return { items, next_cursor: encodeCursor([rank, page.next_cursor]) };
  }
  return { items, next_cursor: null };
}

/** All that `q` finds, whatever its rank. */
export async function searchCondition(runtime: Runtime, table: Listed, q = ""): Promise<Condition | undefined> {
  const terms = termsOf(q);
  if (terms.length === 0) return undefined;
  await catchUp(runtime);
  return holdingAll(runtime.database.pool, table, terms);
}
