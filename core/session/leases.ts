import type { EffectRequest } from "../protocol/lease.ts";
import type { Draft } from "./draft.ts";
import { effectScope } from "./effects.ts";
import { leaseIsLive } from "./guards.ts";
import { opening } from "./openings.ts";
import { type SessionState, triesOf } from "./state.ts";

/** A stage that keeps killing its workers would otherwise be leased for ever. */
const MOST_LOST_LEASES = 5;

export interface EndedLease {
  lease_id: string;
  stage: string;
  worker: string;
  reason: "expired" | "released";
}

/** Adds nothing if the session has moved on from that lease already. */
export function decideLeaseLost(draft: Draft, { lease_id, stage, worker, reason }: EndedLease): void {
  if (!leaseIsLive(draft.state, stage, lease_id)) return;
  draft.append({ kind: "lease_lost", actor: worker, stage, reason, epoch: draft.state.epoch + 1 });
  if (reason === "released" || triesOf(draft.state, stage).lost < MOST_LOST_LEASES) return;
  const title = `${stage} stalled: ${MOST_LOST_LEASES} workers stopped answering while they ran it`;
  draft.amendLast({ opens: [opening(draft, { kind: "stalled", subject: "failed_step", agent: stage, title })] });
}

/**
 * An effect has happened whether or not its worker is still wanted, so it is always recorded, under the
 * effect key that the worker was given at `leased`.
 */
export function decideEffect(draft: Draft, { agent, name, ref, result }: EffectRequest, leased: SessionState): void {
  draft.append({ kind: "effect", actor: agent, effects: [{ name, ref, result }], scope: effectScope(leased, agent) });
}
