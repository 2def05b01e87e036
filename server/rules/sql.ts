import type pg from "pg";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import type { EarlierHold, LeftToPeople } from "../../core/rules/deciding.ts";
import { parseStored } from "../store/history.ts";

/** An open review that a rule is about to decide. */
export interface Awaiting {
  session_id: string;
  review_id: string;
  rule: string;
}

/** The request that opened a review has this long to decide it. */
const ABANDONED_AFTER = "2 seconds";

export async function selectAbandoned(pool: pg.Pool, most: number): Promise<Awaiting[]> {
  const sql = `SELECT session_id, review_id, rule FROM reviews
    WHERE rule_outcome = 'pending' AND created_at < now() - interval '${ABANDONED_AFTER}' ORDER BY created_at LIMIT $1`;
  return (await pool.query<Awaiting>(sql, [most])).rows;
}

/** A trigger then announces it as opened. */
export async function leaveToPeople(
  pool: pg.Pool,
  reviewId: string,
  { outcome, message }: LeftToPeople,
): Promise<void> {
  const sql = "UPDATE reviews SET rule_outcome = $2, rule_note = $3 WHERE review_id = $1 AND rule_outcome = 'pending'";
  await pool.query(sql, [reviewId, outcome, message]);
}

/** False once the rule has had `cap` turns today, on all replicas together. */
export async function takeTurnOfDay(pool: pg.Pool, rule: string, cap: number): Promise<boolean> {
  const { rowCount } = await pool.query(
    `INSERT INTO rule_turns AS t (rule, day, taken) VALUES ($1, (now() AT TIME ZONE 'UTC')::date, 1)
     ON CONFLICT (rule) DO UPDATE SET day = excluded.day, taken = CASE WHEN t.day = excluded.day THEN t.taken + 1 ELSE 1 END
     WHERE t.day < excluded.day OR (t.day = excluded.day AND t.taken < $2)`,
    [rule, cap],
  );
  return rowCount === 1;
}

/** The session `$1`, and those that it was forked from. */
export const LINEAGE = `WITH RECURSIVE lineage(session_id) AS (
    SELECT $1::text COLLATE "C"
    UNION
    SELECT (field_of(e.body, 'forked_from')::json ->> 'session_id') COLLATE "C"
    FROM lineage JOIN entries e USING (session_id) WHERE e.seq = 0)`;

const EARLIER_HOLDS = `${LINEAGE}
  SELECT evidence, fate FROM reviews, LATERAL (SELECT CASE
      WHEN rule_outcome = 'decided' THEN CASE WHEN session_id = $1 AND kind = 'approval' AND seq >= $3 THEN 'ruled' END
      WHEN decision IS NULL THEN CASE WHEN session_id <> $1 THEN 'waits' END
      WHEN field_of(decision, 'action') <> '"approve"' THEN 'refused' END AS fate) AS known
  WHERE session_id = ANY (ARRAY(SELECT * FROM lineage)) AND kind = $2 AND fate IS NOT NULL`;

export async function selectEarlierHolds(
  pool: pg.Pool,
  sessionId: string,
  kind: string,
  lastRun: number,
): Promise<EarlierHold[]> {
  const { rows } = await pool.query<{ evidence: string; fate: EarlierHold["fate"] }>(EARLIER_HOLDS, [
    sessionId,
    kind,
    lastRun,
  ]);
  return rows.map(({ evidence, fate }) => ({ opening: parseStored<ReviewOpening>(evidence), fate }));
}
