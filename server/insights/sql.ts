import type pg from "pg";
import { TRACED_CAUSE } from "../../core/protocol/constants.ts";
import {
  FAILURE_KINDS,
  type Insights,
  MOST_DECISIONS,
  MOST_QUEUED,
  MOST_SERIES,
  QUEUE_AGE_HOURS,
  type Series,
} from "../../core/protocol/reviews/insights.ts";

export const IN_PIPELINE = "($1::text IS NULL OR pipeline = $1)";

/** A rule decides within milliseconds, which says nothing of how long people take. */
const BY_PEOPLE = "status = 'decided' AND rule_outcome IS DISTINCT FROM 'decided'";

/** The queue also names a cause after its oldest review. */
function oldestTitle(status: "open" | "decided"): string {
  return `(SELECT title FROM reviews r WHERE r.cause = largest.key AND status = '${status}' ORDER BY created_at, review_id LIMIT 1)`;
}

export const GROUPINGS = {
  stage: { key: "json_build_array(pipeline, agent)::text", name: "agent" },
  cause: {
    key: "cause",
    name: `coalesce(${oldestTitle("open")}, ${oldestTitle("decided")})`,
  },
};

export type SeriesRow = Omit<Series, "name" | "counts"> & { name: string | null; by_bucket: Record<string, number> };

/** The largest groups, then the rest as one row without a key. Buckets are numbered from 0. */
export async function selectFailureSeries(
  pool: pg.Pool,
  pipeline: string | null,
  buckets: Date[],
  by: keyof typeof GROUPINGS,
): Promise<SeriesRow[]> {
  const { key, name } = GROUPINGS[by];
  const sql = `WITH tallies AS (
      SELECT ${key} AS key, pipeline, agent, width_bucket(hour, $2::timestamptz[]) - 1 AS bucket, opened, open
      FROM review_tallies WHERE ${IN_PIPELINE} AND hour >= ($2::timestamptz[])[1] AND kind = ANY ($3)),
    largest AS (
      SELECT key, min(pipeline) AS pipeline, min(agent) AS agent FROM tallies
      GROUP BY key HAVING sum(opened) > 0 ORDER BY sum(opened) DESC, key LIMIT ${MOST_SERIES}),
    cells AS (
      SELECT largest.key, bucket, sum(opened) AS opened, sum(open) AS open
      FROM tallies LEFT JOIN largest USING (key) GROUP BY 1, 2),
    series AS (
      SELECT key, sum(opened)::integer AS total, sum(open)::integer AS open, json_object_agg(bucket, opened) AS by_bucket
      FROM cells GROUP BY key HAVING sum(opened) > 0)
    SELECT series.*, pipeline, ${name} AS name FROM series LEFT JOIN largest USING (key)
    ORDER BY series.key IS NULL, total DESC, series.key`;
  const starts = buckets.map((start) => start.toISOString());
  return (await pool.query<SeriesRow>(sql, [pipeline, starts, FAILURE_KINDS])).rows;
}

export interface QueueAgeRow {
  from_hours: number;
  count: number;
  oldest_at: Date;
}

/** Oldest first. */
export async function selectQueueAges(pool: pg.Pool, pipeline: string | null): Promise<QueueAgeRow[]> {
  const sql = `SELECT ($2::integer[])[width_bucket(hours, $2::integer[])] AS from_hours,
      count(*)::integer AS count, min(created_at) AS oldest_at
    FROM (
      SELECT created_at, greatest(0, floor(extract(epoch FROM now() - created_at) / 3600))::integer AS hours
      FROM reviews WHERE status = 'open' AND rule_outcome IS DISTINCT FROM 'pending' AND ${IN_PIPELINE}
      ORDER BY created_at LIMIT ${MOST_QUEUED}
    ) AS queued GROUP BY 1 ORDER BY 1 DESC`;
  return (await pool.query<QueueAgeRow>(sql, [pipeline, QUEUE_AGE_HOURS])).rows;
}

export type DecisionFigures = Omit<Insights["decisions"] & Insights["outcomes"], "sampled">;

/** Outcomes are those of the very failures that the series count: the ones that happened since `since`. */
export async function selectDecisionFigures(
  pool: pg.Pool,
  pipeline: string | null,
  since: Date,
): Promise<DecisionFigures> {
  const sql = `WITH decided AS MATERIALIZED (
      SELECT greatest(0, extract(epoch FROM decided_at - created_at) * 1000)::float8 AS waited_ms,
        CASE WHEN tallied_kind(kind, seq) <> ALL ($3) OR coalesce(happened_at, created_at) < $2 THEN NULL
          WHEN session_id IS NULL OR starts_with(cause, '${TRACED_CAUSE}') THEN 'rejected'
          WHEN EXISTS (
            SELECT FROM reviews later WHERE later.session_id = r.session_id AND later.seq > r.seq
              AND later.created_at >= r.decided_at AND later.kind = ANY ($3)) THEN 'failed_again'
          ELSE (SELECT status FROM sessions s WHERE s.session_id = r.session_id) END AS outcome
      FROM (
        SELECT session_id, seq, kind, cause, happened_at, created_at, decided_at FROM reviews
        WHERE ${BY_PEOPLE} AND decided_at >= $2 AND ${IN_PIPELINE} ORDER BY decided_at DESC LIMIT ${MOST_DECISIONS}
      ) AS r)
    SELECT count(*)::integer AS count,
      round(percentile_cont(0.5) WITHIN GROUP (ORDER BY waited_ms)) AS median_ms,
      round(percentile_cont(0.9) WITHIN GROUP (ORDER BY waited_ms)) AS p90_ms,
      count(*) FILTER (WHERE outcome = 'completed')::integer AS recovered,
      count(*) FILTER (WHERE outcome = 'failed_again')::integer AS failed_again,
      count(*) FILTER (WHERE outcome IN ('rejected', 'cancelled'))::integer AS rejected,
      count(*) FILTER (WHERE outcome IN ('running', 'waiting'))::integer AS running
    FROM decided`;
  return (await pool.query<DecisionFigures>(sql, [pipeline, since, FAILURE_KINDS])).rows[0] as DecisionFigures;
}

export type InTimeRow = Insights["in_time"]["by_team"][number];

/** Largest first. An escalated review counts for the team that had it when it fell due. */
export async function selectInTime(pool: pg.Pool, pipeline: string | null, since: Date): Promise<InTimeRow[]> {
  const facts = `CASE WHEN escalated_at IS NULL THEN team ELSE escalated_from END AS team, decided_at,
    least(escalate_at, due_at) AS due_at`;
  const sql = `SELECT team, count(*) FILTER (WHERE decided_at < due_at)::integer AS in_time,
      count(*) FILTER (WHERE decided_at >= due_at)::integer AS late,
      count(*) FILTER (WHERE decided_at IS NULL)::integer AS overdue
    FROM (
      (SELECT ${facts} FROM reviews WHERE ${BY_PEOPLE} AND due_at IS NOT NULL AND decided_at >= $2 AND ${IN_PIPELINE}
        ORDER BY decided_at DESC LIMIT ${MOST_DECISIONS})
      UNION ALL
      (SELECT ${facts} FROM reviews WHERE status = 'open' AND due_at IS NOT NULL AND least(escalate_at, due_at) <= now()
        AND ${IN_PIPELINE} LIMIT ${MOST_QUEUED})
    ) AS timed GROUP BY team ORDER BY count(*) DESC, team`;
  return (await pool.query<InTimeRow>(sql, [pipeline, since])).rows;
}
