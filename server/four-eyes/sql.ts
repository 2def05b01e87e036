import { ROLES_FOR } from "../../core/protocol/access.ts";
import type { Identity } from "../caller.ts";
import type { FirstApproval, Prisma } from "../db/generated/client.ts";
import { audit } from "../store/audit-log.ts";

const MAY_DECIDE = `role IN (${ROLES_FOR.operate.map((role) => `'${role}'`).join(", ")})`;

// A name that was given without sign-in proves nothing once there are accounts.
const GIVER_MAY_DECIDE = `NOT EXISTS (SELECT FROM people WHERE id = a.actor_id AND NOT (active AND ${MAY_DECIDE}))
  AND NOT EXISTS (SELECT FROM api_keys WHERE key_id = a.actor_id AND NOT (revoked_at IS NULL AND ${MAY_DECIDE}))
  AND NOT (starts_with(a.actor_id, 'local ') AND EXISTS (SELECT FROM people))`;

const ON_HEAD = "a.head_hash = (SELECT head_hash FROM sessions WHERE session_id = a.session_id)";

/** The first approvals that a second person could confirm now, as `a`. Add conditions with AND. */
export const STANDING_FIRST_APPROVALS = `first_approvals a WHERE ${ON_HEAD} AND ${GIVER_MAY_DECIDE}`;

/** Oldest first. */
export function selectStanding(
  tables: Prisma.TransactionClient,
  column: "session_id" | "review_id",
  id: string,
): Promise<FirstApproval[]> {
  const sql = `SELECT * FROM ${STANDING_FIRST_APPROVALS} AND a.${column} = $1 ORDER BY created_at`;
  return tables.$queryRawUnsafe<FirstApproval[]>(sql, id);
}

/** Oldest first, from beyond a time and an id. */
export function selectStandingIds(
  tables: Prisma.TransactionClient,
  column: "session_id" | "review_id",
  id: string,
  [time, lastId]: [string, string] = ["-infinity", ""],
): Promise<Pick<FirstApproval, "approval_id" | "created_at">[]> {
  const sql = `SELECT approval_id, created_at FROM ${STANDING_FIRST_APPROVALS} AND a.${column} = $1
    AND (created_at, approval_id) > ($2::text::timestamptz, $3) ORDER BY created_at, approval_id`;
  return tables.$queryRawUnsafe(sql, id, time, lastId);
}

/** Those that were given at an earlier seq, by people who may still decide. */
export function selectGivenAt(
  tables: Prisma.TransactionClient,
  sessionId: string,
  seq: number,
): Promise<FirstApproval[]> {
  const sql = `SELECT * FROM first_approvals a WHERE session_id = $1 AND seq = $2 AND ${GIVER_MAY_DECIDE}`;
  return tables.$queryRawUnsafe<FirstApproval[]>(sql, sessionId, seq);
}

/** Keeps the session's head and its approvals still until the transaction ends. False if the head has moved. */
export async function lockHead(tables: Prisma.TransactionClient, sessionId: string, hash: string): Promise<boolean> {
  const locked = await tables.$queryRaw<unknown[]>`SELECT seq FROM sessions
    WHERE session_id = ${sessionId} AND head_hash = decode(${hash}, 'hex') FOR NO KEY UPDATE`;
  return locked.length > 0;
}

/** Call it in the transaction that takes someone's rights, so that giving them back revives nothing. */
export async function lapseFirstApprovalsOf(
  tables: Prisma.TransactionClient,
  by: Identity,
  giverId: string,
): Promise<void> {
  const sql = `DELETE FROM first_approvals a WHERE actor_id = $1 AND ${ON_HEAD} AND NOT (${GIVER_MAY_DECIDE})
    RETURNING session_id, review_id, actor, (SELECT pipeline FROM sessions WHERE session_id = a.session_id)`;
  type Lapsed = Pick<FirstApproval, "session_id" | "review_id" | "actor"> & { pipeline: string | null };
  for (const { actor, review_id, ...where } of await tables.$queryRawUnsafe<Lapsed[]>(sql, giverId)) {
    const what = `the approval of ${actor}, who may no longer decide`;
    await audit(tables, by, { action: "approval.lapsed", what, review_id: review_id ?? undefined, ...where });
  }
}
