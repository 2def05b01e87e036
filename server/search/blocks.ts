import type pg from "pg";
import { inTransaction } from "../db/tables.ts";
import { giveWay } from "../pacing.ts";
import { bitsOf, FULL_BITS, Signature } from "./signature.ts";

/** The most text that one signature stands for, and so about what a search reads for each block that may match. */
const BLOCK_BYTES = 128 * 1024;
const BYTES_AT_ONCE = 8 * BLOCK_BYTES;
const ROWS_AT_ONCE = 4000;

const LOCK = "SELECT pg_advisory_xact_lock('search_blocks'::regclass::oid::bigint)";
const LAST_SIGNED = "(SELECT coalesce(max(last_row), 0) FROM search_blocks)";

const UNSIGNED = `SELECT row_id, text, sum(octet_length(text)) OVER (ORDER BY row_id) AS bytes
  FROM session_search WHERE row_id > ${LAST_SIGNED} ORDER BY row_id LIMIT ${ROWS_AT_ONCE}`;
const IS_DUE = `SELECT FROM (${UNSIGNED}) AS unsigned HAVING max(bytes) >= ${BLOCK_BYTES} OR count(*) = ${ROWS_AT_ONCE}`;

interface Row {
  row_id: string;
  text: string;
}

/** SQL for the ranges of rows that may hold `term`, as an int8multirange. */
export function rowsThatMayHold(term: string): string {
  const conditions = ["true", ...bitsOf(term).map((bit) => `get_bit(signature, ${bit}) = 1`)];
  return `(SELECT coalesce(range_agg(int8range(first_row, last_row, '[]')), '{}')
      + int8multirange(int8range(${LAST_SIGNED} + 1, 9223372036854775807))
    FROM search_blocks WHERE ${conditions.join(" AND ")})`;
}

/** Gives the newest rows their signatures, once there are enough for a block. Until then every search reads them. */
export async function signNewRows(pool: pg.Pool): Promise<void> {
  while ((await pool.query(IS_DUE)).rows.length > 0) {
    await inTransaction(pool, async (client) => {
      await client.query(LOCK);
      const sql = `SELECT row_id, text FROM (${UNSIGNED}) AS unsigned WHERE bytes <= ${BYTES_AT_ONCE} ORDER BY row_id`;
      await sign(client, (await client.query<Row>(sql)).rows);
    });
  }
}

// The block before it is taken along if it has room, so that blocks which lose their rows are joined.
const TAKE_BLOCK = `WITH hit AS (SELECT min(last_row) AS row_id FROM search_blocks WHERE last_row >= (SELECT min(row_id) FROM search_removals)),
  taken AS (
    DELETE FROM search_blocks
    WHERE last_row IN ((TABLE hit), (SELECT max(last_row) FROM search_blocks WHERE last_row < (TABLE hit)))
      AND (last_row = (TABLE hit) OR bit_count(signature) < ${FULL_BITS / 2}) RETURNING first_row),
  noted AS (DELETE FROM search_removals WHERE row_id <= coalesce((TABLE hit), 9223372036854775807))
  SELECT row_id, text FROM session_search WHERE row_id BETWEEN (SELECT min(first_row) FROM taken) AND (TABLE hit) ORDER BY row_id`;

/** Signs a block again that has lost rows, so that no trace of removed text stays. Answers whether more may be left. */
export async function forgetRemovedRows(pool: pg.Pool): Promise<boolean> {
  if ((await pool.query("SELECT FROM search_removals LIMIT 1")).rows.length === 0) return false;
  await inTransaction(pool, async (client) => {
    await client.query(LOCK);
    await sign(client, (await client.query<Row>(TAKE_BLOCK)).rows);
  });
  return true;
}

async function sign(client: pg.ClientBase, rows: Row[]): Promise<void> {
  const blocks: [first: string, last: string, signature: Buffer][] = [];
  let block: { first: string; signature: Signature; size: number } | undefined;
  for (const row of rows) {
    block ??= { first: row.row_id, signature: new Signature(), size: 0 };
    block.signature.add(row.text);
    block.size += row.text.length;
    if (!block.signature.isFull() && block.size < BLOCK_BYTES && row !== rows.at(-1)) continue;
    blocks.push([block.first, row.row_id, block.signature.bytes()]);
    block = undefined;
    await giveWay();
  }
  if (blocks.length === 0) return;
  // A parameter each, since an array of bytes would travel as hexadecimal text.
  const tuples = blocks.map((_, index) => `($${index * 3 + 1}, $${index * 3 + 2}, $${index * 3 + 3})`);
  await client.query(
    `INSERT INTO search_blocks (first_row, last_row, signature) VALUES ${tuples.join()}`,
    blocks.flat(),
  );
}
