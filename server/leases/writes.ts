import {
  DEFAULT_LEASE_MS,
  type EffectAnswer,
  type EffectRequest,
  type Lease,
  type LeaseRequest,
} from "../../core/protocol/lease.ts";
import { keyReused, Refusal } from "../../core/refusal.ts";
import { effectKey, effectsInScope } from "../../core/session/effects.ts";
import { leaseIsLive, leaseLost, leaseSeq, refuseIfFenced } from "../../core/session/guards.ts";
import { decideEffect, decideLeaseLost, type EndedLease } from "../../core/session/leases.ts";
import { type SessionState, toSession, triesOf } from "../../core/session/state.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import { refuseAgentsWorkIn, refuseAgentsWorkOn } from "../four-eyes/limits.ts";
import { sha256 } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import type { KeyedRequest } from "../store/kept-answers.ts";
import { keyedRequest } from "../store/repeats.ts";
import { looks } from "../store/waiters.ts";
import { write } from "../store/write.ts";
import { claimLeases, deleteLease, extendLease, type LeaseRow, selectExpiredLeases, selectLease } from "./sql.ts";

/** Backs up the hints, and finds stages whose backoff has run out. */
const POLL_MS = 250;
const EXPIRY_BATCH = 100;

/** A repeat gets the leases of the first answer that still stand, so a lost answer does not cost a stage its turn. */
export async function leaseStages(
  runtime: Runtime,
  caller: Caller,
  request: LeaseRequest,
  signal: AbortSignal,
): Promise<Lease[]> {
  await refuseAgentsWorkIn(runtime, caller, request.pipeline);
  const keyed = keyedRequest(caller, "lease", request);
  const until = Date.now() + (request.wait_ms ?? 0);
  const watch = (wake: () => void): (() => void) => runtime.changes.watch("pipelines", request.pipeline, wake);
  for await (const _ of looks({ until, signal, watch, pollMs: POLL_MS })) {
    await runtime.workers.note(request);
    const take = (): Promise<Lease[]> => claim(runtime, caller, request, keyed, signal);
    const leases = await (keyed ? runtime.turns.take(`\nrequest ${keyed.request_key}`, take) : take());
    if (leases.length > 0) return leases;
  }
  return [];
}

async function claim(
  runtime: Runtime,
  caller: Caller,
  request: LeaseRequest,
  keyed: KeyedRequest | undefined,
  signal: AbortSignal,
): Promise<Lease[]> {
  if (signal.aborted) return [];
  const rows = await claimLeases(runtime.database.pool, request, request.lease_ms ?? DEFAULT_LEASE_MS, keyed);
  if (keyed && rows.some((row) => row.request_hash !== keyed.request_hash)) throw keyReused();
  const leases = await Promise.all(
    rows.map(async (row) => {
      const state = await stateIfLive(runtime, row);
      return state ? [toLease(row, state)] : [];
    }),
  );
  await refuseIfUnfit(runtime, caller, leases.flat());
  if (!signal.aborted) return leases.flat();
  await Promise.all(leases.flat().map((lease) => releaseLease(runtime, lease.lease_id)));
  return [];
}

/** An older version may need two people where the newest does not. No worker has seen these leases, so no entry ends them. */
async function refuseIfUnfit(runtime: Runtime, caller: Caller, leases: Lease[]): Promise<void> {
  try {
    for (const { session } of leases) await refuseAgentsWorkOn(runtime, caller, session.session_id);
  } catch (error) {
    await Promise.all(leases.map(({ lease_id }) => deleteLease(runtime.database.pool, lease_id)));
    throw error;
  }
}

/** A row can outlast its lease, when it was taken just as the session moved on. Such a row is removed here. */
async function stateIfLive(runtime: Runtime, row: LeaseRow): Promise<SessionState | null> {
  const head = await runtime.heads.latest(row.session_id);
  if (head && leaseIsLive(head.state, row.stage, row.lease_id)) return head.state;
  await deleteLease(runtime.database.pool, row.lease_id);
  return null;
}

function toLease({ lease_id, stage, expires_at }: LeaseRow, state: SessionState): Lease {
  const { step_log: _stepLog, ...session } = toSession(state);
  return {
    lease_id,
    stage,
    attempt: triesOf(state, stage).failed + 1,
    expires_at: expires_at.toISOString(),
    effect_key: effectKey(state, stage, sha256),
    effects: effectsInScope(state, stage),
    answers: state.position.answers.filter((answer) => answer.agent === stage),
    session,
  };
}

export async function heartbeat(runtime: Runtime, leaseId: string): Promise<{ expires_at: string }> {
  const row = await extendLease(runtime.database.pool, leaseId);
  if (!row || !(await stateIfLive(runtime, row))) throw leaseLost();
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
  if (outcome === "unwritten") await deleteLease(runtime.database.pool, row.lease_id);
}

/** Passes on a write's error. A lease that proved dead is cleared first, so that its stage need not wait for it to expire. */
export async function dropLeaseIfLost(runtime: Runtime, leaseId: string | undefined, error: unknown): Promise<never> {
  if (leaseId !== undefined && error instanceof Refusal && error.code === "lease_lost") {
    const row = await selectLease(runtime.database.pool, leaseId);
    if (row) await stateIfLive(runtime, row);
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
