import type pg from "pg";
import type { LeaseRequest } from "../../core/protocol/lease.ts";
import type { KeyedRequest } from "../store/kept-answers.ts";

// Lease times are the database's, so replicas whose clocks differ still agree on when one has expired.

export interface LeaseRow {
  lease_id: string;
  session_id: string;
  stage: string;
  worker: string;
  expires_at: Date;
}

const COLUMNS = "lease_id, session_id, stage, worker, expires_at";

// A lease's id holds the seq at which it was taken; the rules read it back to tell whether the lease still counts.
const CLAIM_SQL = `WITH earlier AS (
    SELECT ${COLUMNS}, request_hash FROM leases WHERE request_key = $9 AND expires_at > now()),
  due AS (
    SELECT s.session_id, ready.key AS stage, s.seq
    FROM sessions s, jsonb_each_text(s.ready) AS ready
    WHERE s.runnable AND s.pipeline = $1 AND NOT EXISTS (SELECT FROM earlier)
      AND (s.pipeline_version = ANY ($2::text[]) OR s.pipeline_version ^@ ANY ($3::text[]))
      AND ($4::text[] IS NULL OR ready.key = ANY ($4::text[])) AND ready.value::bigint <= $5
      AND NOT EXISTS (SELECT FROM leases l WHERE l.session_id = s.session_id AND l.stage = ready.key)
    ORDER BY s.created_at LIMIT $6
    FOR NO KEY UPDATE OF s SKIP LOCKED),
  taken AS (
    INSERT INTO leases (session_id, stage, lease_id, worker, ttl_ms, expires_at, request_key, request_hash)
    SELECT session_id, stage, 'lease_' || seq || '_' || replace(gen_random_uuid()::text, '-', ''), $7, $8::integer,
      now() + $8::integer * interval '1 millisecond', $9, $10
    FROM due ON CONFLICT DO NOTHING RETURNING ${COLUMNS}, request_hash)
  SELECT * FROM (TABLE taken UNION ALL TABLE earlier) AS claimed
  ORDER BY (SELECT created_at FROM sessions WHERE session_id = claimed.session_id), session_id, stage`;

type ClaimedRow = LeaseRow & { request_hash: string | null };

/** Takes due stages, unless leases that were taken under the same key still stand: then it gives those. */
export async function claimLeases(
  pool: pg.Pool,
  request: LeaseRequest,
  ttlMs: number,
  keyed?: KeyedRequest,
): Promise<ClaimedRow[]> {
  const { pipeline, versions, stages = null, limit = 1, worker } = request;
  const prefixes = versions.filter((version) => version.endsWith("*")).map((version) => version.slice(0, -1));
  const values = [
    pipeline,
    versions,
    prefixes,
    stages,
    Date.now(),
    limit,
    worker,
    ttlMs,
    keyed?.request_key,
    keyed?.request_hash,
  ];
  return (await pool.query<ClaimedRow>(CLAIM_SQL, values)).rows;
}

/** Expiry is final: a late heartbeat cannot race the sweep that is handing the stage on. */
export async function extendLease(pool: pg.Pool, leaseId: string): Promise<LeaseRow | undefined> {
  const sql = `UPDATE leases SET expires_at = now() + ttl_ms * interval '1 millisecond'
    WHERE lease_id = $1 AND expires_at > now() RETURNING ${COLUMNS}`;
  return (await pool.query<LeaseRow>(sql, [leaseId])).rows[0];
}

export async function selectLease(pool: pg.Pool, leaseId: string): Promise<LeaseRow | undefined> {
  return (await pool.query<LeaseRow>(`SELECT ${COLUMNS} FROM leases WHERE lease_id = $1`, [leaseId])).rows[0];
}

export async function selectExpiredLeases(pool: pg.Pool, most: number): Promise<LeaseRow[]> {
  const sql = `SELECT ${COLUMNS} FROM leases WHERE expires_at <= now() ORDER BY expires_at LIMIT $1`;
  return (await pool.query<LeaseRow>(sql, [most])).rows;
}

export async function deleteLease(pool: pg.Pool, leaseId: string): Promise<void> {
  await pool.query("DELETE FROM leases WHERE lease_id = $1", [leaseId]);
}
