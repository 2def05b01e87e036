import { getOwn } from "../json/json.ts";
import { parsePointer } from "../json/pointer.ts";
import type { DelegationStatus } from "../protocol/delegation.ts";
import type { Entry } from "../protocol/entry.ts";
import { isLive, type SessionState } from "../session/state.ts";

/** A delegation's latest artifact, as its session's state remembers it. */
export interface ReturnedArtifact {
  seq: number;
  merged: boolean;
  stage?: string;
  review_id?: string;
}

export function returnedArtifact({ artifacts = {} }: SessionState, delegationId: string): ReturnedArtifact | undefined {
  return getOwn(artifacts, delegationId);
}

export function withArtifact(state: SessionState, { delegation, seq, opens }: Entry): SessionState["artifacts"] {
  if (!delegation) return state.artifacts;
  const { delegation_id, stage } = delegation;
  const approving = state.reviews.find((review) => review.delegation?.delegation_id === delegation_id);
  const opened = opens?.find((review) => review.delegation);
  const returned = { seq, merged: opened === undefined, stage, review_id: (opened ?? approving)?.review_id };
  return { ...state.artifacts, [delegation_id]: returned };
}

/** Whether the entry at `seq` merged an artifact that this stage asked for, and so has seen. */
export function isOwnArtifact({ artifacts = {} }: SessionState, stage: string, seq: number): boolean {
  return Object.values(artifacts).some((returned) => returned.seq === seq && returned.stage === stage);
}

/** The status as far as the head tells it. An `open` delegation is still stale if a person edited its paths. */
export function statusAtHead(head: SessionState, delegationId: string, at: number): DelegationStatus {
  const returned = returnedArtifact(head, delegationId);
  if (returned?.merged) return isLive(head, returned.seq) ? "merged" : "stale";
  if (head.reviews.some(({ review_id }) => review_id === returned?.review_id)) return "in_review";
  if (!isLive(head, at)) return "stale";
  return head.position.ended === null ? "open" : "closed";
}

/** The entries after a checkpoint by which people edited the keys of some paths, or turned down a change to them. */
export function repairsOf(head: SessionState, since: number, paths: string[]): number[] {
  const keys = new Set(paths.map((path) => parsePointer(path)[0]));
  const reverts = new Set(head.reverts.map(({ seq }) => seq));
  return (head.repairs ?? [])
    .filter(({ seq }) => seq > since && !reverts.has(seq))
    .filter((repair) => keys.has(undefined) || repair.keys.some((key) => keys.has(key)))
    .map(({ seq }) => seq);
}
