import type pg from "pg";
import { DEFAULT_LEASE_MS, type LeaseRequest } from "../../core/protocol/lease.ts";
import type { DueStage } from "../store/changes.ts";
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

export interface ClaimedRow extends LeaseRow {
  head_hash: string;
  /** It was taken by an earlier request under the same key. */
  is_repeat: boolean;
  request_hash: string | null;
}

const CLAIM_SQL = `SELECT (lease).*, head_hash, is_repeat FROM claim_leases($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`;

export async function claimLeases(pool: pg.Pool, request: LeaseRequest, keyed?: KeyedRequest): Promise<ClaimedRow[]> {
  const { pipeline, versions, stages, limit = 1, worker, lease_ms = DEFAULT_LEASE_MS } = request;
  const wanted = [pipeline, versions, prefixesIn(versions), stages, Date.now(), limit];
  const values = [...wanted, worker, lease_ms, keyed?.request_key, keyed?.request_hash];
  return (await pool.query<ClaimedRow>(CLAIM_SQL, values)).rows;
}

export function prefixesIn(versions: string[]): string[] {
  return versions.filter((version) => version.endsWith("*")).map((version) => version.slice(0, -1));
}

export async function selectStagesWithWork(pool: pg.Pool, pipelines: string[]): Promise<DueStage[]> {
  const sql = "SELECT DISTINCT pipeline, version, stage FROM stages_with_work($1, $2)";
  return (await pool.query<DueStage>(sql, [pipelines, Date.now()])).rows;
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

export async function deleteLeases(pool: pg.Pool, leases: { lease_id: string }[]): Promise<void> {
  if (leases.length === 0) return;
  await pool.query("DELETE FROM leases WHERE lease_id = ANY ($1)", [leases.map(({ lease_id }) => lease_id)]);
}
