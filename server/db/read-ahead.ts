import type pg from "pg";
import { PAGE_BYTES } from "../../core/limits.ts";
import { readWithRoom } from "../heap.ts";

const PAGE_ROWS = 2000;

export interface Source {
  table: string;
  columns: string;
  /** The column that holds the ids. */
  key: string;
  /** Where an id has many rows, the column that numbers them from 0. */
  part?: string;
  /** SQL for a row's size in bytes. */
  size: string;
}

export interface Wanted {
  id: string;
  /** The number of the last of its rows to read. */
  last?: number;
}

interface Position {
  place: number;
  part: number;
}

/**
 * Gives the rows of one id after another, and reads them for many ids at once, in pages of bounded size. It holds no
 * connection between pages.
 */
export class ReadAhead<Row extends object> {
  pagesRead = 0;
  private readonly pool: pg.Pool;
  private readonly sql: string;
  private readonly wanted: Wanted[];
  private readonly places: Map<string, number>;
  /** Its next row is its last. */
  private page: (Position & Row)[] = [];
  private unread: Position = { place: 0, part: 0 };

  constructor(pool: pg.Pool, { table, columns, key, part = "0::integer", size }: Source, wanted: Wanted[]) {
    this.pool = pool;
    this.wanted = wanted;
    this.places = new Map(wanted.map(({ id }, place) => [id, place]));
    this.sql = `SELECT place, part, ${columns}, bytes_through FROM (
        SELECT (w.place + $4)::integer - 1 AS place, found.*, sum(bytes) OVER (ORDER BY w.place, part)::float8 AS bytes_through
        FROM unnest($1::text[], $2::integer[], $3::integer[]) WITH ORDINALITY AS w(id, first, last, place), LATERAL (
          SELECT *, ${part} AS part, ${size} AS bytes FROM ${table}
          WHERE ${key} = w.id AND ${part} BETWEEN w.first AND w.last ORDER BY part LIMIT ${PAGE_ROWS}) AS found) AS sized
      WHERE bytes_through - bytes < ${PAGE_BYTES} ORDER BY place, part LIMIT ${PAGE_ROWS}`;
  }

  /** Ask in the order of `wanted`. What was left of earlier ids is passed over. */
  async *of(id: string): AsyncGenerator<Row> {
    const asked = this.places.get(id);
    if (asked === undefined) return;
    if (this.unread.place < asked) this.unread = { place: asked, part: 0 };
    for (;;) {
      for (let next = this.page.at(-1); next && next.place <= asked; next = this.page.at(-1)) {
        this.page.pop();
        const { place, part: _part, bytes_through: _bytes, ...row } = next as Position & Record<string, unknown>;
        if (place === asked) yield row as Row;
      }
      if (this.unread.place > asked) return;
      await this.readPage();
    }
  }

  private async readPage(): Promise<void> {
    const { place, part } = this.unread;
    const asked: [string[], number[], number[]] = [[], [], []];
    let end = place;
    for (let rows = 0; rows < PAGE_ROWS && end < this.wanted.length; end += 1) {
      const { id, last = 0 } = this.wanted[end] as Wanted;
      const first = end === place ? part : 0;
      asked[0].push(id);
      asked[1].push(first);
      asked[2].push(last);
      rows += last - first + 1;
    }
    const rows = await readWithRoom(
      async () => (await this.pool.query<Position & Row & { bytes_through: number }>(this.sql, [...asked, place])).rows,
      (read) => read.at(-1)?.bytes_through ?? 0,
    );
    const last = rows.at(-1);
    const isFull = last && (rows.length === PAGE_ROWS || last.bytes_through >= PAGE_BYTES);
    this.unread = isFull ? { place: last.place, part: last.part + 1 } : { place: end, part: 0 };
    this.page = rows.reverse();
    this.pagesRead += 1;
  }
}
