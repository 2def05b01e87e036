import type { DecisionRequest } from "../../protocol/reviews/review.ts";
import type { CancelRequest, Effect } from "../../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../../refusal.ts";
import { arrive } from "../arrive.ts";
import { isDoubt, verdictOnDoubt } from "../calls/doubts.ts";
import { settleEffects } from "../effects.ts";
import { refuseIfEnded, refuseIfStale } from "../guards.ts";
import { payloadOfBranch } from "../merge.ts";
import { patchPayload } from "../payload.ts";
import type { PendingWrite } from "../pending.ts";
import { migrate, migrationRefusal } from "../repairs/migration.ts";
import { type Past, refuseIfIllFormed } from "../repairs/repair.ts";
import { revert } from "../repairs/revert.ts";
import { type Held, isBranch, type OpenReview, type SessionState } from "../state.ts";
import { actionsFor, isForPeople, subjectNow } from "./actions.ts";
import { act, type Deciding, editedResult, reopen, stop } from "./consequence.ts";
import { editSubject } from "./decision-edit.ts";
import { coveredBy, revertedUnseen } from "./gates.ts";
import { changeBetween, heldBy } from "./held.ts";
import { withoutChange } from "./turn-down.ts";
import { verdictOf } from "./verdict.ts";

/**
 * Reverts, edits, acts, and arrives where that leads. A refusal at any point leaves nothing behind. Gives the effects
 * that it crosses.
 */
export function decideReview(
  pending: PendingWrite,
  asked: OpenReview,
  request: DecisionRequest,
  past: Past,
  { fix_id, rule }: { fix_id?: string; rule?: string } = {},
): Effect[] {
  const before = pending.state;
  const { action, note, answer, revert_to } = request;
  const { review_id } = asked;
  const facts = { epoch: before.epoch + 1, review_id };
  refuseIfStale(before, request.expected_seq);
  if (fix_id?.startsWith("saved_") && isForPeople(asked)) {
    throw new Refusal("invalid_action", "A fix that applies by itself never decides what a person was asked to see.");
  }

  const ask_again = request.ask_again || undefined;
  if (ask_again && (action !== "retry" || !asked.answers))
    throw invalidField("/ask_again", "goes only with a retry of a failed node that had been given an answer");

  if (past.checkpoint)
    revert(pending, past.checkpoint, past.contract, facts, action === "retry" ? review_id : undefined);
  const start = pending.state;
  const open = start.reviews.find((one) => one.review_id === review_id) ?? asked;
  const review = { ...open, subject: subjectNow(start, open) };
  const goesOnFromCheckpoint = action === "retry" && revert_to !== undefined;
  if (!goesOnFromCheckpoint) refuseIfUnfitting(pending, open, request);
  const ofOneBranch = open.branch && isBranch(start, open.agent) && revert_to === undefined && action !== "reject";
  const branch = ofOneBranch ? (open.agent ?? undefined) : undefined;
  const edit = editSubject(pending, review, request, past, { ...facts, branch });
  const repaired = pending.state !== before;

  if (review.subject === "migration" && action === "approve" && past.migration) {
    const errors = migrate(pending, past.migration, facts);
    if (errors.length > 0) throw migrationRefusal(past.migration.target.version, errors);
  }
  const held = heldBy(pending.state, review);
  const deciding = { pending, review, request, edit };
  const asksAgain = revert_to !== undefined && approvesUnseen(deciding, before, start);
  const consequence = goesOnFromCheckpoint
    ? reopen(pending)
    : asksAgain
      ? editedResult(deciding)
      : act(deciding, before);
  // An answer alone changes nothing that an agent has read, so it fences nobody.
  const epoch = repaired || review.subject !== "question" || action === "reject" ? facts.epoch : undefined;
  const verdict =
    review.subject === "question"
      ? verdictOf(review, request)
      : isDoubt(open) && !goesOnFromCheckpoint
        ? verdictOnDoubt(open, request)
        : undefined;
  const decided = { review_id, action, note, answer, verdict, revert_to, epoch, branch, based_on: before.seq, fix_id };
  const payload = consequence.patch && patchPayload(pending.state.payload, consequence.patch, pending.context.limits);
  pending.append({ kind: "decision", ...decided, rule, ask_again, ...consequence }, payload);

  const approved = action === "approve" ? stillToJudge(pending, start, review, held) : undefined;
  const made = goesOnFromCheckpoint || asksAgain ? held : approved;
  arrive(pending, { made, byPerson: true });
  refuseIfIllFormed(pending, edit);
  const own = review.agent === null ? [] : [review.agent];
  const passed = review.subject === "failed_step" && (action === "approve" || action === "skip") ? own : [];
  return settleEffects(pending, before, request, { edit, branch, rerun: action === "retry" ? own : [], passed });
}

/** A yes does not cover what its own revert has brought back. */
function approvesUnseen(
  { pending, review, request, edit }: Deciding,
  before: SessionState,
  start: SessionState,
): boolean {
  const { subject, kind, agent } = review;
  if (request.action !== "approve" || kind !== "approval" || (subject !== "gate" && subject !== "passed_step"))
    return false;
  const [shown, reverted] = [before, start].map((state) => payloadOfBranch(state, pending.contract, agent ?? ""));
  const paths = subject === "gate" ? coveredBy(pending.contract, agent ?? "") : [""];
  return revertedUnseen(paths, shown ?? {}, reverted ?? {}, edit.after);
}

/** Mending a change, or making one in a stage's place, is no approval of it: the gate after that stage still asks. */
function stillToJudge(pending: PendingWrite, start: SessionState, review: OpenReview, held?: Held): Held | undefined {
  if (held && review.kind === "approval") return undefined;
  if (held) {
    // The picks and the mending are now part of the change, and go with it if it is turned down.
    const { payload, position } = withoutChange(held, start.payload, pending.contract);
    return { ...held, conflicts: undefined, payloads: { before: payload, after: pending.state.payload }, position };
  }
  const isMade = review.subject === "failed_step" && review.agent !== null;
  return isMade ? changeBetween(start, pending.state, review.agent ?? "") : undefined;
}

export function decideCancel(pending: PendingWrite, { expected_seq, note }: CancelRequest): void {
  const { state } = pending;
  refuseIfEnded(state);
  refuseIfStale(state, expected_seq);
  pending.append({ kind: "cancel", note, epoch: state.epoch + 1, ...stop(pending, "cancelled") });
}

function refuseIfUnfitting({ state, contract }: PendingWrite, review: OpenReview, { action }: DecisionRequest): void {
  const actions = actionsFor(state, review, contract);
  if (actions.includes(action)) return;
  const errors = [{ path: "/action", message: `must be one of ${actions.join(", ")}` }];
  throw new Refusal("invalid_action", `${action} does not fit this review: ${listErrors(errors)}.`, { errors });
}
