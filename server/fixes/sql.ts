import type pg from "pg";
import { TRACED_CAUSE } from "../../core/protocol/constants.ts";
import type { FixCounts, Recovery } from "../../core/protocol/reviews/fix.ts";
import type { SessionStatus } from "../../core/protocol/session.ts";
import type { Fix } from "../db/generated/client.ts";
import { ifSmall } from "../db/paging.ts";
import { STANDING_FIRST_APPROVALS } from "../four-eyes/sql.ts";
import type { AuditRow } from "../store/audit-log.ts";
import { inTeam } from "../teams/sql.ts";

/** The reviews that a fix is for: those named, or else all that are open with its cause. */
export interface Targets {
  cause: string;
  review_ids?: string[];
  team?: string;
}

function fromTargets(team: string): string {
  return `FROM reviews r WHERE r.cause = $1 AND (CASE WHEN $2::text[] IS NULL
    THEN r.status = 'open' AND (${team}::text IS NULL OR ${inTeam(team)}) ELSE r.review_id = ANY ($2) END)`;
}

export interface TargetRow {
  review_id: string;
  session_id: string | null;
  /** Null once the claim has expired. */
  claimed_by: string | null;
  total: number;
}

export async function selectTargets(
  pool: pg.Pool,
  { cause, review_ids, team }: Targets,
  most: number,
): Promise<TargetRow[]> {
  const sql = `SELECT review_id, session_id, CASE WHEN claimed_until > now() THEN claimed_by END AS claimed_by,
    count(*) OVER ()::integer AS total ${fromTargets("$3")} ORDER BY review_id LIMIT ${most}`;
  return (await pool.query(sql, [cause, review_ids ?? null, team ?? null])).rows;
}

/**
 * The fix and its list of work, together. Does nothing if a fix has that id. With `bindsAll`, a review that has no
 * expected seq gets its session's seq as it is now.
 */
export async function insertFix(
  pool: pg.Pool,
  fix: Omit<Fix, "created_at" | "reason">,
  targets: Targets,
  { expectedSeqs, bindsAll }: { expectedSeqs: Record<string, number>; bindsAll: boolean },
  record: AuditRow,
): Promise<void> {
  const sql = `WITH fix AS (
      INSERT INTO fixes (fix_id, cause, title, pipeline, repair, request_hash, actor, status, created_at, actor_id)
      VALUES ($3, $1, $4, $5, $6, $7, $8, $9, now(), $11) ON CONFLICT DO NOTHING RETURNING fix_id),
    audited AS (
      INSERT INTO audit_events SELECT a.* FROM json_populate_record(NULL::audit_events, $12) AS a, fix)
    INSERT INTO fix_items (fix_id, review_id, session_id, expected_seq)
    SELECT $3, r.review_id, r.session_id, coalesce(($10::jsonb ->> r.review_id)::integer,
      (SELECT seq FROM sessions s WHERE $13::boolean AND s.session_id = r.session_id))
    ${fromTargets("$14")} AND EXISTS (SELECT FROM fix)`;
  const { fix_id, title, pipeline, repair, request_hash, actor, status } = fix;
  await pool.query(sql, [
    targets.cause,
    targets.review_ids ?? null,
    fix_id,
    title,
    pipeline,
    repair,
    request_hash,
    actor,
    status,
    JSON.stringify(expectedSeqs),
    fix.actor_id,
    JSON.stringify(record),
    bindsAll,
    targets.team ?? null,
  ]);
}

export interface RefusedItem {
  review_id: string;
  detail: string;
  approval_id?: string;
}

/** An item that is applied is settled by its decision's own commit, on whichever replica that was. */
export async function refuseItems(pool: pg.Pool, fixId: string, items: RefusedItem[]): Promise<void> {
  const sql = `UPDATE fix_items i SET outcome = 'refused', detail = r.detail, approval_id = r.approval_id
    FROM json_to_recordset($2) AS r(review_id text, detail text, approval_id text)
    WHERE i.fix_id = $1 AND i.review_id = r.review_id AND i.outcome = 'queued'`;
  await pool.query(sql, [fixId, JSON.stringify(items)]);
}

const STANDING_APPROVAL = `(SELECT a.approval_id FROM ${STANDING_FIRST_APPROVALS} AND a.approval_id = i.approval_id)`;
const LAPSED = JSON.stringify({
  errors: [{ path: "", message: "Its approval lapsed, or was taken back, without a second person confirming it." }],
});

// Where the stage that had stopped must itself run again, only its passing counts: its own gate or question does not.
const REACHED_NEXT_HOLD = `EXISTS (SELECT FROM reviews r WHERE r.session_id = i.session_id AND r.seq >= i.applied_seq
    AND r.kind IN ('approval', 'question'))
  AND NOT EXISTS (SELECT FROM reviews r WHERE r.review_id = i.review_id AND r.agent = ANY (i.awaited))`;

// Worked out from the sessions at each reading, so a report can never be out of date or more hopeful than the facts.
const RECOVERY = `CASE
  WHEN i.outcome <> 'applied' THEN NULL
  WHEN EXISTS (SELECT FROM reviews r WHERE r.review_id = i.review_id AND starts_with(r.cause, '${TRACED_CAUSE}')) THEN 'ended'
  WHEN EXISTS (SELECT FROM reviews r WHERE r.session_id = i.session_id AND r.seq >= i.applied_seq
    AND r.kind IN ('failed_step', 'broken_handoff', 'stalled', 'merge_conflict')) THEN 'failed_again'
  WHEN s.status = 'completed' THEN 'recovered'
  WHEN s.status IS NULL OR s.status IN ('rejected', 'cancelled') THEN 'ended'
  WHEN (SELECT count(DISTINCT e.passed_by) FROM entries e
    WHERE e.session_id = i.session_id AND e.seq > i.applied_seq AND e.seq <= i.applied_seq + 1000
      AND (cardinality(i.awaited) = 0 OR e.passed_by = ANY (i.awaited))) >= greatest(cardinality(i.awaited), 1) THEN 'recovered'
  WHEN ${REACHED_NEXT_HOLD} THEN 'recovered'
  ELSE 'running' END`;

const ITEMS = "FROM fix_items i LEFT JOIN sessions s USING (session_id) WHERE i.fix_id = $1";

export interface ItemRow {
  review_id: string;
  session_id: string | null;
  outcome: "queued" | "applied" | "refused";
  detail: string | null;
  /** Its detail has been left out for its size. */
  is_large: boolean;
  /** Only while it waits for a second person. */
  approval_id: string | null;
  recovery: Recovery | null;
  session_status: SessionStatus | null;
}

export async function selectItems(pool: pg.Pool, fixId: string, after: string, most: number): Promise<ItemRow[]> {
  const sql = `SELECT i.review_id, i.session_id, i.outcome, ${RECOVERY} AS recovery, s.status AS session_status,
      ${STANDING_APPROVAL} AS approval_id,
      CASE WHEN i.approval_id IS NOT NULL AND ${STANDING_APPROVAL} IS NULL THEN $4 ELSE ${ifSmall("i.detail")} END AS detail,
      i.detail IS NOT NULL AND ${ifSmall("i.detail")} IS NULL
        AND (i.approval_id IS NULL OR ${STANDING_APPROVAL} IS NOT NULL) AS is_large
    ${ITEMS} AND i.review_id > $2 ORDER BY i.review_id LIMIT $3`;
  return (await pool.query<ItemRow>(sql, [fixId, after, most, LAPSED])).rows;
}

export async function selectFixCounts(pool: pg.Pool, fixId: string): Promise<FixCounts> {
  const sql = `SELECT i.outcome, ${RECOVERY} AS recovery, count(*)::integer AS count,
    count(*) FILTER (WHERE s.status = 'waiting')::integer AS waiting,
    count(${STANDING_APPROVAL})::integer AS first_approved ${ITEMS} GROUP BY 1, 2`;
  const counts: FixCounts = {
    total: 0,
    queued: 0,
    refused: 0,
    applied: 0,
    recovered: 0,
    failed_again: 0,
    running: 0,
    ended: 0,
  };
  const { rows } = await pool.query<ItemRow & { count: number; waiting: number; first_approved: number }>(sql, [fixId]);
  for (const { outcome, recovery, count, waiting, first_approved } of rows) {
    if (first_approved > 0) counts.first_approved = first_approved;
    if (waiting > 0 && recovery === "recovered") counts.waiting = waiting;
    if (waiting > 0 && recovery === "running") counts.held = waiting;
    counts.total += count;
    counts[outcome] += count;
    if (recovery) counts[recovery] += count;
  }
  return counts;
}

/** Marks a fix done, unless work was added to it in the meantime. */
export async function finishFix(pool: pg.Pool, fixId: string): Promise<void> {
  const sql = `UPDATE fixes SET status = 'done' WHERE fix_id = $1 AND status IN ('trying', 'running')
    AND NOT EXISTS (SELECT FROM fix_items WHERE fix_id = $1 AND outcome = 'queued')`;
  await pool.query(sql, [fixId]);
}

/**
 * Queues new reviews for a saved fix that applies by itself, up to its cap. It takes a session only once, so a
 * fix that does not work cannot loop. Call it with the saved fix's row locked, or two replicas would each fill the cap.
 */
export const QUEUE_AUTOMATIC_SQL = `WITH queued AS (
    INSERT INTO fix_items (fix_id, review_id, session_id)
    SELECT $1, r.review_id, r.session_id FROM reviews r
    WHERE r.cause = $2 AND r.status = 'open' AND r.session_id IS NOT NULL AND NOT r.reserved
      AND (r.claimed_until IS NULL OR r.claimed_until <= now())
      AND NOT EXISTS (SELECT FROM fix_items i WHERE i.fix_id = $1 AND i.session_id = r.session_id)
    ORDER BY r.created_at
    LIMIT greatest(0, least(500, $3::integer - (SELECT count(*) FROM fix_items
      WHERE fix_id = $1 AND outcome <> 'refused' AND created_at > now() - interval '24 hours')))
    RETURNING 1)
  UPDATE fixes SET status = 'running' WHERE fix_id = $1 AND status = 'done'
    AND (EXISTS (SELECT FROM queued) OR EXISTS (SELECT FROM fix_items WHERE fix_id = $1 AND outcome = 'queued'))`;
