import {
  describeCount,
  describeErasure,
  type Retention,
  type RetentionChange,
} from "../../core/protocol/admin/data.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import { type Identity, SYSTEM } from "../caller.ts";
import { insertRows } from "../db/tables.ts";
import { remask } from "../masking/remask.ts";
import { storeUnderRules } from "../masking/rule-changes.ts";
import type { Runtime } from "../runtime.ts";
import { auditRow } from "../store/audit-log.ts";
import type { StoredSetting } from "../store/stored-settings.ts";
import { announceRemoval, REMOVAL_BATCH, type Removal, remove, selectIds } from "./remove.ts";

const RETENTION: StoredSetting<Retention> = { name: "retention", initial: { days: null } };

const SESSIONS = "SELECT session_id AS id FROM sessions WHERE ended_at < now() - make_interval(days => $1)";
const REVIEWS = `SELECT review_id AS id FROM reviews
  WHERE session_id IS NULL AND status = 'decided' AND decided_at < now() - make_interval(days => $1)`;
// The lock passes over a session that is being flagged, and a flag that comes later finds no session.
const LOCKED = "= ANY ($2) FOR UPDATE SKIP LOCKED";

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
  const { pool } = runtime.database;
  const expired = {
    sessions: await selectIds(pool, `${SESSIONS} ORDER BY ended_at LIMIT ${REMOVAL_BATCH}`, [days]),
    reviews: await selectIds(pool, `${REVIEWS} ORDER BY decided_at LIMIT ${REMOVAL_BATCH}`, [days]),
  };
  if (expired.sessions.length + expired.reviews.length === 0) return false;
  // This is the last chance to tell which words of the audit log and of fixes are their secrets.
  const { version } = await runtime.vaults.rules();
  await remask(runtime, expired, "notes");
  let removal: Removal | undefined;
  const isInTime = await storeUnderRules(pool, version, async (client) => {
    const sessions = await selectIds(client, `${SESSIONS} AND session_id ${LOCKED}`, [days, expired.sessions]);
    const reviews = await selectIds(client, `${REVIEWS} AND review_id ${LOCKED}`, [days, expired.reviews]);
    if (sessions.length + reviews.length === 0) return;
    await remove(client, { sessions, reviews });
    const counts = describeErasure({ sessions: sessions.length, unattached_reviews: reviews.length });
    const what = `remove ${counts} that ended more than ${describeCount(days, "day")} ago`;
    await insertRows(client, "audit_events", [auditRow(SYSTEM, { action: "data.expired", what })]);
    removal = { sessions, reviews };
  });
  if (removal) announceRemoval(runtime, removal);
  return removal !== undefined || !isInTime;
}
