import { getOwn } from "../json/json.ts";
import { Refusal } from "../refusal.ts";
import { finishableStages, reviewHolding, type SessionState, statusOf, triesOf } from "./state.ts";
import { refuseIfTraced } from "./traced.ts";

/** What a lease's id says of it: the stage is checked against the session's state, with no other record. */
export function leaseSeq(leaseId: string): number {
  return Number.parseInt(leaseId.replace(/^lease_/, ""), 10);
}

export function leaseIsLive(state: SessionState, stage: string, leaseId: string): boolean {
  const taken = leaseSeq(leaseId);
  return finishableStages(state, taken).includes(stage) && taken >= triesOf(state, stage).since && taken <= state.seq;
}

export function leaseLost(): Refusal {
  return new Refusal(
    "lease_lost",
    "This lease has ended, so its result cannot be recorded. Drop it and ask for new work.",
  );
}

export function refuseIfFenced(
  state: SessionState,
  agent: string | undefined,
  { epoch, lease_id }: { epoch?: number; lease_id?: string },
): void {
  if (lease_id !== undefined && !leaseIsLive(state, agent ?? "", lease_id)) throw leaseLost();
  const oldest = Math.max(state.fence, getOwn(state.fences, agent ?? "") ?? 0);
  if (epoch !== undefined && (epoch < oldest || epoch > state.epoch)) {
    const detail = `This was made at epoch ${epoch}, and the session is at epoch ${state.epoch}: a person changed it, or a lease was lost. Read the session again and work from that.`;
    throw new Refusal("stale_epoch", detail, { seq: state.seq, epoch: state.epoch });
  }
}

export function refuseIfStale(state: SessionState, expectedSeq: number | undefined): void {
  if (expectedSeq === undefined || expectedSeq === state.seq) return;
  const detail = `This was made for seq ${expectedSeq}, and the session is at seq ${state.seq}. Read it again and send the new seq.`;
  throw new Refusal("stale_seq", detail, { seq: state.seq, epoch: state.epoch });
}

export function refuseIfEnded(state: SessionState): void {
  const status = statusOf(state);
  if (status === "running" || status === "waiting") return;
  refuseIfTraced(state);
  throw new Refusal("session_ended", `The session is ${status}. A person can flag it to reopen it.`, {
    seq: state.seq,
  });
}

export function refuseIfWaiting(state: SessionState, agent: string): void {
  const review = reviewHolding(state, agent);
  if (!review) return;
  refuseIfTraced(state);
  const detail = "The session is waiting for a person. Call its /wait route, and go on from the state that it returns.";
  throw new Refusal("session_waiting", detail, { review_id: review.review_id, seq: state.seq });
}
