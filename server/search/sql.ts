import type pg from "pg";

/** Sessions whose search text is behind their head, and that have not changed since `quietSince`. */
export async function selectUnindexed(pool: pg.Pool, quietSince: Date, most: number): Promise<string[]> {
  const sql = "SELECT session_id FROM sessions WHERE search_stale AND updated_at <= $1 LIMIT $2";
  return (await pool.query<{ session_id: string }>(sql, [quietSince, most])).rows.map((row) => row.session_id);
}

export interface SearchRow {
  session_id: string;
  hash: string;
  text: string;
}

/** A session that has moved on since its text was made stays marked for the next round. */
export async function storeSearchText(client: pg.ClientBase, rows: SearchRow[]): Promise<void> {
  const sql = `WITH incoming AS (
      SELECT r.* FROM json_to_recordset($1) AS r(session_id text, hash text, text text)
      JOIN sessions s USING (session_id) ORDER BY s.session_id FOR NO KEY UPDATE OF s),
    marked AS (
      UPDATE sessions s SET search_stale = s.head_hash <> decode(i.hash, 'hex') FROM incoming i WHERE s.session_id = i.session_id)
    INSERT INTO session_search (session_id, text) SELECT session_id, concat_ws(E'\\n', text,
      (SELECT string_agg(lower(external_id COLLATE "default"), E'\\n') FROM external_ids x WHERE x.session_id = incoming.session_id)) FROM incoming
    ON CONFLICT (session_id) DO UPDATE SET text = excluded.text WHERE session_search.text <> excluded.text`;
  await client.query(sql, [JSON.stringify(rows)]);
}
