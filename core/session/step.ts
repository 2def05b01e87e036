import type { Stage } from "../contracts/contract.ts";
import { isOwnArtifact } from "../delegation/standing.ts";
import { getOwn, type JsonObject } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import { childPointer } from "../json/pointer.ts";
import type { FieldError } from "../protocol/common.ts";
import { END } from "../protocol/constants.ts";
import type { EntryOf } from "../protocol/entry.ts";
import type { StepRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { arrive } from "./arrive.ts";
import { holdAtBudget } from "./budget.ts";
import { nextStepIndex } from "./evolve.ts";
import { refuseIfEnded, refuseIfFenced, refuseIfStale, refuseIfWaiting } from "./guards.ts";
import { branchResult } from "./merge.ts";
import { keysChanged, keysWritten, outputPatch, patchPayload } from "./payload.ts";
import type { NewEntry, PendingWrite } from "./pending.ts";
import { changeBetween } from "./reviews/held.ts";
import { failedStepOpening } from "./reviews/openings.ts";
import { dueStages, hasStages } from "./state.ts";
import { type Move, moveOn } from "./transitions.ts";

/** As many as a schema reports. */
const MOST_FORBIDDEN = 50;

type NewStep = NewEntry<EntryOf<"step">>;

/** What is known of a step beyond its request, where it came some other way than the steps route. */
export interface StepOrigin {
  /** Further fields for its entry. */
  facts?: Partial<NewStep>;
  /** What to hold to the stage's output schema, where that is not the request's output. */
  checked?: JsonObject;
  /** The state after this step was never seen, and this is the next payload that was. */
  nextSeen?: JsonObject;
}

export function decideStep(pending: PendingWrite, request: StepRequest, origin: StepOrigin = {}): void {
  const { state } = pending;
  const { agent } = request;
  if (request.output && request.patch) throw invalidField("/patch", "cannot be sent with an output: send one of them");
  refuseIfFenced(state, agent, request);
  refuseIfStale(state, request.expected_seq);
  // A lease has been judged already, and may outlast the opening of a review.
  if (request.lease_id === undefined) refuseIfWaiting(state, agent);
  refuseIfEnded(state);
  const stage = dueStage(pending, agent);
  const facts = { branch: stage?.fork === undefined ? undefined : agent, ...origin.facts };

  if (request.status === "failed") {
    recordFailure(pending, request, facts);
    return;
  }
  // A branch's clashes are found at the merge, where a person can settle them.
  if (facts.branch === undefined) refuseIfOverwriting(pending, request);
  const move = moveAfter(pending, stage, request);

  const errors: FieldError[] = [];
  const patch = request.patch ?? outputPatch(state.payload, request.output ?? {}, pending.contract, errors);
  const payload = patchPayload(state.payload, patch, pending.context.limits);
  if (stage && !origin.nextSeen && (request.status === "passed" || patch.length > 0)) {
    const output = origin.checked ?? (request.patch ? valuesWritten(payload, patch) : (request.output ?? {}));
    errors.unshift(...stage.checkOutput(output), ...forbiddenWrites(stage, state.payload, payload, patch));
  }
  if (errors.length > 0) {
    const message = `Its output breaks the contract: ${listErrors(errors)}`;
    const error = { type: "ContractViolation", message, errors };
    recordFailure(pending, { ...request, status: "failed", error, hold: true }, { ...facts, violation: true });
    return;
  }

  // Every step passes here, and V8 is slow to add fields to a spread.
  const entry = Object.assign(stepFacts(request, nextStepIndex(state)), facts);
  if (facts.branch === undefined) pending.append(Object.assign(entry, { patch }, move), payload);
  else pending.append({ ...entry, result: branchResult(pending, request, payload) });
  const made = Object.assign(changeBetween(state, pending.state, agent), { required: request.hold || undefined });
  arrive(pending, { made, nextSeen: origin.nextSeen });
}

export function stepFacts(request: Omit<StepRequest, "next">, step_index: number): NewStep {
  const { agent, status, error, effects, note, usage, metadata, timestamp, duration_ms } = request;
  return {
    kind: "step",
    actor: agent,
    timestamp,
    status,
    step_index,
    error,
    effects,
    note,
    usage,
    metadata,
    duration_ms,
  };
}

function dueStage(pending: PendingWrite, agent: string): Stage | undefined {
  if (!hasStages(pending.state)) return undefined;
  const due = dueStages(pending.state);
  if (due.includes(agent)) return pending.stage(agent);
  const detail = `It is not the turn of ${agent}: ${due.join(" and ")} must go next. Nothing was recorded.`;
  throw new Refusal("illegal_transition", detail, { seq: pending.state.seq });
}

function moveAfter(pending: PendingWrite, stage: Stage | undefined, { next, done }: StepRequest): Move {
  if (!stage) return done ? { ends: "completed" } : {};
  return stage.fork === undefined ? moveOn(pending.contract, stage, next ?? (done ? END : undefined)) : {};
}

function recordFailure(pending: PendingWrite, request: StepRequest, facts: Partial<NewStep>): void {
  const held = request.hold ?? true;
  const delay = held ? undefined : request.retry_in_ms;
  const review = failedStepOpening(pending, request.agent, request.error);
  pending.append({
    ...stepFacts(request, nextStepIndex(pending.state)),
    ...facts,
    ends: request.done && !held && !hasStages(pending.state) ? "completed" : undefined,
    output: request.output,
    unapplied_patch: request.patch,
    retry_at: delay ? new Date(Date.parse(pending.context.now) + delay).toISOString() : undefined,
    opens: held ? [request.timed_out ? { ...review, kind: "stalled" } : review] : undefined,
  });
  holdAtBudget(pending);
}

/** Passing a key on unchanged is no write, so an agent may hand back the whole payload. */
export function forbiddenWrites(
  { name, definition }: Stage,
  before: JsonObject,
  after: JsonObject,
  patch: Patch,
): FieldError[] {
  const { writes } = definition;
  if (!writes) return [];
  const message = `may not be changed by ${name}, which writes ${writes.length > 0 ? `only ${writes.join(", ")}` : "nothing"}`;
  const forbidden = keysChanged(before, after, patch).filter((key) => !writes.includes(key));
  return forbidden.slice(0, MOST_FORBIDDEN).map((key) => ({ path: childPointer("/payload", key), message }));
}

/** A step that sends a patch is held to its output schema by the keys that the patch wrote. */
function valuesWritten(payload: JsonObject, patch: Patch): JsonObject {
  const keys = keysWritten(patch);
  return keys === null ? payload : Object.fromEntries(Object.entries(payload).filter(([key]) => keys.has(key)));
}

function refuseIfOverwriting(pending: PendingWrite, { agent, base_seq, output, patch }: StepRequest): void {
  const { state, contract } = pending;
  if (base_seq === undefined || base_seq === state.seq) return;
  if (base_seq > state.seq) refuseIfStale(state, base_seq);

  // Appending, like any reducer but replace, combines with what is there and so loses nothing.
  const replaced = patch
    ? (keysWritten(patch.filter(({ op, path }) => !(op === "add" && path.endsWith("/-")))) ??
      Object.keys(state.changed))
    : Object.keys(output ?? {}).filter((key) => (contract?.reducers.get(key) ?? "replace") === "replace");
  const errors = [...replaced].flatMap((key) => {
    const seq = getOwn(state.changed, key) ?? 0;
    const unseen = seq > base_seq && !isOwnArtifact(state, agent, seq);
    return unseen ? [{ path: childPointer("/payload", key), message: `changed at seq ${seq}` }] : [];
  });
  if (errors.length === 0) return;
  const detail = `The step was based on seq ${base_seq}, and ${listErrors(errors)}. Read the session again and redo the step.`;
  throw new Refusal("write_conflict", detail, { errors, seq: state.seq });
}
