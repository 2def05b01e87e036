import { declaresStages } from "../contracts/contract.ts";
import type { FieldError } from "../protocol/common.ts";
import type { HandoffFacts } from "../protocol/handoff.ts";
import type { StepLogItem, UserContext } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { arrive } from "../session/arrive.ts";
import { nextStepIndex } from "../session/evolve.ts";
import { refuseIfEnded, refuseIfWaiting } from "../session/guards.ts";
import { withOutput } from "../session/outputs.ts";
import { outputPatch, patchPayload } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { changeBetween } from "../session/reviews/held.ts";
import { dueStages, hasStages, isBranch, reviewHolding, statusOf } from "../session/state.ts";
import { decideStep, forbiddenWrites } from "../session/step.ts";
import { type Change, changeOf, withoutApplied } from "./change.ts";
import { type Checkpoints, type Comparison, refuseIfOutdated } from "./compare.ts";
import { leadsTo, outputToCheck, stageToEnter } from "./output.ts";
import type { Handoff } from "./read.ts";
import { capRaw, restoredPaths } from "./restored.ts";
import type { SentStep } from "./sent-steps.ts";
import { type Start, startAt } from "./start.ts";

export interface Arrival {
  handoff: Handoff;
  to: string | null;
  raw: string;
  /** The same for the same object, however it is spelt. */
  digest: string;
}

interface Received {
  handoff: HandoffFacts;
  digest: string;
  raw?: string;
}

export function startRequestOf(handoff: Handoff, session_id: string, pipeline: string | undefined): Start {
  const user_context = handoff.object.user_context as UserContext;
  return {
    session_id,
    user_context,
    pipeline: handoff.pipeline ?? pipeline,
    pipeline_version: handoff.pipeline_version,
  };
}

/** An object whose session is unknown starts it. */
export function decideFirstHandoff(pending: PendingWrite, request: Start, arrival: Arrival): void {
  const { handoff, to, digest } = arrival;
  const { steps, payload } = handoff;
  // Where a step can carry the payload, it does, so that blame names its agent. A pipeline checks it at the start.
  const { contract } = pending.context;
  const isChecked = declaresStages(contract) || contract?.definition.input !== undefined;
  const goesWithStep = !isChecked && steps.some(({ status }) => status !== "failed");
  startAt(pending, { ...request, payload: goesWithStep ? {} : payload }, steps[0]?.agent);
  const change = goesWithStep ? changeOf(pending, handoff, undefined) : { values: {}, seen: payload };
  recordSteps(pending, arrival, steps, change, { handoff: { to, shape: handoff.shape, restored: [] }, digest });
}

/** Records what is new in an object, which may be nothing. */
export function decideHandoff(
  pending: PendingWrite,
  arrival: Arrival,
  comparison: Comparison,
  checkpoints: Checkpoints,
): void {
  const { state } = pending;
  const { handoff, to, digest } = arrival;
  const { fresh, known, base } = comparison;
  refuseIfOutdated(state, handoff, comparison, checkpoints);
  // Without a step to date it, an object that comes back after another one is a new change.
  const isDated = handoff.steps.some((step) => step.timestamp !== undefined || step.step_index !== undefined);
  if (state.digests?.slice(isDated ? 0 : -1).includes(digest)) return;

  const restored = restoredPaths(state, handoff);
  const raw = restored.length > 0 ? capRaw(arrival.raw) : undefined;
  const received = { handoff: { to, shape: handoff.shape, restored }, digest, raw };
  const change = changeOf(pending, handoff, base === undefined ? undefined : checkpoints.get(base));

  if (fresh.length > 0) {
    recordSteps(pending, arrival, fresh, change, received);
  } else if (known) {
    if (statusOf(state) !== "running" || !isLatest(pending, handoff, known)) return;
    recordStepless(pending, known.agent, withoutApplied(pending, change, known), received);
  } else if (Object.keys(change.values).length > 0) {
    recordUnsigned(pending, arrival, change, received);
  } else if (statusOf(state) === "running" && base === undefined) {
    recordStepless(pending, undefined, change, received);
  }
}

/** A branch's object holds that branch's own view, which is not the state, before the merge or after it. */
function isLatest(pending: PendingWrite, { seq }: Handoff, step: StepLogItem): boolean {
  const { state, entries } = pending;
  const isCurrent = seq === state.seq - entries.length;
  return step === state.step_log.at(-1) && (pending.stage(step.agent)?.fork === undefined || isCurrent);
}

/** A change that names no step is the work of the stage that is due, unless that is who is about to get it. */
function recordUnsigned(pending: PendingWrite, arrival: Arrival, change: Change, received: Received): void {
  const [agent, ...others] = dueStages(pending.state);
  if (agent !== undefined && others.length === 0 && agent !== arrival.to) {
    recordSteps(pending, arrival, [{ agent, status: "passed" }], change, received);
    return;
  }
  refuseIfWaiting(pending.state, "");
  refuseIfEnded(pending.state);
  recordStepless(pending, undefined, change, received);
}

function recordSteps(
  pending: PendingWrite,
  { handoff, to }: Arrival,
  steps: SentStep[],
  change: Change,
  received: Received,
): void {
  const carrier = steps.findLastIndex(({ status }) => status !== "failed");
  const keys = Object.keys(change.values);
  const seqBefore = pending.state.seq;
  const last = withOutput(pending.state.payload, change.values, change.patch ? null : pending.contract);

  for (const [place, sent] of steps.entries()) {
    const { agent, status, timestamp, error } = sent;
    const isLast = place === steps.length - 1;
    if (pending.state.seq > seqBefore || pending.entries[0]?.kind === "start") refuseIfGated(pending, agent);
    const lowest = pending.state.step_log.length === 0 ? 0 : nextStepIndex(pending.state);
    const step_index = Math.max(sent.step_index ?? nextStepIndex(pending.state), lowest);
    // The object itself arrived once, with its last step.
    const facts = {
      ...(isLast ? received : { handoff: { ...received.handoff, to: null, restored: [] } }),
      step_index,
      sent_index: sent.step_index === step_index ? undefined : sent.step_index,
    };
    const evidence = isLast && carrier === -1 && keys.length > 0 ? { output: change.values } : {};
    const written = change.patch ? { patch: change.patch } : { output: change.values };
    const next = status === "failed" ? undefined : choiceAfter(pending, agent, steps[place + 1]?.agent ?? to);
    const hold = isLast && status === "failed";
    decideStep(
      pending,
      {
        agent,
        status,
        timestamp,
        error,
        hold,
        next,
        epoch: handoff.epoch,
        ...(place === carrier ? written : evidence),
      },
      {
        facts,
        nextSeen: place === carrier ? undefined : last,
        checked: outputToCheck(pending.stage(agent), change.seen, keys),
      },
    );
    const entry = pending.entries.at(-1);
    if (entry?.kind === "step" && entry.violation) return;
  }
  if (steps.length > 0 && to !== null) refuseIfNotDue(pending, steps.at(-1)?.agent ?? "", to);
}

/** The review that an earlier step of the same object opened would go with the refusal, so it cannot be waited for. */
function refuseIfGated(pending: PendingWrite, agent: string): void {
  const review = reviewHolding(pending.state, agent);
  if (!review) return;
  const detail = `A person must decide before ${agent} runs: ${review.title}. Nothing was recorded. Hand off the steps before it first.`;
  throw new Refusal("illegal_transition", detail);
}

function choiceAfter(pending: PendingWrite, agent: string, following: string | null): string | undefined {
  const choices = pending.stage(agent)?.next ?? [];
  if (choices.length < 2) return undefined;
  if (following === null) throw invalidField("/to", `is required: after ${agent} comes ${choices.join(" or ")}`);
  return stageToEnter(pending.contract, following);
}

function refuseIfNotDue({ state, contract }: PendingWrite, from: string, to: string): void {
  if (!hasStages(state) || statusOf(state) !== "running") return;
  const due = dueStages(state);
  // A branch hands off to the stage after the merge while its siblings are still at work.
  if (due.includes(to) || to === state.position.stage || (isBranch(state, from) && leadsTo(contract, from, to))) return;
  const detail = `${from} cannot hand off to ${to}: ${due.join(" and ")} must go next. Nothing was recorded.`;
  throw new Refusal("illegal_transition", detail);
}

/** An object that brought no new step. Its change is held to the contract of the agent whose step it ends with. */
function recordStepless(pending: PendingWrite, agent: string | undefined, change: Change, received: Received): void {
  const { state } = pending;
  const before = state.payload;
  const errors: FieldError[] = [];
  const patch = change.patch ?? outputPatch(before, change.values, pending.contract, errors);
  const payload = patchPayload(before, patch, pending.context.limits);
  const stage = pending.stage(agent);
  if (stage && patch.length > 0) {
    const output = outputToCheck(stage, { ...before, ...change.seen }, Object.keys(change.values));
    errors.push(...stage.checkOutput(output), ...forbiddenWrites(stage, before, payload, patch));
  }
  if (errors.length > 0) {
    const detail = `The handoff breaks the contract: ${listErrors(errors)}. Nothing was recorded.`;
    throw new Refusal("contract_violation", detail, { errors });
  }
  if (patch.length === 0 && received.handoff.restored.length === 0) return;
  pending.append({ kind: "handoff", actor: agent, patch, ...received }, payload);
  if (patch.length === 0) return;
  // It goes on as part of a result, and so meets the gate after the stage that it names, or else after the last one.
  const isGated = stage?.fork === undefined && stage?.gate?.at === "after" && stage.gate.judge(payload).holds;
  const author = (isGated ? agent : state.position.from) ?? agent ?? pending.context.actor;
  arrive(pending, { made: changeBetween(state, pending.state, author) });
}
