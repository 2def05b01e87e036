import { jsonIdentical } from "../json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../json/json.ts";
import { applyPatch } from "../json/patch.ts";
import { valueAt } from "../json/pointer.ts";
import type { DelegationStatus } from "../protocol/delegation.ts";
import type { Entry } from "../protocol/entry.ts";
import { isLive, type SessionState } from "../session/state.ts";

/** A delegation's latest artifact, as its session's state remembers it. */
export interface ArtifactMark {
  seq: number;
  merged: boolean;
  stage?: string;
  review_id?: string;
}

export function artifactMark({ artifacts = {} }: SessionState, delegationId: string): ArtifactMark | undefined {
  return getOwn(artifacts, delegationId);
}

export function withArtifact(state: SessionState, { delegation, seq, opens }: Entry): SessionState["artifacts"] {
  if (!delegation) return state.artifacts;
  const { delegation_id, stage } = delegation;
  const approving = state.reviews.find((review) => review.delegation?.delegation_id === delegation_id);
  const opened = opens?.find((review) => review.delegation);
  const mark = { seq, merged: opened === undefined, stage, review_id: (opened ?? approving)?.review_id };
  return { ...state.artifacts, [delegation_id]: mark };
}

/** Whether the entry at `seq` merged an artifact that this stage asked for, and so has seen. */
export function isOwnArtifact({ artifacts = {} }: SessionState, stage: string, seq: number): boolean {
  return Object.values(artifacts).some((mark) => mark.seq === seq && mark.stage === stage);
}

/** The status as far as the head tells it. An `open` delegation is still stale if a person edited its paths. */
export function statusAtHead(head: SessionState, delegationId: string, at: number): DelegationStatus {
  const mark = artifactMark(head, delegationId);
  if (mark?.merged) return isLive(head, mark.seq) ? "merged" : "stale";
  if (head.reviews.some(({ review_id }) => review_id === mark?.review_id)) return "in_review";
  if (!isLive(head, at)) return "stale";
  return head.position.ended === null ? "open" : "closed";
}

/** Follows a payload through the entries after a checkpoint, and notes which of some paths people changed. */
export class PathEdits {
  readonly edited = new Set<string>();
  private readonly head: SessionState;
  private readonly paths: string[];
  private payload: Json;

  constructor(head: SessionState, payload: JsonObject, paths: string[]) {
    this.head = head;
    this.payload = payload;
    this.paths = paths.filter((path) => !jsonIdentical(valueAt(payload, path), valueAt(head.payload, path)));
  }

  get isSettled(): boolean {
    return this.edited.size === this.paths.length;
  }

  add({ kind, seq, patch, discards }: Entry): void {
    if (!patch) return;
    const before = this.payload;
    this.payload = applyPatch(before, patch);
    const byPerson = kind === "edit" || kind === "migration" || discards !== undefined;
    if (!byPerson || !isLive(this.head, seq)) return;
    for (const path of this.paths) {
      if (!jsonIdentical(valueAt(before, path), valueAt(this.payload, path))) this.edited.add(path);
    }
  }
}
