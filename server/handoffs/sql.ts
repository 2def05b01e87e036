import type pg from "pg";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";

/** What the row of a review without a session holds as its evidence. */
export interface KeptHandoff extends ReviewOpening {
  /** Of the request that brought it, where that had an idempotency key. */
  request_hash?: string;
  /** Of the key and the request that dismissed it. */
  dismissal_hash?: string;
}

/**
 * A bounded number of unfinished sessions: the one with this id, this user's newest, and of those that had started
 * when the object arrived, the ones that were active closest to that time. Each arm reads an index.
 */
export async function selectUnfinished(
  pool: pg.Pool,
  arrivedAt: string,
  sessionId: string | undefined,
  userId: string | undefined,
): Promise<string[]> {
  const newest = (status: string): string => `(SELECT session_id, updated_at FROM sessions
    WHERE status = '${status}' AND created_at <= $1::timestamptz + interval '10 minutes' ORDER BY created_at DESC LIMIT 1000)`;
  const sql = `(SELECT session_id FROM (${newest("running")} UNION ALL ${newest("waiting")}) recent
      ORDER BY abs(extract(epoch FROM updated_at - $1::timestamptz)) LIMIT 60)
    UNION (SELECT session_id FROM sessions WHERE session_id = $2)
    UNION (SELECT session_id FROM (
        SELECT session_id, status FROM sessions WHERE user_id = $3 ORDER BY created_at DESC LIMIT 200) own
      WHERE status IN ('running', 'waiting') LIMIT 20)`;
  const { rows } = await pool.query<{ session_id: string }>(sql, [arrivedAt, sessionId ?? null, userId ?? null]);
  return rows.map((row) => row.session_id);
}
