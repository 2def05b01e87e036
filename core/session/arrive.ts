import { diffJson } from "../json/diff.ts";
import type { JsonObject } from "../json/json.ts";
import type { FieldError } from "../protocol/common.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { listErrors, Refusal } from "../refusal.ts";
import { holdAtBudget } from "./budget.ts";
import { completeIfIdle } from "./calls/standing.ts";
import { mergeBranches, payloadOfBranch } from "./merge.ts";
import { patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { judgeGate, standingGate } from "./reviews/gates.ts";
import { changeBetween, heldChanges } from "./reviews/held.ts";
import {
  approvalOpening,
  brokenHandoffOpening,
  conflictOpening,
  gateOpening,
  strandedOpening,
} from "./reviews/openings.ts";
import { toStored } from "./reviews/turn-down.ts";
import { dueStages, type Held, runnableStages, strandedAt } from "./state.ts";
import { moveOn } from "./transitions.ts";

export interface Arrival {
  /** A change that has just been made, and has yet to be judged. */
  made?: Held;
  /** A person may not hand a stage a payload that it cannot run on. An agent that does gets a review. */
  byPerson?: boolean;
  /** The payload here was never seen, and this is the next one that was. */
  nextSeen?: JsonObject;
}

/**
 * The one rule for arriving at a checkpoint, by whatever road. It opens the reviews that the contract, the position
 * and the budget call for, and merges branches that are all in. What is due and is not held after that may run.
 */
export function arrive(pending: PendingWrite, arrival: Arrival = {}): void {
  askAboutChanges(pending, arrival);
  const merged = mergeIfAllIn(pending);
  if (merged) {
    arrive(pending, { made: merged });
    return;
  }
  const { state, contract } = pending;
  const stranded = state.reviews.length === 0 ? strandedAt(state, contract) : undefined;
  if (arrival.byPerson) refuseIfUnmet(unmetInput(pending, runnableStages(state)));
  if (stranded) pending.amendLast({ opens: [strandedOpening(pending, stranded)] });
  completeIfIdle(pending);
  holdAtBudget(pending);
  pending.amendLast({ opens: gateOpenings(pending, arrival) });
}

/** Gives each held change its next review, or lets it through if it needs none. */
function askAboutChanges(pending: PendingWrite, arrival: Arrival): void {
  const { state, contract } = pending;
  const known = heldChanges(state);
  const opens: ReviewOpening[] = [];
  const held = (arrival.made ? [...known, arrival.made] : known).flatMap((change) => {
    if (state.reviews.some(({ review_id }) => review_id === change.review_id)) return [change];
    const review = reviewOf(pending, change, arrival);
    if (!review) return [];
    opens.push(review);
    return [
      {
        ...change,
        review_id: review.review_id,
        required: change.required ?? (review.kind === "approval" || undefined),
      },
    ];
  });
  if (opens.length === 0 && held.length === known.length) return;
  pending.amendLast({ opens, held: held.map((change) => toStored(change, state.payload, contract)) });
}

function reviewOf(pending: PendingWrite, change: Held, arrival: Arrival): ReviewOpening | undefined {
  const { state, contract } = pending;
  const { agent, conflicts, payloads } = change;
  if (conflicts) return conflictOpening(pending, agent, conflicts);
  const unmet = payloads && !arrival.nextSeen ? unmetInput(pending, dueStages(state)) : undefined;
  if (arrival.byPerson && state.reviews.length === 0) refuseIfUnmet(unmet);
  if (unmet) return brokenHandoffOpening(pending, agent, unmet);
  const view = (): JsonObject => (payloads ? state.payload : payloadOfBranch(state, contract, agent));
  const judgement = judgeGate(pending.stage(agent)?.gate, "after", view, arrival.nextSeen);
  return judgement || change.required ? approvalOpening(pending, agent, judgement?.doubts) : undefined;
}

/** A gate waits its turn behind other reviews, and branches meet their own once that of their fork is passed. */
function gateOpenings(pending: PendingWrite, arrival: Arrival): ReviewOpening[] {
  const { position } = pending.state;
  const runnable = runnableStages(pending.state);
  if (runnable.length === 0 || position.stage === null) return [];
  const openingsFor = (stage: string): ReviewOpening[] => {
    const gate = standingGate(pending.state, pending.contract, stage, arrival.nextSeen);
    return gate ? [gateOpening(pending, stage, gate.doubts)] : [];
  };
  const own = openingsFor(position.stage);
  return own.length > 0 || position.branches.length === 0 ? own : runnable.flatMap(openingsFor);
}

function mergeIfAllIn(pending: PendingWrite): Held | undefined {
  const { state, contract, context } = pending;
  const { stage, branches, ended } = state.position;
  if (branches.length === 0 || branches.some(({ result }) => !result) || ended || state.reviews.length > 0) return;
  const fork = pending.stage(stage);
  if (!fork) return undefined;
  const { payload, conflicts, writers } = mergeBranches(state, contract);
  const patch = diffJson(state.payload, payload);
  pending.append(
    { kind: "merge", actor: fork.name, patch, writers, ...moveOn(contract, fork, undefined) },
    patchPayload(state.payload, patch, context.limits),
  );
  return { ...changeBetween(state, pending.state, fork.name), conflicts: conflicts.length > 0 ? conflicts : undefined };
}

export interface UnmetInput {
  stage: string;
  errors: FieldError[];
}

/** The first of these stages, or their fork, that cannot run on the payload. */
export function unmetInput(pending: PendingWrite, stages: string[]): UnmetInput | undefined {
  const { position, payload } = pending.state;
  const fork = stages.length > 0 && position.branches.length > 0 ? [position.stage ?? ""] : [];
  for (const stage of [...fork, ...stages]) {
    const errors = pending.stage(stage)?.checkInput(payload) ?? [];
    if (errors.length > 0) return { stage, errors };
  }
  return undefined;
}

function refuseIfUnmet(unmet: UnmetInput | undefined): void {
  if (!unmet) return;
  const detail = `${unmet.stage} could not run: ${listErrors(unmet.errors)}. Nothing was changed.`;
  throw new Refusal("contract_violation", detail, { errors: unmet.errors });
}
