import type { Contract } from "../../contracts/contract.ts";
import { diffJson } from "../../json/diff.ts";
import { canonicalJson } from "../../json/equal.ts";
import type { ReviewOpening } from "../../protocol/reviews/review.ts";
import type { RevertPreview } from "../../protocol/session.ts";
import { invalidField } from "../../refusal.ts";
import { effectsCrossed, toEffect } from "../effects.ts";
import { boundedChanges } from "../history/changes.ts";
import type { PendingWrite } from "../pending.ts";
import { heldChanges } from "../reviews/held.ts";
import { toStored } from "../reviews/turn-down.ts";
import { dueStages, type Held, isLive, type OpenReview, type SessionState } from "../state.ts";

/**
 * Goes back to a checkpoint, and so to what was held or asked there, whatever was decided on it since. `closing` is a
 * review that is about to close unanswered.
 */
export function revert(
  pending: PendingWrite,
  checkpoint: SessionState,
  contract: Contract | null | undefined,
  facts: { epoch: number; note?: string; review_id?: string },
  closing?: string,
): void {
  const head = pending.state;
  if (head.forwardOnly) {
    const why = "cannot be used: this session's engine only goes forward. Edit the waiting step instead";
    throw invalidField("/revert_to", why);
  }
  if (contract) pending.learn(contract);
  const { seq, payload, pipeline_version, position, step_log } = checkpoint;
  const shared = sharedSteps(head, checkpoint);
  const held = heldChanges(checkpoint).map((change) =>
    toStored({ ...change, review_id: reviewAsking(head, checkpoint, change) }, payload, contract ?? null),
  );
  const amends = checkpoint.reviews.flatMap(({ seq: _seq, ...then }) => {
    const now = head.reviews.find(({ review_id }) => review_id === then.review_id);
    return now && canonicalJson({ ...now, seq: 0 }) !== canonicalJson({ ...then, seq: 0 }) ? [then] : [];
  });
  const staying = head.reviews.filter(({ review_id }) => review_id !== closing);
  const undone = staying.filter((review) => head.hasRecords && isUndoneAsking(review, checkpoint));
  pending.append({
    kind: "revert",
    parent: seq,
    patch: diffJson(head.payload, payload),
    pipeline_version,
    position,
    steps_kept: shared,
    steps_restored: step_log.slice(shared),
    held: held.length + head.held.length > 0 ? held : undefined,
    amends: amends.length > 0 ? amends : undefined,
    closes: undone.length > 0 ? undone.map(({ review_id }) => review_id) : undefined,
    ...facts,
  });
  pending.amendLast({ opens: questionsToAskAgain(pending, checkpoint, staying) });
}

/** An outside engine would not use the answer, and asks again if it comes that way. */
function isUndoneAsking({ key, subject, seq }: OpenReview, checkpoint: SessionState): boolean {
  return key !== undefined && (subject === "question" || subject === "gate") && !isLive(checkpoint, seq);
}

/** The questions that waited at a checkpoint, other than those that are open now. An outside engine asks its own again. */
export function questionsToAskAgain(
  pending: PendingWrite,
  checkpoint: SessionState,
  open: OpenReview[],
): ReviewOpening[] {
  const asked = ({ subject, agent, key, title, data, call }: OpenReview): string =>
    canonicalJson({ subject, agent, key, title, data, call });
  const known = new Set(open.map(asked));
  return checkpoint.reviews.flatMap((review) => {
    const { seq, ...question } = review;
    if (checkpoint.hasRecords || review.subject !== "question" || !isLive(checkpoint, seq)) return [];
    if (open.some(({ review_id }) => review_id === review.review_id) || known.has(asked(review))) return [];
    known.add(asked(review));
    return [{ ...question, review_id: pending.context.newReviewId() }];
  });
}

/** A review that an earlier revert opened for the same change serves again, so that none is asked twice at once. */
function reviewAsking(head: SessionState, checkpoint: SessionState, change: Held): string | undefined {
  const isSame = ({ seq, agent, required, conflicts }: Held): boolean =>
    seq === change.seq && agent === change.agent && required === change.required && !conflicts === !change.conflicts;
  const isOwnOpen = head.reviews.some(({ review_id }) => review_id === change.review_id);
  const serves = !isOwnOpen && head.pipeline_version === checkpoint.pipeline_version;
  return (serves ? head.held.find(isSame)?.review_id : undefined) ?? change.review_id;
}

function sharedSteps(one: SessionState, other: SessionState): number {
  const differsAt = one.step_log.findIndex(
    (step, index) => step.seq !== other.step_log[index]?.seq || step.discarded !== other.step_log[index]?.discarded,
  );
  return differsAt === -1 ? one.step_log.length : differsAt;
}

export function* previewRevert(head: SessionState, checkpoint: SessionState): Generator<void, RevertPreview> {
  return {
    changes: yield* boundedChanges(head.payload, checkpoint.payload),
    steps: head.step_log.filter(({ seq }) => !isLive(checkpoint, seq)),
    effects: effectsCrossed(head, checkpoint).map(toEffect),
    next: dueStages(checkpoint),
  };
}
