import {
  describeCount,
  describeErasure,
  type Retention,
  type RetentionChange,
} from "../../core/protocol/admin/data.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import { type Identity, SYSTEM } from "../caller.ts";
import { insertRows, inTransaction } from "../db/tables.ts";
import type { Runtime } from "../runtime.ts";
import { auditRow } from "../store/audit-log.ts";
import type { StoredSetting } from "../store/stored-settings.ts";
import { announceRemoval, REMOVAL_BATCH, remove, selectIds } from "./remove.ts";

const RETENTION: StoredSetting<Retention> = { name: "retention", initial: { days: null } };

// The lock passes over a session that is being flagged, and a flag that comes later finds no session.
const EXPIRED_SESSIONS = `SELECT session_id AS id FROM sessions WHERE ended_at < now() - make_interval(days => $1)
  ORDER BY ended_at LIMIT ${REMOVAL_BATCH} FOR UPDATE SKIP LOCKED`;
const EXPIRED_REVIEWS = `SELECT review_id AS id FROM reviews
  WHERE session_id IS NULL AND status = 'decided' AND decided_at < now() - make_interval(days => $1)
  ORDER BY decided_at LIMIT ${REMOVAL_BATCH} FOR UPDATE SKIP LOCKED`;

export function getRetention({ stored }: Runtime): Promise<Retention> {
  return stored.read(RETENTION);
}

export function setRetention(
  { stored }: Runtime,
  by: Identity,
  { days, expected }: RetentionChange,
): Promise<Retention> {
  const span = (kept: number | null): string => (kept === null ? "ever" : describeCount(kept, "day"));
  return stored.set(by, RETENTION, { days }, (before) => {
    refuseIfChanged(expected, before, { days });
    return before.days === days ? "" : `keep ended sessions for ${span(days)}, instead of for ${span(before.days)}`;
  });
}

/** Removes one batch, and answers whether there may be more. */
export async function removeExpired(runtime: Runtime): Promise<boolean> {
  const { days } = await getRetention(runtime);
  if (days === null) return false;
  const removal = await inTransaction(runtime.database.pool, async (client) => {
    const sessions = await selectIds(client, EXPIRED_SESSIONS, [days]);
    const reviews = await selectIds(client, EXPIRED_REVIEWS, [days]);
    if (sessions.length + reviews.length === 0) return undefined;
    await remove(client, { sessions, reviews });
    const counts = describeErasure({ sessions: sessions.length, unattached_reviews: reviews.length });
    const what = `remove ${counts} that ended more than ${describeCount(days, "day")} ago`;
    await insertRows(client, "audit_events", [auditRow(SYSTEM, { action: "data.expired", what })]);
    return { sessions, reviews };
  });
  if (removal) announceRemoval(runtime, removal);
  return removal !== undefined;
}
