import { z } from "zod";
import type { Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { PAGE_BYTES } from "../../core/limits.ts";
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
  const placeOf = (row: Record<Column, unknown>): unknown => [row[time], row[id]];
  return {
    after: keysetAfter(query, time, id, order),
    window: { orderBy, take: size + 1 },
    page: <Row extends Record<Column, unknown>, Item>(rows: Row[], toItem: (row: Row) => Item): Page<Item> =>
      toPage(rows, size, toItem, placeOf),
    read: <Row extends Record<Column, unknown>, Item>(rows: Row[], readItem: ReadItem<Row, Item>, atOnce?: number) =>
      readPage(rows, size, readItem, placeOf, atOnce),
  };
}

/** A page that is being filled. It is full at `size` rows, or with the item that takes it to PAGE_BYTES. */
class Filling<Row, Item> {
  private readonly rows: Row[];
  private readonly size: number;
  private readonly items: Item[] = [];
  private taken = 0;
  private bytes = 0;
  private largest = 0;

  constructor(rows: Row[], size: number) {
    this.rows = rows;
    this.size = Math.min(size, rows.length);
  }

  /** The rows to add next: as many as would fit if they were like the largest so far, and none once it is full. */
  next(most: number): Row[] {
    const fitting = this.largest === 0 ? 1 : Math.max(0, Math.ceil((PAGE_BYTES - this.bytes) / this.largest));
    return this.rows.slice(this.taken, Math.min(this.size, this.taken + Math.min(most, fitting)));
  }

  add(item: Item | undefined): void {
    this.taken++;
    if (item === undefined) return;
    const { bytes } = measure(item as Json);
    this.items.push(item);
    this.bytes += bytes;
    this.largest = Math.max(this.largest, bytes);
  }

  page(placeOf: (row: Row) => unknown): Page<Item> {
    const last = this.taken < this.rows.length ? this.rows[this.taken - 1] : undefined;
    return { items: this.items, next_cursor: last === undefined ? null : encodeCursor(placeOf(last)) };
  }
}

/** `rows` holds one more than the page where there is another page. */
export function toPage<Row, Item>(
  rows: Row[],
  size: number,
  toItem: (row: Row) => Item,
  placeOf: (row: Row) => unknown,
): Page<Item> {
  const filling = new Filling<Row, Item>(rows, size);
  for (let [row] = filling.next(1); row !== undefined; [row] = filling.next(1)) filling.add(toItem(row));
  return filling.page(placeOf);
}

/** Undefined for a row that has been removed meanwhile. */
type ReadItem<Row, Item> = (row: Row) => Promise<Item | undefined>;

/** As `toPage`, for items that take more than their rows. Every item that is made is on the page, so making it may write. */
export async function readPage<Row, Item>(
  rows: Row[],
  size: number,
  readItem: ReadItem<Row, Item>,
  placeOf: (row: Row) => unknown,
  atOnce = 1,
): Promise<Page<Item>> {
  const filling = new Filling<Row, Item>(rows, size);
  for (let next = filling.next(atOnce); next.length > 0; next = filling.next(atOnce)) {
    for (const item of await Promise.all(next.map(readItem))) filling.add(item);
  }
  return filling.page(placeOf);
}

/**
 * SQL for a text column that can be of any size. It is null where a page of such would be over its budget, and the
 * list then reads it by itself if the page gets that far.
 */
export function ifSmall(column: string): string {
  return `CASE WHEN octet_length(${column}) <= ${Math.floor(PAGE_BYTES / LARGEST_PAGE_SIZE)} THEN ${column} END`;
}

/** For a list of short rows that only admins add to. */
export async function wholePage<Item>(items: Promise<Item[]>): Promise<Page<Item>> {
  return { items: await items, next_cursor: null };
}
