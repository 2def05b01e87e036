import type pg from "pg";
import { parseJson } from "../../core/json/text.ts";
import { PAGE_BYTES } from "../../core/limits.ts";
import { readWithRoom } from "../heap.ts";

const BATCH_ENTRIES = 2000;

export interface EntryRef {
  seq: number;
  hash: string;
}

export interface StoredEntry extends EntryRef {
  body: string;
}

/** Reads back what this server wrote, so it is not validated again. */
export function parseStored<Value>(text: string): Value {
  return parseJson(text) as Value;
}

export async function selectHead(pool: pg.Pool, sessionId: string): Promise<EntryRef | undefined> {
  const sql = "SELECT seq, encode(head_hash, 'hex') AS hash FROM sessions WHERE session_id = $1";
  return (await pool.query<EntryRef>(sql, [sessionId])).rows[0];
}

/** The newest snapshot in the range `after` (excluded) to `upTo`. */
export async function selectSnapshot(
  pool: pg.Pool,
  sessionId: string,
  after: number,
  upTo: number,
): Promise<(EntryRef & { state: string }) | undefined> {
  const sql = `SELECT seq, state, encode(hash, 'hex') AS hash FROM snapshots
    WHERE session_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq DESC LIMIT 1`;
  return (await pool.query<EntryRef & { state: string }>(sql, [sessionId, after, upTo])).rows[0];
}

/** Entries `from` to `to`, or the first of them where all would not fit in a batch. Never none, if any exists. */
export async function selectEntries(
  pool: pg.Pool,
  sessionId: string,
  from: number,
  to: number,
): Promise<StoredEntry[]> {
  const sql = `SELECT seq, body, encode(hash, 'hex') AS hash FROM (
      SELECT seq, body, hash, sum(octet_length(body)) OVER (ORDER BY seq) - octet_length(body) AS bytes_before
      FROM entries WHERE session_id = $1 AND seq BETWEEN $2 AND $3) AS batch
    WHERE bytes_before < ${PAGE_BYTES} ORDER BY seq`;
  const values = [sessionId, from, Math.min(to, from + BATCH_ENTRIES - 1)];
  return readWithRoom(
    async () => (await pool.query<StoredEntry>(sql, values)).rows,
    (rows) => rows.reduce((sum, { body }) => sum + body.length, 0),
  );
}

export async function* entryBatches(
  pool: pg.Pool,
  sessionId: string,
  from: number,
  to: number,
): AsyncGenerator<StoredEntry[]> {
  for (let next = from; next <= to; ) {
    const batch = await selectEntries(pool, sessionId, next, to);
    if (batch.length === 0) return;
    yield batch;
    next += batch.length;
  }
}

export interface EarlierRequest {
  seq: number;
  request_hash: string;
}

export async function selectRequestByKey(
  pool: pg.Pool,
  sessionId: string,
  key: string,
): Promise<EarlierRequest | undefined> {
  const sql = `SELECT seq, encode(request_hash, 'hex') AS request_hash FROM entries
    WHERE session_id = $1 AND idempotency_key = decode($2, 'hex')`;
  return (await pool.query<EarlierRequest>(sql, [sessionId, key])).rows[0];
}

export async function selectStartRequest(pool: pg.Pool, sessionId: string): Promise<EarlierRequest | undefined> {
  const sql = "SELECT seq, encode(request_hash, 'hex') AS request_hash FROM entries WHERE session_id = $1 AND seq = 0";
  return (await pool.query<EarlierRequest>(sql, [sessionId])).rows[0];
}

/** The last entry of the request that started a session. Only an import has steps there, and nothing else. */
export async function selectStartEnd(pool: pg.Pool, sessionId: string): Promise<number> {
  const sql = `SELECT seq, kind = 'step' AND request_hash = (
        SELECT request_hash FROM entries WHERE session_id = $1 AND seq = 0) AS ends
    FROM entries WHERE session_id = $1 AND seq > 0 AND (request_hash IS NOT NULL OR kind <> 'step') ORDER BY seq LIMIT 1`;
  const [first] = (await pool.query<{ seq: number; ends: boolean | null }>(sql, [sessionId])).rows;
  return first?.ends ? first.seq : 0;
}
