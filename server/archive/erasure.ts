import type pg from "pg";
import { type Mention, mentionsIn } from "../../core/handoffs/mentions.ts";
import { describeErasure, type Erasure, type ErasureRequest } from "../../core/protocol/admin/data.ts";
import type { Identity } from "../caller.ts";
import { insertRows, inTransaction, scan } from "../db/tables.ts";
import { sha256 } from "../ids.ts";
import { remask } from "../masking/remask.ts";
import type { Runtime } from "../runtime.ts";
import { auditRow } from "../store/audit-log.ts";
import { deleteKeptAnswers } from "../store/kept-answers.ts";
import { announceRemoval, REMOVAL_BATCH, type Removal, remove, reviewsIn, SPENT_FIXES, selectIds } from "./remove.ts";

const LOCK_SESSIONS = `SELECT session_id AS id FROM sessions WHERE session_id = ANY ($1) AND user_id = $2
  ORDER BY session_id FOR UPDATE`;
const LOCK_REVIEWS = `SELECT review_id AS id FROM reviews WHERE review_id = ANY ($1) AND session_id IS NULL
  ORDER BY review_id FOR UPDATE`;
// The record of a fix names no session, and its last word is the fix's id.
const BLANK_REASONS = `UPDATE audit_events SET why = NULL WHERE why IS NOT NULL AND (session_id = ANY ($2)
  OR (session_id IS NULL AND review_id = ANY ($1))
  OR (action = 'fix.started' AND substring(what FROM '[^ ]+$') IN (SELECT fix_id FROM ${SPENT_FIXES})))`;
const DROP_UPLOADS = `DELETE FROM import_parts
  WHERE import_id IN (SELECT import_id FROM import_parts WHERE strpos(text, $1) > 0)`;

/** Removes all that a user has at this moment, whatever its status. */
export async function eraseUser(runtime: Runtime, by: Identity, request: ErasureRequest): Promise<Erasure> {
  const { pool } = runtime.database;
  const { user_id, dry_run = false } = request;
  const sessions = await selectIds(pool, "SELECT session_id AS id FROM sessions WHERE user_id = $1", [user_id]);
  const reviews = await selectUnattached(pool, user_id, new Set(sessions));
  const found = { sessions: sessions.length, unattached_reviews: reviews.length, dry_run };
  if (dry_run) return found;

  // The id may itself be personal. Whoever knows it can still find the record by its hash.
  const what = `erase ${describeErasure(found)} of the user whose id's SHA-256 starts ${sha256(user_id).slice(0, 16)}`;
  let isFirst = true;
  do {
    // Reviews go first, since some are known only by a session that they name, and a second try must find them.
    const someReviews = reviews.splice(0, REMOVAL_BATCH);
    const someSessions = sessions.splice(0, REMOVAL_BATCH - someReviews.length);
    // Fixes that others share are kept, and may quote these secrets.
    await remask(runtime, { sessions: someSessions, reviews: someReviews }, "notes");
    const removal = await inTransaction(pool, async (client): Promise<Removal> => {
      // The record lands with the first batch, so that no crash can leave a removal without one.
      if (isFirst) {
        await insertRows(client, "audit_events", [auditRow(by, { action: "data.erased", what, why: request.note })]);
        await client.query(DROP_UPLOADS, [user_id]);
      }
      const batch = {
        reviews: await selectIds(client, LOCK_REVIEWS, [someReviews]),
        sessions: await selectIds(client, LOCK_SESSIONS, [someSessions, user_id]),
      };
      await client.query(BLANK_REASONS, [await reviewsIn(client, batch), batch.sessions]);
      await remove(client, batch);
      await deleteKeptAnswers(client);
      return batch;
    });
    announceRemoval(runtime, removal);
    isFirst = false;
  } while (sessions.length + reviews.length > 0);
  return found;
}

async function selectUnattached(pool: pg.Pool, userId: string, sessions: Set<string>): Promise<string[]> {
  const found: string[] = [];
  const rows = scan<{ review_id: string; raw: string }>(pool, {
    table: "reviews",
    columns: "review_id, raw",
    key: "review_id",
    size: "octet_length(raw)",
    where: "session_id IS NULL AND raw IS NOT NULL",
  });
  const isTheirs = ({ of, id }: Mention): boolean => (of === "user" ? id === userId : sessions.has(id));
  for await (const { review_id, raw } of rows) if ([...mentionsIn(raw)].some(isTheirs)) found.push(review_id);
  return found;
}
