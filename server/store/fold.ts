import type pg from "pg";
import { readPieces } from "../../core/json/large/pieces.ts";
import { weigh, weighInParts } from "../../core/json/large/weigh.ts";
import { MEGABYTE } from "../../core/limits.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { Replay } from "../../core/session/replay.ts";
import type { SessionState } from "../../core/session/state.ts";
import { awaitRoom, SPARE_BYTES } from "../heap.ts";
import { giveWay, paced } from "../pacing.ts";
import { chainHash, type Head } from "./heads.ts";
import { type EntryRef, entryBatches, parseStored, selectSnapshot } from "./history.ts";

/** Up to this much is read by one statement, and loaded ahead of larger sessions. */
export const LIGHT_BYTES = 2 * MEGABYTE;
/** So much text is parsed between two looks at the clock and the heap. */
export const STRETCH_BYTES = 64 * 1024;
const RUN_ENTRIES = 32;

type Run = Entry | Entry[];
type StoredRun = { body: string; hash: string };

/** What there is to read, to bring a session to the entry that it marks. */
export interface Plan extends EntryRef {
  sessionId: string;
  isHead: boolean;
  snapshot: number | null;
  bytes: number;
}

/** From the entry `after` to `seq`, or to the head. Undefined if there is no such session or entry. */
export async function selectPlan(
  pool: pg.Pool,
  sessionId: string,
  after: number,
  seq: number | undefined,
): Promise<Plan | undefined> {
  const hash =
    seq === undefined ? "head_hash" : "(SELECT hash FROM entries WHERE session_id = $1 AND seq = $3::bigint)";
  const last = seq === undefined ? "s.seq" : "$3::bigint";
  const sql = `SELECT s.seq AS head, encode(${hash}, 'hex') AS hash, p.seq AS snapshot,
      coalesce(p.bytes, 0) + (SELECT coalesce(sum(octet_length(body)), 0) FROM entries
        WHERE session_id = $1 AND seq > coalesce(p.seq, $2) AND seq <= ${last})::float8 AS bytes
    FROM sessions s LEFT JOIN LATERAL (SELECT seq, octet_length(state) AS bytes FROM snapshots
      WHERE session_id = $1 AND seq > $2 AND seq <= ${last} ORDER BY seq DESC LIMIT 1) p ON true
    WHERE s.session_id = $1`;
  type Row = Pick<Plan, "snapshot" | "bytes"> & { head: number; hash: string | null };
  const [row] = (await pool.query<Row>(sql, seq === undefined ? [sessionId, after] : [sessionId, after, seq])).rows;
  if (!row?.hash) return undefined;
  const { head, snapshot, bytes } = row;
  return { sessionId, seq: seq ?? head, hash: row.hash, isHead: (seq ?? head) === head, snapshot, bytes };
}

/** Undefined if the entries are gone, or if `known` is of an earlier session that had the same id. */
export async function fold(pool: pg.Pool, plan: Plan, known: Head | undefined): Promise<Head | undefined> {
  const spare = plan.bytes > LIGHT_BYTES ? SPARE_BYTES : 0;
  await awaitRoom(spare);
  const from = plan.snapshot === null ? known : await readSnapshot(pool, plan.sessionId, plan.snapshot, spare);
  const replay = new Replay(from?.state);
  const catchesUp = known !== undefined && from === known;
  let { hash = "", base, bytesSinceBase = 0, weight = 0 } = from ?? {};
  let seq = from?.state.seq ?? -1;
  let unpaced = 0;

  for await (const batch of (spare ? entryBatches : allAtOnce)(pool, plan.sessionId, seq + 1, plan.seq)) {
    for (const stored of batch) {
      const { body } = stored;
      if (catchesUp && seq === known.state.seq && chainHash(known.hash, body) !== stored.hash) return undefined;
      const parsed = body.length > STRETCH_BYTES ? await parsePaced<Run>(body, spare) : parseStored<Run>(body);
      for (const entry of Array.isArray(parsed) ? parsed : [parsed]) {
        if (entry.seq !== ++seq) throw damaged();
        replay.add(entry);
      }
      hash = stored.hash;
      if (base) bytesSinceBase += body.length - (Array.isArray(parsed) ? parsed.length + 1 : 0);
      else base = { seq: 0, bytes: body.length };
      if (catchesUp && !spare) weight += weigh(parsed);
      unpaced += body.length;
      if (unpaced < STRETCH_BYTES) continue;
      unpaced = 0;
      await pause(spare);
    }
  }
  const state = replay.keep();
  if (!state || !base || seq !== plan.seq) return undefined;
  if (!catchesUp || spare) weight = await paced(weighInParts(state));
  if (hash === plan.hash) return { state, hash, base, bytesSinceBase, weight };
  if (catchesUp) return undefined;
  // Every write would lose its compare-and-set against such a head, and try again for ever.
  throw damaged();
}

function damaged(): Error {
  return new Error("A session's history does not end at its head. Run `holdshort verify`.");
}

/**
 * For entries whose size is known. The first comes alone, so that its hash can be checked. The others come as JSON lists,
 * each with the hash of its last, since a row costs as much to receive as a small entry does to replay.
 */
async function* allAtOnce(pool: pg.Pool, sessionId: string, from: number, to: number): AsyncGenerator<StoredRun[]> {
  const sql = `SELECT CASE WHEN n = $2 THEN bodies ELSE '[' || bodies || ']' END AS body,
      (SELECT encode(hash, 'hex') FROM entries WHERE session_id = $1 AND seq = last) AS hash
    FROM generate_series($2::integer, $3::integer + ${RUN_ENTRIES - 1}, ${RUN_ENTRIES}) WITH ORDINALITY AS runs (n),
      LATERAL (SELECT string_agg(body, ',') AS bodies, max(seq) AS last FROM (SELECT seq, body FROM entries
        WHERE session_id = $1 AND seq BETWEEN greatest(n - ${RUN_ENTRIES - 1}, $2) AND least(n, $3) ORDER BY seq) e) run
    WHERE last IS NOT NULL ORDER BY ordinality`;
  if (from <= to) yield (await pool.query<StoredRun>(sql, [sessionId, from, to])).rows;
}

async function readSnapshot(pool: pg.Pool, sessionId: string, seq: number, spare: number): Promise<Head | undefined> {
  const stored = await selectSnapshot(pool, sessionId, seq - 1, seq);
  if (!stored) return undefined;
  const state = await parsePaced<SessionState>(stored.state, spare);
  return { state, hash: stored.hash, base: { seq, bytes: stored.state.length }, bytesSinceBase: 0, weight: 0 };
}

/** `parseStored` for text of any size: it gives way to other requests, and waits while the heap is full. */
export async function parsePaced<Value>(text: string, spare: number): Promise<Value> {
  const reading = readPieces(text);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value as Value;
    await pause(spare);
  }
}

async function pause(spare: number): Promise<void> {
  await giveWay();
  await awaitRoom(spare);
}
