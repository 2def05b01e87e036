import type { EffectAnswer, EffectRequest } from "../../core/protocol/lease.ts";
import { Refusal } from "../../core/refusal.ts";
import { leaseIsLive, leaseLost, leaseSeq, refuseIfFenced } from "../../core/session/guards.ts";
import { decideEffect, decideLeaseLost, type EndedLease } from "../../core/session/leases.ts";
import type { SessionState } from "../../core/session/state.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "../store/heads.ts";
import { write } from "../store/write.ts";
import { deleteLeases, extendLease, type LeaseRow, selectExpiredLeases, selectLease } from "./sql.ts";

const EXPIRY_BATCH = 100;

/** A row can outlast its lease, when it was taken just as the session moved on. Such a row is removed here. */
export async function headIfLive(runtime: Runtime, row: LeaseRow, current?: Head): Promise<Head | undefined> {
  const head = current ?? (await runtime.heads.latest(row.session_id));
  if (head && leaseIsLive(head.state, row.stage, row.lease_id)) return head;
  await deleteLeases(runtime.database.pool, [row]);
  return undefined;
}

export async function heartbeat(runtime: Runtime, leaseId: string): Promise<{ expires_at: string }> {
  const row = await extendLease(runtime.database.pool, leaseId);
  if (!row || !(await headIfLive(runtime, row))) throw leaseLost();
  return { expires_at: row.expires_at.toISOString() };
}

export async function releaseLease(runtime: Runtime, leaseId: string): Promise<void> {
  const row = await selectLease(runtime.database.pool, leaseId);
  if (row) await endLease(runtime, row, "released");
}

export async function expireLeases(runtime: Runtime): Promise<boolean> {
  const rows = await selectExpiredLeases(runtime.database.pool, EXPIRY_BATCH);
  await Promise.all(rows.map((row) => endLease(runtime, row, "expired")));
  return rows.length === EXPIRY_BATCH;
}

// Ending a lease is an entry, so it and the old worker's late step meet in the same compare-and-set.
async function endLease(runtime: Runtime, row: LeaseRow, reason: EndedLease["reason"]): Promise<void> {
  const { outcome } = await write(runtime, SYSTEM, {
    sessionId: row.session_id,
    name: "end lease",
    request: null,
    decide: (pending) => decideLeaseLost(pending, { ...row, reason }),
  });
  if (outcome === "unwritten") await deleteLeases(runtime.database.pool, [row]);
}

/** Passes on a write's error. A lease that proved dead is cleared first, so that its stage need not wait for it to expire. */
export async function dropLeaseIfLost(runtime: Runtime, leaseId: string | undefined, error: unknown): Promise<never> {
  if (leaseId !== undefined && error instanceof Refusal && error.code === "lease_lost") {
    const row = await selectLease(runtime.database.pool, leaseId);
    if (row) await headIfLive(runtime, row);
  }
  throw error;
}

export async function recordEffect(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: EffectRequest,
): Promise<EffectAnswer> {
  const { state } = await write(runtime, caller, {
    sessionId,
    name: "effect",
    request,
    decide: async (pending) => decideEffect(pending, request, await stateWhenLeased(runtime, pending.state, request)),
  });
  refuseIfFenced(state, request.agent, request);
  return { seq: state.seq, epoch: state.epoch };
}

async function stateWhenLeased(
  runtime: Runtime,
  state: SessionState,
  { agent, lease_id }: EffectRequest,
): Promise<SessionState> {
  if (lease_id === undefined || leaseIsLive(state, agent, lease_id)) return state;
  const seq = leaseSeq(lease_id);
  const leased = seq >= 0 && seq <= state.seq ? await runtime.heads.checkpoint(state.session_id, seq) : undefined;
  if (!leased) throw leaseLost();
  return leased;
}
