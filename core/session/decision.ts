import { compileSchema } from "../contracts/validator.ts";
import { approveArtifact } from "../delegation/artifact.ts";
import type { FieldError } from "../protocol/common.ts";
import type { EntryOf, Position } from "../protocol/entry.ts";
import type { DecisionRequest, ReviewSubject } from "../protocol/review.ts";
import type { Action, CancelRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { mendOutput } from "../repairs/mend-output.ts";
import { diffJson, rebase } from "../state/diff.ts";
import type { Json } from "../state/json.ts";
import { ACTIONS_FOR, subjectNow } from "./actions.ts";
import { visitsToRepeat } from "./effects.ts";
import { withResult } from "./evolve.ts";
import { refuseIfEnded, refuseIfStale } from "./guards.ts";
import { pickPatch, refuseIfUnsettled, settle } from "./merge.ts";
import { migrate, migrationRefusal } from "./migration.ts";
import { outputPatch, patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { applyRepair, type Past, refuseIfUnmet } from "./repair.ts";
import { isBranch, isLive, type OpenReview, type SessionState } from "./state.ts";
import { moveOn } from "./transitions.ts";

type Consequence = Omit<Partial<EntryOf<"decision">>, "seq" | "kind" | "review_id" | "action">;

/** Revert, restore, patch, act, and check what would run next. A refusal at any point leaves nothing behind. */
export function decideReview(
  pending: PendingWrite,
  review: OpenReview,
  request: DecisionRequest,
  past: Past,
  fix_id?: string,
): void {
  const before = pending.state;
  const { action, note, answer, revert_to, restore, convert } = request;
  const { review_id } = review;
  const nextEpoch = before.epoch + 1;
  refuseIfStale(before, request.expected_seq);

  const ofOneBranch = review.branch && isBranch(before, review.agent) && revert_to === undefined && action !== "reject";
  const branch = ofOneBranch ? (review.agent ?? undefined) : undefined;
  if (request.mend_output && revert_to !== undefined) throw invalidField("/mend_output", "cannot go with revert_to");
  const mended = mendOutput(pending, review, request, past.output);
  const taken = mended && branch === undefined ? mended.patch : [];
  const patch = [...taken, ...pickPatch(before.payload, review, request.pick ?? {}), ...(request.patch ?? [])];
  const repaired = applyRepair(pending, { patch, restore, convert, review_id, branch }, past);
  const subject = subjectNow(pending.state, review);
  const goesOnFromCheckpoint = action === "retry" && revert_to !== undefined;
  if (!goesOnFromCheckpoint) refuseIfUnfitting(subject, action);

  if (subject === "migration" && action === "approve" && past.migration) {
    const errors = migrate(pending, past.migration, { epoch: nextEpoch, review_id });
    if (errors.length > 0) throw migrationRefusal(past.migration.target.version, errors);
  }
  const consequence = goesOnFromCheckpoint
    ? reopen(pending.state)
    : act(pending, before, { ...review, subject }, request);
  if (mended && consequence.result) consequence.result = { ...consequence.result, output: mended.output };
  // An answer alone changes nothing that an agent has read, so it fences nobody.
  const epoch = repaired || subject !== "question" || action === "reject" ? nextEpoch : undefined;
  const payload = consequence.patch && patchPayload(pending.state.payload, consequence.patch, pending.context.limits);
  pending.append(
    {
      kind: "decision",
      review_id,
      action,
      note,
      answer,
      revert_to,
      epoch,
      branch,
      based_on: before.seq,
      fix_id,
      ...consequence,
    },
    payload,
  );

  refuseIfUnmet(pending);
  pending.amendLast({ renews: request.effects === "new" ? visitsToRepeat(before, pending.state, branch) : undefined });
  settle(pending);
}

export function decideCancel(pending: PendingWrite, { expected_seq, note }: CancelRequest): void {
  const { state } = pending;
  refuseIfEnded(state);
  refuseIfStale(state, expected_seq);
  pending.append({ kind: "cancel", note, epoch: state.epoch + 1, ...stop(state, "cancelled") });
}

function refuseIfUnfitting(subject: ReviewSubject, action: Action): void {
  const actions = ACTIONS_FOR[subject];
  if (actions.includes(action)) return;
  const errors = [{ path: "/action", message: `must be one of ${actions.join(", ")}` }];
  throw new Refusal("invalid_action", `${action} does not fit this review: ${listErrors(errors)}.`, { errors });
}

function act(pending: PendingWrite, before: SessionState, review: OpenReview, request: DecisionRequest): Consequence {
  const { state } = pending;
  const { action } = request;
  const agent = review.agent ?? undefined;
  if (action === "reject") return stop(state, "rejected", review.review_id);

  switch (review.subject) {
    case "failed_step":
      if (action === "retry") return {};
      return { skips: action === "skip" ? agent : undefined, ...goPast(pending, agent, request.next) };
    case "gate":
      return action === "approve" ? { clears: agent } : { skips: agent, ...goPast(pending, agent, request.next) };
    case "merge":
      if (action === "approve") refuseIfUnsettled(state, review, request);
      return actOnChange(pending, review, request);
    case "passed_step":
      return actOnChange(pending, review, request);
    case "question":
      return answerQuestion(pending, review, request);
    case "proposal":
      if (action !== "approve") return {};
      if (!review.delegation) return acceptProposal(pending, review);
      approveArtifact(pending, review.delegation, review.proposal ?? {}, request.ticks);
      return {};
    case "migration":
      return {};
    case "session":
      if (action === "approve") return review.kind === "flagged" ? { ends: before.position.ended ?? undefined } : {};
      if (state.pipeline !== null && state.position.stage === null) {
        throw invalidField("/revert_to", "is required: every stage has run, so pick the checkpoint to go on from");
      }
      return reopen(state);
  }
}

/** For a change that is already in the payload, or among the branches' results. */
function actOnChange(pending: PendingWrite, review: OpenReview, { action, next }: DecisionRequest): Consequence {
  const agent = review.agent ?? undefined;
  const dropped = action === "approve" ? {} : discard(pending.state, [review]);
  const skips = action === "skip" ? agent : undefined;
  if (review.branch) {
    if (action === "approve") return {};
    return { ...dropped, skips, ...(skips ? goPast(pending, agent, undefined) : { branch: agent, result: null }) };
  }
  const position = review.held && beforeItRan(review.held.position);
  if (action === "retry") return { ...dropped, position };
  return { ...dropped, skips, ...(next === undefined ? {} : { position, ...goPast(pending, agent, next) }) };
}

function beforeItRan(position: Position): Position {
  return { ...position, branches: position.branches.map(({ name }) => ({ name, result: null })) };
}

function goPast(pending: PendingWrite, agent: string | undefined, choice: string | undefined): Consequence {
  if (isBranch(pending.state, agent)) return { branch: agent, result: { output: {}, base: pending.state.seq } };
  const stage = pending.stage(agent);
  return stage ? moveOn(pending.contract, stage, choice ?? stage.onward) : {};
}

function reopen({ position, pipeline }: SessionState): Consequence {
  const hasWorkLeft = pipeline === null || position.stage !== null;
  return position.ended && hasWorkLeft ? { position: { ...position, ended: null } } : {};
}

/** Ends the session: its other reviews close with it, and changes that nobody approved are discarded. */
function stop(state: SessionState, ends: "rejected" | "cancelled", decided?: string): Consequence {
  const unapproved = state.reviews.filter((review) => ["passed_step", "merge"].includes(subjectNow(state, review)));
  const closes = state.reviews.map((review) => review.review_id).filter((id) => id !== decided);
  const held = unapproved[0]?.held;
  const position = held
    ? beforeItRan(held.position)
    : unapproved.reduce((kept, { agent }) => withResult(kept, agent, null), state.position);
  return { ends, ...discard(state, unapproved), position, closes: closes.length > 0 ? closes : undefined };
}

/** Takes back the held steps' changes, and keeps what people have edited since. */
function discard(state: SessionState, reviews: OpenReview[]): Pick<Consequence, "patch" | "discards"> {
  if (reviews.length === 0) return {};
  let payload: Json = state.payload;
  for (const { held } of reviews.toReversed()) if (held) payload = rebase(held.before, held.after, payload);
  return { patch: diffJson(state.payload, payload), discards: reviews.map((review) => review.seq) };
}

function acceptProposal({ state, contract }: PendingWrite, { proposal = {} }: OpenReview): Consequence {
  const errors: FieldError[] = [];
  const patch = outputPatch(state.payload, proposal, contract, errors);
  if (errors.length === 0) return { patch };
  throw new Refusal("contract_violation", `The result cannot go into the payload: ${listErrors(errors)}.`, { errors });
}

function answerQuestion({ state, context }: PendingWrite, review: OpenReview, request: DecisionRequest): Consequence {
  const { agent, key, response_schema } = review;
  const approved = request.action === "approve";
  const answer = request.answer ?? null;
  const found = approved && response_schema !== undefined ? compileSchema(response_schema)(answer, "/answer") : [];
  if (found.length > 0) {
    const errors = request.answer === undefined ? [{ path: "/answer", message: "is required" }] : found;
    throw new Refusal("contract_violation", `The answer does not fit the question: ${listErrors(errors)}.`, { errors });
  }
  if (key === undefined || state.pipeline === null || !isLive(state, review.seq)) return {};
  return { answered: { agent, key, approved, answer, note: request.note ?? null, actor: context.actor } };
}
