import type pg from "pg";
import { MOST_COUNTED, RATE_SAMPLE } from "../../core/protocol/pipeline-overview.ts";
import { ifSmall } from "../db/paging.ts";

// Each query takes a bounded stretch of an index first and filters afterwards, so none grows with history.

export interface LatestVersionRow {
  name: string;
  version: string;
  /** Null where it is large. */
  definition: string | null;
  created_at: Date;
  versions: number;
}

export async function selectLatestVersions(
  pool: pg.Pool,
  after: string,
  most: number,
  within?: string[],
): Promise<LatestVersionRow[]> {
  const sql = `SELECT name, latest.*, versions
    FROM (SELECT name, count(*)::integer AS versions FROM pipeline_versions WHERE name > $1
      AND ($3::text[] IS NULL OR name = ANY($3)) GROUP BY name ORDER BY name LIMIT $2) named,
    LATERAL (SELECT version, ${ifSmall("definition")} AS definition, created_at FROM pipeline_versions p WHERE p.name = named.name
      ORDER BY created_at DESC, version DESC LIMIT 1) latest
    ORDER BY name`;
  return (await pool.query<LatestVersionRow>(sql, [after, most, within ?? null])).rows;
}

/** Sessions that stand at the same place. */
export interface StandingRow {
  pipeline: string | null;
  version: string;
  status: "running" | "waiting";
  next: string[];
  /** Those of `next` that no review holds. */
  ready: string[];
  sessions: number;
}

const STANDING = `pipeline, pipeline_version AS version, status, next,
  ARRAY(SELECT jsonb_object_keys(ready)) AS ready, count(*)::integer AS sessions`;

export async function selectUnfinished(pool: pg.Pool): Promise<{ rows: StandingRow[]; capped: boolean }> {
  const newest = (status: StandingRow["status"]): string =>
    `(SELECT pipeline, pipeline_version, status, next, ready FROM sessions
      WHERE status = '${status}' ORDER BY created_at DESC LIMIT $1)`;
  const sql = `SELECT ${STANDING} FROM (${newest("running")} UNION ALL ${newest("waiting")}) s GROUP BY 1, 2, 3, 4, 5`;
  const { rows } = await pool.query<StandingRow>(sql, [MOST_COUNTED]);
  const totals = { running: 0, waiting: 0 };
  for (const { status, sessions } of rows) totals[status] += sessions;
  return { rows, capped: Math.max(totals.running, totals.waiting) >= MOST_COUNTED };
}

export interface HeldRow extends Pick<StandingRow, "next" | "ready" | "sessions"> {
  /** Those whom its open reviews are about. A flag is about the whole session. */
  agents: string[];
}

export async function selectHeld(pool: pg.Pool, pipeline: string, version: string): Promise<HeldRow[]> {
  const sql = `SELECT next, ARRAY(SELECT jsonb_object_keys(ready)) AS ready,
      ARRAY(SELECT agent FROM reviews r WHERE r.session_id = s.session_id AND r.status || '' = 'open'
        AND kind <> 'flagged' AND agent IS NOT NULL) AS agents, count(*)::integer AS sessions
    FROM (SELECT session_id, pipeline, pipeline_version, next, ready FROM sessions
      WHERE status = 'waiting' ORDER BY created_at DESC LIMIT $3) s
    WHERE pipeline = $1 AND pipeline_version = $2 GROUP BY 1, 2, 3`;
  return (await pool.query<HeldRow>(sql, [pipeline, version, MOST_COUNTED])).rows;
}

/** The oldest of each pipeline, because those are the ones that nobody takes. */
export async function selectRunnable(pool: pg.Pool, pipelines: string[]): Promise<StandingRow[]> {
  if (pipelines.length === 0) return [];
  const sql = `SELECT ${STANDING} FROM unnest($1::text[]) AS named, LATERAL (
      SELECT pipeline, pipeline_version, status, next, ready FROM sessions
      WHERE runnable AND pipeline = named ORDER BY created_at LIMIT $2) s
    GROUP BY 1, 2, 3, 4, 5 ORDER BY 2`;
  return (await pool.query<StandingRow>(sql, [pipelines, MOST_COUNTED])).rows;
}

const STEPS_SQL = `WITH sample AS (
    SELECT session_id, seq FROM (SELECT session_id, seq, pipeline_version, created_at FROM sessions
      WHERE pipeline = $1 ORDER BY created_at DESC LIMIT $3) recent
    WHERE pipeline_version = $2 ORDER BY created_at DESC LIMIT $4),
  tallies AS (
    SELECT coalesce(passed_by, failed_by, skipped_by) AS actor, count(*)::integer AS steps, count(failed_by)::integer AS failed
    FROM sample, LATERAL (SELECT passed_by, failed_by, skipped_by FROM entries e
      WHERE e.session_id = sample.session_id AND e.seq > sample.seq - $5 AND kind = 'step' OFFSET 0) step
    GROUP BY 1)
  SELECT * FROM (SELECT count(*)::integer AS sampled FROM sample) size LEFT JOIN tallies ON true`;

export interface StepTally {
  steps: number;
  failed: number;
}

export async function selectStepTallies(
  pool: pg.Pool,
  pipeline: string,
  version: string,
): Promise<{ sampled: number; byAgent: Map<string, StepTally> }> {
  const values = [pipeline, version, RATE_SAMPLE.among, RATE_SAMPLE.sessions, RATE_SAMPLE.entries];
  const { rows } = await pool.query<StepTally & { sampled: number; actor: string | null }>(STEPS_SQL, values);
  const byAgent = new Map<string, StepTally>();
  for (const { actor, steps, failed } of rows) if (actor) byAgent.set(actor, { steps, failed });
  return { sampled: rows[0]?.sampled ?? 0, byAgent };
}
