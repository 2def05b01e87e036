import type pg from "pg";
import { PAGE_BYTES } from "../../core/limits.ts";

const PAGE_ROWS = 500;

export interface Scan {
  table: string;
  columns: string;
  /** A unique column, and a value below all of its own. */
  key: string;
  from?: string | number;
  /** SQL for a row's size in bytes. */
  size: string;
  /** Its values start at $2. */
  where?: string;
  values?: unknown[];
}

/** Reads a table in pages of bounded size. It holds no connection between them, however slowly they are taken. */
export async function* scan<Row extends object>(pool: pg.Pool, options: Scan): AsyncGenerator<Row> {
  const { table, columns, key, size, where = "true", values = [] } = options;
  const sql = `SELECT ${key} AS scan_key, ${columns} FROM (
      SELECT *, sum(${size}) OVER (ORDER BY ${key}) - (${size}) AS bytes_before
      FROM (SELECT * FROM ${table} WHERE ${key} > $1 AND ${where} ORDER BY ${key} LIMIT ${PAGE_ROWS}) AS page) AS sized
    WHERE bytes_before < ${PAGE_BYTES} ORDER BY ${key}`;
  for (let after = options.from ?? ""; ; ) {
    const { rows } = await pool.query<{ scan_key: string | number }>(sql, [after, ...values]);
    if (rows.length === 0) return;
    for (const { scan_key, ...row } of rows) {
      after = scan_key;
      yield row as Row;
    }
  }
}

/** Inserts rows whose keys are columns of the table, and counts those that were added. */
export async function insertRows(
  client: pg.ClientBase | pg.Pool,
  table: string,
  rows: object[],
  tail = "",
): Promise<number> {
  if (rows.length === 0) return 0;
  const columns = [...new Set(rows.flatMap(Object.keys))].join(", ");
  const sql = `INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1) AS incoming ${tail}`;
  return (await client.query(sql, [JSON.stringify(rows)])).rowCount ?? 0;
}

export const UNLESS_PRESENT = "ON CONFLICT DO NOTHING";

/** The embedded database has one connection, so `work` must not use the pool. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let broken = false;
  try {
    await client.query("BEGIN");
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {
      broken = true;
    });
    throw error;
  } finally {
    client.release(broken);
  }
}
