import { approveArtifact } from "../delegation/artifact.ts";
import type { EntryOf } from "../protocol/entry.ts";
import { END } from "../protocol/pipeline.ts";
import type { DecisionRequest } from "../protocol/review.ts";
import type { CancelRequest, Effect } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { diffJson } from "../state/diff.ts";
import { actionsFor, gateOf, isForPeople, subjectNow } from "./actions.ts";
import { refuseIfUnanswered } from "./answer-checks.ts";
import { arrive } from "./arrive.ts";
import { editSubject, type SubjectEdit } from "./decision-edit.ts";
import { refuseFaults } from "./edit-checks.ts";
import { settleEffects } from "./effects.ts";
import { withResult } from "./evolve.ts";
import { refuseIfEnded, refuseIfStale } from "./guards.ts";
import { changeBetween, heldBy, heldChanges, withoutChange } from "./held.ts";
import { refuseIfUnsettled } from "./merge.ts";
import { migrate, migrationRefusal } from "./migration.ts";
import { outputFaults } from "./outputs.ts";
import { patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { proposalPatch } from "./proposal.ts";
import { renamedPosition } from "./renaming.ts";
import { type Past, refuseIfIllFormed } from "./repair.ts";
import { revert } from "./revert.ts";
import { type Held, isBranch, isLive, type OpenReview, type SessionState, strandedAt } from "./state.ts";
import { moveOn, moveTo } from "./transitions.ts";
import { verdictOf } from "./verdict.ts";

type Consequence = Omit<Partial<EntryOf<"decision">>, "seq" | "kind" | "review_id" | "action">;

/** One decision, once its revert and its edit have been made. */
interface Deciding {
  pending: PendingWrite;
  review: OpenReview;
  request: DecisionRequest;
  edit: SubjectEdit;
}

/**
 * Reverts, edits, acts, and arrives where that leads. A refusal at any point leaves nothing behind. Gives the effects
 * that it crosses.
 */
export function decideReview(
  pending: PendingWrite,
  asked: OpenReview,
  request: DecisionRequest,
  past: Past,
  fix_id?: string,
): Effect[] {
  const before = pending.state;
  const { action, note, answer, revert_to } = request;
  const { review_id } = asked;
  const facts = { epoch: before.epoch + 1, review_id };
  refuseIfStale(before, request.expected_seq);
  if (fix_id?.startsWith("saved_") && isForPeople(asked)) {
    throw new Refusal("invalid_action", "A fix that applies by itself never decides what a person was asked to see.");
  }

  if (past.checkpoint) revert(pending, past.checkpoint, past.contract, facts);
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
  const consequence = goesOnFromCheckpoint ? reopen(pending) : act({ pending, review, request, edit }, before);
  // An answer alone changes nothing that an agent has read, so it fences nobody.
  const epoch = repaired || review.subject !== "question" || action === "reject" ? facts.epoch : undefined;
  const verdict = review.subject === "question" ? verdictOf(review, request) : undefined;
  const decided = { review_id, action, note, answer, verdict, revert_to, epoch, branch, based_on: before.seq, fix_id };
  const payload = consequence.patch && patchPayload(pending.state.payload, consequence.patch, pending.context.limits);
  pending.append({ kind: "decision", ...decided, ...consequence }, payload);

  const made = goesOnFromCheckpoint
    ? held
    : action === "approve"
      ? stillToJudge(pending, start, review, held)
      : undefined;
  arrive(pending, { made, byPerson: true });
  refuseIfIllFormed(pending, edit);
  const rerun = action === "retry" && review.agent !== null ? [review.agent] : [];
  return settleEffects(pending, before, request, { edit, branch, rerun });
}

/** Mending a change, or making one in a stage's place, is no approval of it: the gate after that stage still asks. */
function stillToJudge(pending: PendingWrite, start: SessionState, review: OpenReview, held?: Held): Held | undefined {
  if (held) return review.kind === "approval" ? undefined : { ...held, conflicts: undefined };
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

function act(deciding: Deciding, before: SessionState): Consequence {
  const { pending, review, request, edit } = deciding;
  const { state, contract } = pending;
  const { action } = request;
  const agent = review.agent ?? undefined;
  if (action === "reject") return stop(pending, "rejected", review.review_id);

  switch (review.subject) {
    case "failed_step":
      if (action === "retry") return {};
      if (action === "approve") refuseIfNoOutput(deciding);
      return { skips: action === "skip" ? agent : undefined, ...goPast(deciding, request.next) };
    case "gate":
      return action === "approve"
        ? { clears: agent }
        : { skips: agent, ...(deny(deciding) ?? goPast(deciding, request.next)) };
    case "merge":
    case "passed_step":
      if (action === "approve") refuseIfUnsettled(state, review, request);
      return actOnChange(deciding);
    case "question":
      return answerQuestion(deciding);
    case "proposal":
      if (action !== "approve") return {};
      if (!review.delegation) return { patch: proposalPatch(pending, review, edit) };
      approveArtifact(pending, review, edit, request.ticks);
      return {};
    case "migration":
      return {};
    case "session":
      if (review.kind === "stalled" || strandedAt(state, contract) !== undefined) return unstrand(pending, review);
      if (action === "approve") return review.kind === "flagged" ? { ends: before.position.ended ?? undefined } : {};
      if (state.pipeline !== null && state.position.stage === null) {
        throw invalidField("/revert_to", "is required: every stage has run, so pick the checkpoint to go on from");
      }
      return reopen(pending);
  }
}

/** For a change that is already in the payload, or among the branches' results. */
function actOnChange(deciding: Deciding): Consequence {
  const { pending, review, request, edit } = deciding;
  const { action, next } = request;
  const held = heldBy(pending.state, review);
  if (!held) return {};
  const { position, ...dropped } = discard(pending, [held]);
  const skips = action === "skip" ? held.agent : undefined;
  if (!held.payloads) {
    const kept = pending.state.position.branches.find(({ name }) => name === held.agent)?.result;
    if (action === "approve")
      return kept && edit.output ? { branch: held.agent, result: { ...kept, output: edit.output } } : {};
    return { ...dropped, skips, ...(skips ? goPast(deciding, undefined) : { branch: held.agent, result: null }) };
  }
  if (action === "retry") return { ...dropped, position };
  const move = (skips && deny(deciding)) || (next !== undefined && held.position && goPast(deciding, next));
  return { ...(skips && dropped), skips, ...(move && { position, ...move }) };
}

function goPast({ pending, review: { agent }, edit }: Deciding, choice: string | undefined): Consequence {
  const { state, contract } = pending;
  if (agent !== null && isBranch(state, agent))
    return { branch: agent, result: { output: edit.mended ?? {}, base: state.seq } };
  const stage = pending.stage(agent);
  return stage ? moveOn(contract, stage, choice ?? stage.onward) : {};
}

/** Where a gate sends the run after a no, if it says. */
function deny({ pending, review, request }: Deciding): Consequence | undefined {
  const target = gateOf(pending.state, review, pending.contract)?.on_deny;
  if (target === undefined) return undefined;
  if ((request.next ?? target) !== target) throw invalidField("/next", `must be ${target}, where this gate sends a no`);
  return target === END ? { ends: "completed" } : moveTo(pending.contract, target);
}

function refuseIfNoOutput({ pending, review, edit }: Deciding): void {
  const { state, contract } = pending;
  const stage = pending.stage(review.agent);
  if (!stage || !contract || edit.mended) return;
  const faults = outputFaults(stage, contract, state.payload, edit.entered);
  refuseFaults(faults, `The payload cannot stand in for the output of ${stage.name}`);
}

function reopen({ state: { position, pipeline } }: PendingWrite): Consequence {
  const hasWorkLeft = pipeline === null || position.stage !== null;
  return position.ended && hasWorkLeft ? { position: { ...position, ended: null } } : {};
}

/** Goes on under the names that the session's version gives its stages. */
function unstrand({ state, contract }: PendingWrite, review: OpenReview): Consequence {
  const stage = strandedAt(state, contract);
  if (stage === undefined || !contract) return {};
  const position = renamedPosition(state.position, { target: contract, steps: [contract.definition.migrate ?? {}] });
  if (strandedAt({ ...state, position }, contract) === undefined) return { position };
  if (review.kind !== "stalled") return {};
  throw invalidField(
    "/revert_to",
    `is required: this version has no stage ${stage}, so pick a checkpoint to go on from`,
  );
}

/** Ends the session: its other reviews close with it, and changes that nobody approved are discarded. */
function stop(pending: PendingWrite, ends: "rejected" | "cancelled", decided?: string): Consequence {
  const { state } = pending;
  const closes = state.reviews.map((review) => review.review_id).filter((id) => id !== decided);
  const held = state.held.length > 0 ? [] : undefined;
  return { ends, ...discard(pending, heldChanges(state)), held, closes: closes.length > 0 ? closes : undefined };
}

/** Takes back held changes, and keeps what people have edited since. */
function discard({ state, contract }: PendingWrite, changes: Held[]): Consequence {
  if (changes.length === 0) return {};
  let { payload, position } = state;
  for (const change of changes.toReversed()) {
    const without = withoutChange(change, payload, contract);
    payload = without.payload;
    position = without.position ?? (change.payloads ? position : withResult(position, change.agent, null));
  }
  const inherited = changes.flatMap(({ seq, step_index }) => (seq === 0 ? (step_index ?? []) : []));
  return {
    patch: diffJson(state.payload, payload),
    position,
    discards: changes.flatMap(({ seq }) => (seq === 0 ? [] : seq)),
    discards_inherited: inherited.length > 0 ? inherited : undefined,
  };
}

function answerQuestion({ pending: { state, context }, review, request }: Deciding): Consequence {
  refuseIfUnanswered(review, request);
  const { agent, key } = review;
  if (key === undefined || state.pipeline === null || !isLive(state, review.seq)) return {};
  const given = { approved: request.action === "approve", answer: request.answer ?? null, note: request.note ?? null };
  return { answered: { agent, key, ...given, actor: context.actor } };
}
