import { z } from "zod";
import { DEFAULT_PAGE_SIZE, label, type Page, type PageQuery, timestamp } from "../../core/protocol/common.ts";
import { LARGEST_PAGE_SIZE } from "../../core/protocol/constants.ts";
import { Refusal } from "../../core/refusal.ts";

export function pageSize({ limit }: PageQuery): number {
  return Math.min(limit ?? DEFAULT_PAGE_SIZE, LARGEST_PAGE_SIZE);
}

export function encodeCursor(place: unknown): string {
  return Buffer.from(JSON.stringify(place)).toString("base64url");
}

export function decodeCursor<Position>({ cursor }: PageQuery, shape: z.ZodType<Position>): Position | undefined {
  if (!cursor) return undefined;
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    const errors = [{ path: "/cursor", message: "is not a next_cursor from this list" }];
    throw new Refusal("invalid_cursor", "The cursor is not one that this list gave. Pass next_cursor unchanged.", {
      errors,
    });
  }
}

export const timeAndId = z.tuple([timestamp, label()]);

/** Where a list ordered by a time and an id goes on. The first clause alone bounds the index scan. */
export function keysetAfter(query: PageQuery, timeColumn: string, idColumn: string, order: "asc" | "desc"): object[] {
  const place = decodeCursor(query, timeAndId);
  if (!place) return [];
  const [time, id] = [new Date(place[0]), place[1]];
  const beyond = order === "asc" ? "gt" : "lt";
  return [
    { [timeColumn]: { [`${beyond}e`]: time } },
    { OR: [{ [timeColumn]: { [beyond]: time } }, { [idColumn]: { [beyond]: id } }] },
  ];
}

/** A list in the order of a time and an id: a condition and a window for Prisma's query, and the page of its rows. */
export function byTime<Column extends string>(query: PageQuery, time: Column, id: Column, order: "asc" | "desc") {
  const size = pageSize(query);
  const orderBy = [{ [time]: order }, { [id]: order }] as Partial<Record<Column, typeof order>>[];
  return {
    after: keysetAfter(query, time, id, order),
    window: { orderBy, take: size + 1 },
    page: <Row extends Record<Column, unknown>, Item>(rows: Row[], toItem: (row: Row) => Item): Page<Item> =>
      toPage(rows, size, toItem, (row) => [row[time], row[id]]),
  };
}

/** `rows` holds one more than the page where there is another page. */
export function toPage<Row, Item>(
  rows: Row[],
  size: number,
  toItem: (row: Row) => Item,
  placeOf: (row: Row) => unknown,
): Page<Item> {
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    items: rows.slice(0, size).map(toItem),
    next_cursor: last === undefined ? null : encodeCursor(placeOf(last)),
  };
}

/** For a list that is always short. */
export async function wholePage<Item>(items: Promise<Item[]>): Promise<Page<Item>> {
  return { items: await items, next_cursor: null };
}
