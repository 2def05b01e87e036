import type pg from "pg";
import { sha256 } from "../ids.ts";
import type { Database } from "./database.ts";

/** A channel spans the database, so each schema has its own. Its name may be no longer than a schema's. */
export function hintChannel(schema: string): string {
  return `holdshort_${sha256(schema).slice(0, 16)}`;
}

export async function sendHint({ pool, schema }: Database, payload: string): Promise<void> {
  await pool.query("SELECT pg_notify($1, $2)::text", [hintChannel(schema), payload]);
}

export async function selectStillWaiting(pool: pg.Pool, sessionIds: string[]): Promise<Set<string>> {
  const sql = "SELECT session_id FROM sessions WHERE session_id = ANY ($1::text[]) AND status = 'waiting'";
  return new Set((await pool.query<{ session_id: string }>(sql, [sessionIds])).rows.map((row) => row.session_id));
}

export async function selectStillOpen(pool: pg.Pool, reviewIds: string[]): Promise<Set<string>> {
  const sql = "SELECT review_id FROM reviews WHERE review_id = ANY ($1::text[]) AND status = 'open'";
  return new Set((await pool.query<{ review_id: string }>(sql, [reviewIds])).rows.map((row) => row.review_id));
}

export async function ping(pool: pg.Pool): Promise<void> {
  await pool.query("SELECT 1");
}
