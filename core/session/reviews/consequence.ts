import { approveArtifact } from "../../delegation/artifact.ts";
import { diffJson } from "../../json/diff.ts";
import { END } from "../../protocol/constants.ts";
import type { EntryOf } from "../../protocol/entry.ts";
import type { DecisionRequest } from "../../protocol/reviews/review.ts";
import { invalidField } from "../../refusal.ts";
import { withResult } from "../evolve.ts";
import { refuseIfUnsettled } from "../merge.ts";
import { outputFaults } from "../outputs.ts";
import type { PendingWrite } from "../pending.ts";
import { refuseFaults } from "../repairs/edit-checks.ts";
import { renamedPosition } from "../repairs/renaming.ts";
import { type Held, hasStages, isBranch, isLive, type OpenReview, type SessionState, strandedAt } from "../state.ts";
import { closing } from "../traced.ts";
import { moveOn, moveTo } from "../transitions.ts";
import { gateOf } from "./actions.ts";
import { refuseIfUnanswered } from "./answer-checks.ts";
import type { SubjectEdit } from "./decision-edit.ts";
import { heldBy, heldChanges } from "./held.ts";
import { proposalPatch } from "./proposal.ts";
import { withoutChange } from "./turn-down.ts";

export type Consequence = Omit<Partial<EntryOf<"decision">>, "seq" | "kind" | "review_id" | "action">;

/** One decision, once its revert and its edit have been made. */
export interface Deciding {
  pending: PendingWrite;
  review: OpenReview;
  request: DecisionRequest;
  edit: SubjectEdit;
}

/** What an action does to the run, as facts for the decision's entry. */
export function act(deciding: Deciding, before: SessionState): Consequence {
  const { pending, review, request, edit } = deciding;
  const { state, contract } = pending;
  const { action } = request;
  const agent = review.agent ?? undefined;
  if (state.traced) return closing(state, review);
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
      if (review.budget && action === "approve") return { grants: true };
      if (review.kind === "stalled" || strandedAt(state, contract) !== undefined) return unstrand(pending, review);
      if (action === "approve") return review.kind === "flagged" ? { ends: before.position.ended ?? undefined } : {};
      if (hasStages(state) && state.position.stage === null) {
        throw invalidField("/revert_to", "is required: every stage has run, so pick the checkpoint to go on from");
      }
      return reopen(pending);
  }
}

/** For a change that is already in the payload, or among the branches' results. */
function actOnChange(deciding: Deciding): Consequence {
  const { pending, review, request } = deciding;
  const { action, next } = request;
  const held = heldBy(pending.state, review);
  if (!held) return {};
  const { position, ...dropped } = discard(pending, [held]);
  const skips = action === "skip" ? held.agent : undefined;
  if (!held.payloads) {
    if (action === "approve") return editedResult(deciding);
    return { ...dropped, skips, ...(skips ? goPast(deciding, undefined) : { branch: held.agent, result: null }) };
  }
  if (action === "retry") return { ...dropped, position };
  const move = (skips && deny(deciding)) || (next !== undefined && held.position && goPast(deciding, next));
  return { ...(skips && dropped), skips, ...(move && { position, ...move }) };
}

/** The result of the branch under review, with the person's edit. */
export function editedResult({ pending, review: { agent }, edit }: Deciding): Consequence {
  const kept = pending.state.position.branches.find(({ name }) => name === agent)?.result;
  return kept && edit.output && agent !== null ? { branch: agent, result: { ...kept, output: edit.output } } : {};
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

export function reopen({ state }: PendingWrite): Consequence {
  const { position } = state;
  const hasWorkLeft = !hasStages(state) || position.stage !== null;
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
export function stop(pending: PendingWrite, ends: "rejected" | "cancelled", decided?: string): Consequence {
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
  if (key === undefined || !hasStages(state) || !isLive(state, review.seq)) return {};
  const given = { approved: request.action === "approve", answer: request.answer ?? null, note: request.note ?? null };
  return { answered: { agent, key, ...given, actor: context.actor } };
}
