import { SYSTEM } from "../caller.ts";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";

const BATCH = 100;

// One statement, whose trigger fills the outbox. It clears escalate_to, so no replica or restart can do it again.
// A gate whose own deadline has passed is about to be decided. An assignee would keep the new team from taking it.
const ESCALATE = `WITH due AS MATERIALIZED (
    SELECT review_id, assigned_to FROM reviews
    WHERE status = 'open' AND escalate_to IS NOT NULL AND coalesce(escalate_at, due_at) <= now()
      AND (default_action IS NULL OR due_at > now()) AND rule_outcome IS DISTINCT FROM 'pending'
    ORDER BY coalesce(escalate_at, due_at) LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED),
  moved AS (
    UPDATE reviews r SET team = escalate_to, escalated_from = nullif(team, escalate_to), escalated_at = now(),
      escalate_to = NULL, assigned_to = NULL
    FROM due WHERE r.review_id = due.review_id
    RETURNING r.review_id, session_id, pipeline, team, escalated_from, due.assigned_to)
  INSERT INTO audit_events (audit_id, at, actor, actor_id, action, session_id, review_id, pipeline, what)
  SELECT ($1::text[])[row_number() OVER ()], now(), $2, $3, 'review.escalated', session_id, review_id, pipeline,
    concat('escalate', ' from ' || escalated_from, ' to ', team, ', no longer assigned to ' || assigned_to)
  FROM moved`;

/** Passes overdue reviews on to their next team. Returns whether more may be left. */
export async function escalateOverdue({ database, changes }: Runtime): Promise<boolean> {
  const auditIds = Array.from({ length: BATCH }, () => newId("aud"));
  const { rowCount } = await database.pool.query(ESCALATE, [auditIds, SYSTEM.actor, SYSTEM.id]);
  if (rowCount) changes.announce({ reviews: true });
  return rowCount === BATCH;
}
