import type pg from "pg";
import { type Cause, type CauseQuery, TREND_HOURS } from "../../core/protocol/reviews/fix.ts";
import type { ReviewKind } from "../../core/protocol/reviews/review.ts";
import { ifSmall } from "../db/paging.ts";
import { inTeam } from "../teams/sql.ts";

export type CauseRow = Omit<Cause, "oldest_at" | "trend"> & {
  rank: number;
  oldest_at: Date;
  opened_by_age: Record<string, number> | null;
};

// With `=` the planner may walk every review by age; ANY leaves the index by cause as the only one in this order.
const causesSql = (
  tallies: string,
  only: string,
): string => `SELECT c.cause, c.count, c.rank, oldest.title, oldest.pipeline, oldest.agent, oldest.kind,
    oldest.created_at AS oldest_at,
    (SELECT json_object_agg(age, opened) FROM (
      SELECT floor(extract(epoch FROM now() - hour) / 3600)::integer AS age, sum(opened)::integer AS opened
      FROM review_tallies t WHERE t.cause = c.cause AND hour > now() - interval '${TREND_HOURS} hours' GROUP BY 1
    ) AS hours) AS opened_by_age,
    (SELECT count(*)::integer FROM saved_fixes s WHERE s.cause = c.cause) AS saved_fixes
  FROM (
    SELECT * FROM (
      SELECT cause, sum(open)::integer AS count, sum(open)::integer - CASE WHEN $5::timestamptz IS NULL THEN 0 ELSE
        (SELECT count(*)::integer FROM reviews r WHERE r.cause = t.cause AND status = 'open' AND created_at >= $5${only}) END AS rank
      FROM ${tallies} t WHERE open <> 0 AND ($1::text IS NULL OR pipeline = $1) GROUP BY cause HAVING sum(open) > 0
    ) AS ranked
    WHERE $3::integer IS NULL OR rank < $3 OR (rank = $3 AND cause > $4::text)
    ORDER BY rank DESC, cause LIMIT $2
  ) AS c, LATERAL (
    SELECT title, pipeline, agent, kind, created_at FROM reviews r
    WHERE r.cause = ANY(ARRAY[c.cause]) AND status = 'open'${only} ORDER BY r.cause, created_at, review_id LIMIT 1
  ) AS oldest
  ORDER BY c.rank DESC, c.cause`;

export const CAUSES_SQL = causesSql("review_tallies", "");

// No tallies are kept by team, so this counts the team's open reviews.
const OF_TEAM = ` AND ${inTeam("$6")} AND rule_outcome IS DISTINCT FROM 'pending'`;
const TEAM_CAUSES_SQL = causesSql(
  `(SELECT cause, pipeline, 1 AS open FROM reviews WHERE status = 'open'${OF_TEAM})`,
  OF_TEAM,
);

/** A rank leaves out reviews that opened since the listing began, so a cause that grows cannot jump behind the cursor. */
export type CausePlace = [rank: number, cause: string, began: string];

export async function selectCauses(
  pool: pg.Pool,
  { pipeline, team }: CauseQuery,
  most: number,
  after: CausePlace | undefined,
): Promise<CauseRow[]> {
  const values = [pipeline ?? null, most, ...(after ?? [null, null, null])];
  const asked =
    team === undefined ? { text: CAUSES_SQL, values } : { text: TEAM_CAUSES_SQL, values: [...values, team] };
  return (await pool.query<CauseRow>(asked)).rows;
}

/** One review of each of these causes that still has any. */
/** Its evidence is null where it is large. */
type ExampleRow = { cause: string; review_id: string; kind: ReviewKind; evidence: string | null };

export async function selectExamples(pool: pg.Pool, causes: string[]): Promise<ExampleRow[]> {
  const sql = `SELECT c.cause, example.* FROM unnest($1::text[]) AS c(cause),
    LATERAL (SELECT review_id, kind, ${ifSmall("evidence")} AS evidence FROM reviews r WHERE r.cause = c.cause LIMIT 1) AS example`;
  return (await pool.query(sql, [causes])).rows;
}

const FOLD_BATCH = 5000;

/** Folds recent changes into the counts. Readers add up both tables, so they get the same before and after. */
export async function foldReviewCounts(pool: pg.Pool): Promise<boolean> {
  const sql = `WITH moved AS (
      DELETE FROM review_count_changes WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM review_count_changes LIMIT ${FOLD_BATCH} FOR UPDATE SKIP LOCKED)) RETURNING *),
    folded AS (
      INSERT INTO review_counts
      SELECT cause, hour, pipeline, agent, kind, sum(opened), sum(open) FROM moved
      GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5
      ON CONFLICT ON CONSTRAINT review_counts_once DO UPDATE
      SET opened = review_counts.opened + excluded.opened, open = review_counts.open + excluded.open)
    SELECT count(*)::integer AS moved FROM moved`;
  return (await pool.query<{ moved: number }>(sql)).rows[0]?.moved === FOLD_BATCH;
}
