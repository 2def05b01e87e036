import type { Stage } from "../contracts/contract.ts";
import type { FieldError } from "../protocol/common.ts";
import type { EntryOf } from "../protocol/entry.ts";
import { END } from "../protocol/pipeline.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import type { StepRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { getOwn, type JsonObject } from "../state/json.ts";
import type { Patch } from "../state/patch.ts";
import { childPointer } from "../state/pointer.ts";
import type { Draft, NewEntry } from "./draft.ts";
import { nextStepIndex } from "./evolve.ts";
import { refuseIfEnded, refuseIfFenced, refuseIfStale, refuseIfWaiting } from "./guards.ts";
import { brokenHandoffOpening, failedStepOpening, gateOpenings, opening, unmetInput } from "./openings.ts";
import { keysWritten, outputPatch, patchPayload } from "./payload.ts";
import { dueStages } from "./state.ts";
import { type Move, moveOn } from "./transitions.ts";

type NewStep = NewEntry<EntryOf<"step">>;

export function decideStep(draft: Draft, request: StepRequest): void {
  const { state } = draft;
  if (request.output && request.patch) throw invalidField("/patch", "cannot be sent with an output: send one of them");
  refuseIfFenced(state, request.agent, request);
  refuseIfStale(state, request.expected_seq);
  refuseIfWaiting(state);
  refuseIfEnded(state);
  const stage = dueStage(draft, request.agent);

  if (request.status === "failed") {
    recordFailure(draft, request);
    return;
  }
  refuseIfOverwriting(draft, request);
  const move = stage ? moveOn(stage, request.next ?? (request.done ? END : undefined)) : freeMove(request);

  const errors: FieldError[] = [];
  const patch = request.patch ?? outputPatch(state.payload, request.output ?? {}, draft.context.contract, errors);
  const payload = patchPayload(state.payload, patch, draft.context.limits);
  if (stage && (request.status === "passed" || patch.length > 0)) {
    errors.unshift(...stage.checkOutput(request.patch ? valuesWritten(payload, patch) : (request.output ?? {})));
  }
  if (errors.length > 0) {
    const error = {
      type: "ContractViolation",
      message: `Its output breaks the contract: ${listErrors(errors)}`,
      errors,
    };
    recordFailure(draft, { ...request, status: "failed", error, hold: true }, { violation: true });
    return;
  }

  draft.append({ ...stepFacts(request, nextStepIndex(state)), patch, ...move }, payload);
  const held = request.hold === true || (stage?.definition.hold === "after" && request.status === "passed");
  draft.amendLast({ opens: reviewsAfter(draft, request.agent, held) });
}

export function stepFacts(request: Omit<StepRequest, "next">, stepIndex: number): NewStep {
  const { agent, status, error, effects, note, usage, metadata, timestamp, duration_ms } = request;
  return {
    kind: "step",
    actor: agent,
    timestamp,
    status,
    step_index: stepIndex,
    error,
    effects,
    note,
    usage,
    metadata,
    duration_ms,
  };
}

export function approvalOpening(draft: Draft, agent: string): ReviewOpening {
  return opening(draft, { kind: "approval", subject: "passed_step", agent, title: `Approve the result of ${agent}` });
}

function dueStage(draft: Draft, agent: string): Stage | undefined {
  if (draft.context.contract === null) return undefined;
  const due = dueStages(draft.state);
  if (due.includes(agent)) return draft.stage(agent);
  const detail = `It is not the turn of ${agent}: ${due.join(" and ")} must go next. Nothing was recorded.`;
  throw new Refusal("illegal_transition", detail, { seq: draft.state.seq });
}

function freeMove(request: StepRequest): Move {
  return request.done ? { ends: "completed" } : {};
}

function recordFailure(draft: Draft, request: StepRequest, facts: { violation?: true } = {}): void {
  const held = request.hold ?? true;
  const delay = held ? undefined : request.retry_in_ms;
  draft.append({
    ...stepFacts(request, nextStepIndex(draft.state)),
    ...facts,
    ...(held || draft.context.contract ? {} : freeMove(request)),
    output: request.output,
    unapplied_patch: request.patch,
    retry_at: delay ? new Date(Date.parse(draft.context.now) + delay).toISOString() : undefined,
    opens: held ? [failedStepOpening(draft, request.agent, request.error)] : undefined,
  });
}

function reviewsAfter(draft: Draft, agent: string, held: boolean): ReviewOpening[] {
  const unmet = unmetInput(draft);
  if (unmet) return [brokenHandoffOpening(draft, agent, unmet)];
  return held ? [approvalOpening(draft, agent)] : gateOpenings(draft);
}

/** A step that sends a patch is held to its output schema by the keys that the patch wrote. */
function valuesWritten(payload: JsonObject, patch: Patch): JsonObject {
  const keys = keysWritten(patch);
  return keys === null ? payload : Object.fromEntries(Object.entries(payload).filter(([key]) => keys.has(key)));
}

function refuseIfOverwriting(draft: Draft, { base_seq, output, patch }: StepRequest): void {
  const { state, context } = draft;
  if (base_seq === undefined || base_seq === state.seq) return;
  if (base_seq > state.seq) refuseIfStale(state, base_seq);

  // Appending, like any reducer but replace, combines with what is there and so loses nothing.
  const replaced = patch
    ? (keysWritten(patch.filter(({ op, path }) => !(op === "add" && path.endsWith("/-")))) ??
      Object.keys(state.changed))
    : Object.keys(output ?? {}).filter((key) => (context.contract?.reducers.get(key) ?? "replace") === "replace");
  const errors = [...replaced].flatMap((key) => {
    const seq = getOwn(state.changed, key) ?? 0;
    return seq > base_seq ? [{ path: childPointer("/payload", key), message: `changed at seq ${seq}` }] : [];
  });
  if (errors.length === 0) return;
  const detail = `The step was based on seq ${base_seq}, and ${listErrors(errors)}. Read the session again and redo the step.`;
  throw new Refusal("write_conflict", detail, { errors, seq: state.seq });
}
