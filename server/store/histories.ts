import type pg from "pg";
import { ReadAhead } from "../db/read-ahead.ts";
import type { StoredEntry } from "./history.ts";

/** The entries of many sessions, each up to its `seq`, in a few statements. */
export function historiesOf<Row extends object = StoredEntry>(
  pool: pg.Pool,
  heads: { session_id: string; seq: number }[],
  columns = "seq, body, encode(hash, 'hex') AS hash",
): ReadAhead<Row> {
  const source = { table: "entries", columns, key: "session_id", part: "seq", size: "octet_length(body)" };
  return new ReadAhead(
    pool,
    source,
    heads.map(({ session_id, seq }) => ({ id: session_id, last: seq })),
  );
}
