import type pg from "pg";

/** An agent that has been silent for this long has stopped generating. */
const LIFETIME = "interval '10 minutes'";

export interface DraftRow {
  agent: string;
  output: string;
  updated_at: Date;
}

export async function upsertDraft(pool: pg.Pool, sessionId: string, agent: string, output: string): Promise<void> {
  const sql = `INSERT INTO drafts (session_id, agent, output, updated_at)
    SELECT session_id, $2, $3, now() FROM sessions WHERE session_id = $1 FOR KEY SHARE
    ON CONFLICT (session_id) DO UPDATE SET agent = $2, output = $3, updated_at = now()`;
  await pool.query(sql, [sessionId, agent, output]);
}

export async function selectDraft(pool: pg.Pool, sessionId: string): Promise<DraftRow | undefined> {
  const sql = `SELECT agent, output, updated_at FROM drafts WHERE session_id = $1 AND updated_at > now() - ${LIFETIME}`;
  return (await pool.query<DraftRow>(sql, [sessionId])).rows[0];
}

export async function deleteDraft(pool: pg.Pool, sessionId: string): Promise<void> {
  await pool.query("DELETE FROM drafts WHERE session_id = $1", [sessionId]);
}

export async function sweepDrafts(pool: pg.Pool): Promise<void> {
  await pool.query(`DELETE FROM drafts WHERE updated_at <= now() - ${LIFETIME}`);
}
