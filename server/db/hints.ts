import type pg from "pg";

export const HINT_CHANNEL = "holdshort_changes";

export async function sendHint(pool: pg.Pool, payload: string): Promise<void> {
  await pool.query("SELECT pg_notify($1, $2)::text", [HINT_CHANNEL, payload]);
}

export async function selectStillWaiting(pool: pg.Pool, sessionIds: string[]): Promise<Set<string>> {
  const sql = "SELECT session_id FROM sessions WHERE session_id = ANY ($1::text[]) AND status = 'waiting'";
  return new Set((await pool.query<{ session_id: string }>(sql, [sessionIds])).rows.map((row) => row.session_id));
}

export async function ping(pool: pg.Pool): Promise<void> {
  await pool.query("SELECT 1");
}
