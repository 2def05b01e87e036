import type pg from "pg";
import { stringifyJson } from "../../core/json/text.ts";
import type { SessionState } from "../../core/session/state.ts";
import { UNKNOWN } from "../../core/traces/record.ts";

export interface TraceRow {
  trace_id: string;
  session_id: string;
  pipeline: string | null;
  ended_at: Date | null;
}

const COLUMNS = "trace_id, session_id, pipeline, ended_at";

export async function selectTraces(pool: pg.Pool, ids: string[]): Promise<Map<string, TraceRow>> {
  const { rows } = await pool.query<TraceRow>(`SELECT ${COLUMNS} FROM traces WHERE trace_id = ANY ($1)`, [ids]);
  return new Map(rows.map((row) => [row.trace_id, row]));
}

/** Gives the row that stands, which is another replica's if that was sooner. An end that is given is kept either way. */
export async function claimTrace(
  pool: pg.Pool,
  { trace_id, session_id, pipeline, ended_at }: TraceRow,
): Promise<TraceRow> {
  const sql = `INSERT INTO traces (${COLUMNS}, claimed_at) VALUES ($1, $2, $3, $4, now())
    ON CONFLICT (trace_id) DO UPDATE SET ended_at = coalesce(traces.ended_at, excluded.ended_at) RETURNING ${COLUMNS}`;
  return (await pool.query<TraceRow>(sql, [trace_id, session_id, pipeline, ended_at])).rows[0] as TraceRow;
}

/** For a claim whose session id was taken by a session of another sort before it could start. */
export async function moveTrace(
  pool: pg.Pool,
  { trace_id, session_id }: TraceRow,
  to: string,
): Promise<TraceRow | undefined> {
  const sql = `UPDATE traces SET session_id = CASE session_id WHEN $2 THEN $3 ELSE session_id END
    WHERE trace_id = $1 RETURNING ${COLUMNS}`;
  return (await pool.query<TraceRow>(sql, [trace_id, session_id, to])).rows[0];
}

const SWEPT_AT_ONCE = 5000;

/** Forgets the traces that have come to no session within a day. True asks for the next batch. */
export async function sweepTraces(pool: pg.Pool): Promise<boolean> {
  const sql = `WITH old AS (
      SELECT trace_id, EXISTS (SELECT FROM sessions s WHERE s.session_id = t.session_id) AS started FROM traces t
      WHERE claimed_at < now() - interval '1 day' LIMIT ${SWEPT_AT_ONCE}),
    kept AS (UPDATE traces SET claimed_at = NULL WHERE trace_id IN (SELECT trace_id FROM old WHERE started)),
    gone AS (DELETE FROM traces WHERE trace_id IN (SELECT trace_id FROM old WHERE NOT started))
    SELECT FROM old`;
  return (await pool.query(sql)).rowCount === SWEPT_AT_ONCE;
}

/** A commit writes these columns only as it starts a session. A user who is named is never replaced. */
export async function storeUserContext(pool: pg.Pool, { session_id, user_context }: SessionState): Promise<void> {
  const sql = `UPDATE sessions SET user_id = $2, user_context = $3
    WHERE session_id = $1 AND user_context <> $3 AND user_id IN ($2, $4)`;
  await pool.query(sql, [session_id, user_context.user_id, stringifyJson(user_context), UNKNOWN]);
}
