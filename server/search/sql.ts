import type pg from "pg";
import type { HeadRef } from "../masking/sql.ts";

/** Sessions whose search text is behind their head. */
export async function selectStale(pool: pg.Pool, quiet?: { since: Date; most: number }): Promise<string[]> {
  const sql = `SELECT session_id FROM sessions WHERE search_stale ${quiet ? "AND updated_at <= $1 LIMIT $2" : ""}`;
  const { rows } = await pool.query<{ session_id: string }>(sql, quiet && [quiet.since, quiet.most]);
  return rows.map((row) => row.session_id);
}

export interface Indexed extends HeadRef {
  search_stale: boolean;
  /** Goes up whenever text that was made before would be wrong to store. */
  search_version: number;
  /** Of the stretches that are stored whole. */
  digests: string[];
  external_ids: string[];
  about: string | null;
}

export async function selectIndexed(pool: pg.Pool, sessionIds: string[]): Promise<Indexed[]> {
  const sql = `SELECT session_id, pipeline, pipeline_version, seq, encode(head_hash, 'hex') AS hash, search_stale, search_version, about,
      to_json(ARRAY(SELECT digest FROM session_search t WHERE t.session_id = s.session_id AND piece = 0)) AS digests,
      to_json(ARRAY(SELECT external_id FROM external_ids e WHERE e.session_id = s.session_id ORDER BY system)) AS external_ids
    FROM sessions s WHERE session_id = ANY ($1)`;
  return (await pool.query<Indexed>(sql, [sessionIds])).rows;
}

export interface TextChange {
  session_id: string;
  search_version: number;
  added: { digest: string; piece: number; text: string }[];
  /** Set with the last of its rows: the head that the text is of, the digests of all that is to stay, and its `about`. */
  done?: { hash: string | null; digests: Record<string, 1>; about: string | null };
}

// The first lock makes rows commit in the order of their ids, on which blocks rely.
const LOCK = `SELECT session_id, search_version FROM pg_advisory_xact_lock('session_search'::regclass::oid::bigint), sessions
  WHERE session_id = ANY ($1) ORDER BY session_id FOR NO KEY UPDATE OF sessions`;

/** Search text is in lower case, so this is never part of it. Postgres splits a string far faster than it reads JSON. */
const BETWEEN_TEXTS = "X";

// A session that has moved on since its text was made stays marked for the next round.
const STORE = `WITH done AS (SELECT * FROM json_to_recordset($1) AS d(session_id text, hash text, digests jsonb, about text)),
  marked AS (
    UPDATE sessions s SET search_stale = s.head_hash IS DISTINCT FROM decode(d.hash, 'hex'), search_version = search_version + 1,
      about = d.about
    FROM done d WHERE s.session_id = d.session_id AND s.session_id = ANY ($2)),
  removed AS (
    DELETE FROM session_search WHERE row_id = ANY (ARRAY(
      SELECT unnest(ARRAY(SELECT row_id FROM session_search t WHERE t.session_id = d.session_id AND NOT d.digests ? t.digest))
      FROM done d)))
  INSERT INTO session_search (session_id, digest, piece, text)
  SELECT * FROM unnest($3::text[], $4::text[], $5::integer[], string_to_array($6, '${BETWEEN_TEXTS}'))
  ON CONFLICT (session_id, digest, piece) DO NOTHING`;

/** Answers with the sessions that were left alone, since their `search_version` has moved on. */
export async function storeText(client: pg.ClientBase, changes: TextChange[]): Promise<string[]> {
  const ids = changes.map((change) => change.session_id);
  const { rows } = await client.query<{ session_id: string; search_version: number }>(LOCK, [ids]);
  const versions = new Map(rows.map((row) => [row.session_id, row.search_version]));
  const isCurrent = (change: TextChange): boolean => versions.get(change.session_id) === change.search_version;
  const current = changes.filter(isCurrent);
  const added = current.flatMap(({ session_id, added }) => added.map((row) => ({ session_id, ...row })));
  await client.query(STORE, [
    JSON.stringify(current.flatMap(({ session_id, done }) => (done ? { session_id, ...done } : []))),
    ids,
    added.map((row) => row.session_id),
    added.map((row) => row.digest),
    added.map((row) => row.piece),
    added.map((row) => row.text || "\n").join(BETWEEN_TEXTS),
  ]);
  return changes.filter((change) => !isCurrent(change)).map((change) => change.session_id);
}
