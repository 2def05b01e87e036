import type pg from "pg";

const SWEEP_BATCH = 1000;

/** What an idempotency key is bound to, outside any session. */
export interface KeyedRequest {
  request_key: string;
  request_hash: string;
}

export interface KeptAnswer {
  request_hash: string;
  reply: string;
}

export async function selectKeptAnswer(pool: pg.Pool, requestKey: string): Promise<KeptAnswer | undefined> {
  const sql = "SELECT request_hash, reply FROM kept_answers WHERE request_key = $1";
  return (await pool.query<KeptAnswer>(sql, [requestKey])).rows[0];
}

export async function keepAnswer(pool: pg.Pool, request: KeyedRequest, reply: string): Promise<void> {
  const sql = "INSERT INTO kept_answers (request_key, request_hash, reply) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
  await pool.query(sql, [request.request_key, request.request_hash, reply]);
}

export async function sweepKeptAnswers(pool: pg.Pool): Promise<boolean> {
  const sql = `DELETE FROM kept_answers WHERE request_key IN (
    SELECT request_key FROM kept_answers WHERE created_at < now() - interval '24 hours' LIMIT ${SWEEP_BATCH})`;
  return (await pool.query(sql)).rowCount === SWEEP_BATCH;
}

/** For an erasure: any of them may quote the user's data. */
export async function deleteKeptAnswers(client: pg.ClientBase): Promise<void> {
  await client.query("DELETE FROM kept_answers");
}

/** For a change of the masking rules: a title may quote a session that its answer does not name. True if more are left. */
export async function deleteAnswersWithTitles(pool: pg.Pool): Promise<boolean> {
  const sql = `DELETE FROM kept_answers WHERE request_key IN (
    SELECT request_key FROM kept_answers WHERE strpos(reply, '"title":') > 0 LIMIT ${SWEEP_BATCH})`;
  return (await pool.query(sql)).rowCount === SWEEP_BATCH;
}
