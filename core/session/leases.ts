import type { Contract } from "../contracts/contract.ts";
import type { EffectRequest } from "../protocol/lease.ts";
import { arrive } from "./arrive.ts";
import { callDeadlines, decideStalledCalls } from "./calls/doubts.ts";
import { effectScope } from "./effects.ts";
import { leaseIsLive } from "./guards.ts";
import type { PendingWrite } from "./pending.ts";
import { opening } from "./reviews/openings.ts";
import { decideSilence, silenceDeadline } from "./silence.ts";
import { isBranch, runnableStages, type SessionState, strandedAt, triesOf } from "./state.ts";

/** A stage that keeps killing its workers would otherwise be leased for ever. */
const MOST_LOST_LEASES = 5;

export interface EndedLease {
  lease_id: string;
  stage: string;
  worker: string;
  reason: "expired" | "released";
}

/** Adds nothing if the session has moved on from that lease already. */
export function decideLeaseLost(pending: PendingWrite, { lease_id, stage, worker, reason }: EndedLease): void {
  if (!leaseIsLive(pending.state, stage, lease_id)) return;
  pending.append({ kind: "lease_lost", actor: worker, stage, reason, ...fenceOff(pending.state, stage) });
  if (reason === "released" || triesOf(pending.state, stage).lost < MOST_LOST_LEASES) return;
  const title = `${stage} stalled: ${MOST_LOST_LEASES} workers stopped answering while they ran it`;
  pending.amendLast({ opens: [opening(pending, { kind: "stalled", subject: "failed_step", agent: stage, title })] });
}

function fenceOff(state: SessionState, stage: string): { epoch: number; branch?: string } {
  return { epoch: state.epoch + 1, branch: isBranch(state, stage) ? stage : undefined };
}

export interface Deadline {
  stage: string;
  timeoutMs: number;
  /** In milliseconds since 1970. */
  at: number;
}

/** When each runnable stage that has a timeout runs out of it. `leasedAt` restarts the clock of those being worked on. */
function stageDeadlines(
  state: SessionState,
  contract: Contract | null,
  leasedAt?: ReadonlyMap<string, number>,
): Deadline[] {
  const stranded = state.reviews.length === 0 ? strandedAt(state, contract) : undefined;
  if (stranded !== undefined) return [{ stage: stranded, timeoutMs: 0, at: Date.parse(state.updated_at) }];
  return runnableStages(state).flatMap((stage) => {
    const timeoutMs = contract?.stages.get(stage)?.definition.timeout_ms;
    if (timeoutMs === undefined) return [];
    const { since_at, retry_at } = triesOf(state, stage);
    const began = Math.max(Date.parse(since_at), Date.parse(retry_at ?? since_at), leasedAt?.get(stage) ?? 0);
    return [{ stage, timeoutMs, at: began + timeoutMs }];
  });
}

/** When the session is next to be looked at for a stall. */
export function stallDueAt(
  state: SessionState,
  contract: Contract | null,
  leasedAt?: ReadonlyMap<string, number>,
): Date | null {
  const times = stageDeadlines(state, contract, leasedAt)
    .map(({ at }) => at)
    .concat(silenceDeadline(state) ?? [], callDeadlines(state));
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}

/** Opens a review for each stage that is past its timeout, and fences whoever is still working on it. */
export function decideStalls(pending: PendingWrite, leasedAt: ReadonlyMap<string, number>): void {
  // An earlier version may have left the session where this one would have opened a review.
  arrive(pending);
  decideSilence(pending);
  decideStalledCalls(pending);
  for (const { stage, timeoutMs, at } of stageDeadlines(pending.state, pending.contract, leasedAt)) {
    if (at > Date.parse(pending.context.now)) continue;
    const title = `${stage} stalled: no step within its timeout of ${timeoutMs} ms`;
    const stalled = opening(pending, { kind: "stalled", subject: "failed_step", agent: stage, title });
    pending.append({ kind: "review", opens: [stalled], ...fenceOff(pending.state, stage) });
  }
}

/**
 * An effect has happened whether or not its worker is still wanted, so it is always recorded, under the
 * effect key that the worker was given at `leased`.
 */
export function decideEffect(
  pending: PendingWrite,
  { agent, name, ref, result }: EffectRequest,
  leased: SessionState,
): void {
  pending.append({ kind: "effect", actor: agent, effects: [{ name, ref, result }], scope: effectScope(leased, agent) });
}
