import { declaresStages } from "../contracts/contract.ts";
import { getOwn } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import { parsePointer } from "../json/pointer.ts";
import { UNVERSIONED } from "../protocol/constants.ts";
import type { EntryOf, Position } from "../protocol/entry.ts";
import type { ForkRequest, ImportRequest, StartRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { arrive, unmetInput } from "./arrive.ts";
import { inheritedBudget } from "./budget.ts";
import { nextStepIndex } from "./evolve.ts";
import { describeChanges } from "./history/changes.ts";
import { inheritedResult } from "./merge.ts";
import { outputPatch, patchPayload, payloadTooLarge } from "./payload.ts";
import type { NewEntry, PendingWrite } from "./pending.ts";
import { checkEdit, makeEdit, refuseIfIllFormed, refuseIfUneditable } from "./repairs/repair.ts";
import { questionsToAskAgain } from "./repairs/revert.ts";
import { heldChanges } from "./reviews/held.ts";
import { approvalOpening, failedStepOpening, opening } from "./reviews/openings.ts";
import { toStored } from "./reviews/turn-down.ts";
import { dueStages, hasStages, type SessionState } from "./state.ts";
import { stepFacts } from "./step.ts";
import { refuseIfTraced } from "./traced.ts";
import { moveTo } from "./transitions.ts";

export function decideStart(
  pending: PendingWrite,
  request: StartRequest & { session_id: string },
  ends?: "completed",
): void {
  const { contract, limits } = pending.context;
  const payload = request.payload ?? {};
  if (measure(payload).bytes > limits.payloadBytes) throw payloadTooLarge(limits);

  const move = contract && declaresStages(contract) ? moveTo(contract, contract.first) : {};
  pending.append({ ...startFacts(pending, request), ...move, ends });
  const startErrors = contract?.checkStart(payload) ?? [];
  const errors = startErrors.length > 0 ? startErrors : unmetInput(pending, dueStages(pending.state))?.errors;
  if (errors) {
    throw new Refusal("contract_violation", `The session was not started: ${listErrors(errors)}.`, { errors });
  }
  arrive(pending);
}

/** Alone, it starts a session that is given no first payload, and so has none to hold to its pipeline's `input`. */
export function startFacts(
  { context: { contract } }: PendingWrite,
  request: StartRequest & { session_id: string },
): NewEntry<EntryOf<"start">> {
  return {
    kind: "start",
    timestamp: request.timestamp,
    session_id: request.session_id,
    pipeline: contract?.name ?? null,
    pipeline_version: contract?.version ?? request.pipeline_version ?? UNVERSIONED,
    user_context: request.user_context,
    payload: request.payload ?? {},
    budget: request.budget,
  };
}

/** A run that happened elsewhere: its steps are facts, so each one's change is applied whatever its status. */
export function decideImport(pending: PendingWrite, { session, steps, complete }: ImportRequest): void {
  decideStart(pending, session, complete && steps.length === 0 ? "completed" : undefined);

  steps.forEach((step, index) => {
    const isLast = index === steps.length - 1;
    const failed = step.status === "failed";
    if (step.hold && !isLast) throw invalidField(`/steps/${index}/hold`, "can be true only on the last step");
    const held = isLast && (step.hold ?? failed);
    const { payload } = pending.state;
    const patch = step.patch ?? (failed ? [] : outputPatch(payload, step.output ?? {}, null, []));
    const review = failed ? failedStepOpening(pending, step.agent, step.error) : approvalOpening(pending, step.agent);
    pending.append(
      {
        ...stepFacts(step, step.step_index ?? nextStepIndex(pending.state)),
        patch,
        output: failed || step.patch ? step.output : undefined,
        ends: isLast && complete && !(held && failed) ? "completed" : undefined,
        opens: held ? [review] : undefined,
      },
      patchPayload(payload, patch, pending.context.limits),
    );
  });
}

/** A new session that carries on from another's checkpoint. It has its own effect keys, and asks for its own approvals. */
export function decideFork(
  pending: PendingWrite,
  source: SessionState,
  request: ForkRequest & { session_id: string; unrecorded?: boolean },
  head: SessionState,
): void {
  refuseIfTraced(source);
  const { pipeline, pipeline_version, user_context, position } = source;
  const { contract } = pending.context;
  const edit = makeEdit(pending, source.payload, request, {});
  refuseIfUneditable({ state: source, contract }, edit, source.reviews);
  checkEdit(source, contract, edit, {}, source.reviews);
  const patched = describeChanges(edit.before, edit.after).map(({ path }) => path);
  const unapproved = (old: Position): Position => ({
    ...old,
    cleared: [],
    answers: [],
    branches: old.branches.map(({ name, result }) => ({
      name,
      result: result && inheritedResult(source, result, edit.after),
    })),
  });
  const held = heldChanges(source).map((change) => {
    const stored = toStored(change, edit.after, contract);
    return { ...stored, seq: 0, review_id: undefined, position: stored.position && unapproved(stored.position) };
  });
  pending.append({
    kind: "start",
    note: request.note,
    session_id: request.session_id,
    pipeline,
    pipeline_version,
    user_context,
    payload: edit.after,
    forked_from: { session_id: source.session_id, seq: source.seq },
    unrecorded: (request.unrecorded && patched.length === 0) || undefined,
    patched: patched.length > 0 ? patched : undefined,
    step_log: source.step_log.map((step) => ({ ...step, seq: 0 })),
    position: {
      ...unapproved(position),
      ended: position.stage === null && hasStages(source) ? "completed" : null,
    },
    held: held.length > 0 ? held : undefined,
    ends_when_idle: source.endsWhenIdle,
    ...inheritedBudget(source, head),
  });
  pending.amendLast({ opens: questionsToAskAgain(pending, source, []) });
  if (request.hold) {
    const title = `Forked from ${source.session_id} at checkpoint ${source.seq}`;
    // Whoever lets the fork run is shown each part of the payload that its patch changed.
    const keys = new Set(patched.map((path) => parsePointer(path)[0] ?? ""));
    const data =
      keys.size > 0 ? Object.fromEntries([...keys].map((key) => [key, getOwn(edit.after, key) ?? null])) : undefined;
    pending.amendLast({ opens: [opening(pending, { kind: "flagged", subject: "session", agent: null, title, data })] });
  }
  arrive(pending, { byPerson: true });
  refuseIfIllFormed(pending, edit);
}
