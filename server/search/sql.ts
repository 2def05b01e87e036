import type pg from "pg";
import type { Visitor } from "../../core/masking/walk.ts";
import { searchable } from "../db/text.ts";

/** Sessions whose search text is behind their head, and that have not changed since `quietSince`. */
export async function selectUnindexed(pool: pg.Pool, quietSince: Date, most: number): Promise<string[]> {
  const sql = "SELECT session_id FROM sessions WHERE search_stale AND updated_at <= $1 LIMIT $2";
  return (await pool.query<{ session_id: string }>(sql, [quietSince, most])).rows.map((row) => row.session_id);
}

export interface SearchRow {
  session_id: string;
  hash: string;
  text: string;
  /** For its external ids. */
  masking: Visitor;
}

/** A session that has moved on since its text was made stays marked for the next round. */
export async function storeSearchText(client: pg.ClientBase, rows: SearchRow[]): Promise<void> {
  const sessionIds = [rows.map((row) => row.session_id)];
  // Setting an external id marks its session, so under this lock none can be missed.
  await client.query(
    "SELECT FROM sessions WHERE session_id = ANY ($1) ORDER BY session_id FOR NO KEY UPDATE",
    sessionIds,
  );
  const external = await client.query<{ session_id: string; external_id: string }>(
    "SELECT session_id, external_id FROM external_ids WHERE session_id = ANY ($1) ORDER BY system",
    sessionIds,
  );
  const whole = rows.map(({ session_id, hash, text, masking }) => {
    const ids = external.rows.filter((row) => row.session_id === session_id);
    return {
      session_id,
      hash,
      text: [text, ...ids.map((row) => searchable(masking.prose(row.external_id)))].join("\n"),
    };
  });
  const sql = `WITH incoming AS (
      SELECT r.* FROM json_to_recordset($1) AS r(session_id text, hash text, text text) JOIN sessions USING (session_id)),
    marked AS (
      UPDATE sessions s SET search_stale = s.head_hash <> decode(i.hash, 'hex') FROM incoming i WHERE s.session_id = i.session_id)
    INSERT INTO session_search (session_id, text) SELECT session_id, text FROM incoming
    ON CONFLICT (session_id) DO UPDATE SET text = excluded.text WHERE session_search.text <> excluded.text`;
  await client.query(sql, [JSON.stringify(whole)]);
}
