import type pg from "pg";
import type { Runtime } from "../runtime.ts";
import { EVERYTHING } from "../store/changes.ts";

export const REMOVAL_BATCH = 100;

/** Sessions and unattached reviews, which the transaction has locked. */
export interface Removal {
  sessions: string[];
  reviews: string[];
}

// A fix is titled after one review of its cause, and that title may quote an error.
const retitle = (table: string): string => `UPDATE ${table} f SET title = coalesce(
    (SELECT title FROM reviews WHERE cause = f.cause AND review_id <> ALL ($1) LIMIT 1), 'Its reviews were removed')
  WHERE (cause, title) IN (SELECT cause, title FROM reviews WHERE review_id = ANY ($1))`;

/** The fixes that concerned no reviews but those in $1. Their patch and note may have been written for these. */
export const SPENT_FIXES = `fixes f
  WHERE fix_id IN (SELECT fix_id FROM fix_items WHERE review_id = ANY ($1))
    AND NOT EXISTS (SELECT FROM fix_items WHERE fix_id = f.fix_id AND review_id <> ALL ($1))
    AND NOT EXISTS (SELECT FROM saved_fixes WHERE saved_fix_id = f.fix_id)`;

export async function reviewsIn(client: pg.ClientBase, { sessions, reviews }: Removal): Promise<string[]> {
  const theirs = await selectIds(client, "SELECT review_id AS id FROM reviews WHERE session_id = ANY ($1)", [sessions]);
  return [...theirs, ...reviews];
}

/** Deletes what has no foreign key to follow, and then the rows that everything else hangs on. */
export async function remove(client: pg.ClientBase, { sessions, reviews }: Removal): Promise<void> {
  const reviewIds = await reviewsIn(client, { sessions, reviews });
  const viewers = "DELETE FROM review_viewers WHERE review_id = ANY ($1)";
  for (const sql of [`DELETE FROM ${SPENT_FIXES}`, retitle("fixes"), retitle("saved_fixes"), viewers])
    await client.query(sql, [reviewIds]);
  await client.query("DELETE FROM traces WHERE session_id = ANY ($1)", [sessions]);
  await client.query("DELETE FROM sessions WHERE session_id = ANY ($1)", [sessions]);
  await client.query("DELETE FROM reviews WHERE review_id = ANY ($1)", [reviews]);
}

/** For after the commit. */
export function announceRemoval({ heads, threads, vaults, changes }: Runtime, { sessions }: Removal): void {
  for (const sessionId of sessions) {
    heads.forget(sessionId);
    threads.forget(sessionId);
    vaults.forget(sessionId);
  }
  changes.publish(EVERYTHING);
}

export async function selectIds(client: pg.ClientBase | pg.Pool, sql: string, values: unknown[]): Promise<string[]> {
  return (await client.query<{ id: string }>(sql, values)).rows.map(({ id }) => id);
}
