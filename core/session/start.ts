import type { ImportRequest, StartRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { measure } from "../state/measure.ts";
import type { Draft } from "./draft.ts";
import { nextStepIndex } from "./evolve.ts";
import { failedStepOpening, gateOpenings, unmetInput } from "./openings.ts";
import { outputPatch, patchPayload, payloadTooLarge } from "./payload.ts";
import { approvalOpening, stepFacts } from "./step.ts";

const UNVERSIONED = "unversioned";

export function decideStart(draft: Draft, request: StartRequest & { session_id: string }, ends?: "completed"): void {
  const { contract, limits } = draft.context;
  const payload = request.payload ?? {};
  if (measure(payload).bytes > limits.payloadBytes) throw payloadTooLarge(limits);

  draft.append({
    kind: "start",
    timestamp: request.timestamp,
    session_id: request.session_id,
    pipeline: contract?.name ?? null,
    pipeline_version: contract?.version ?? request.pipeline_version ?? UNVERSIONED,
    user_context: request.user_context,
    payload,
    to: contract?.first,
    ends,
  });
  const startErrors = contract?.checkStart(payload) ?? [];
  const errors = startErrors.length > 0 ? startErrors : unmetInput(draft)?.errors;
  if (errors) {
    throw new Refusal("contract_violation", `The session was not started: ${listErrors(errors)}.`, { errors });
  }
  draft.amendLast({ opens: gateOpenings(draft) });
}

/** A run that happened elsewhere: its steps are facts, so each one's change is applied whatever its status. */
export function decideImport(draft: Draft, { session, steps, complete }: ImportRequest): void {
  decideStart(draft, session, complete && steps.length === 0 ? "completed" : undefined);

  steps.forEach((step, index) => {
    const isLast = index === steps.length - 1;
    const failed = step.status === "failed";
    if (step.hold && !isLast) throw invalidField(`/steps/${index}/hold`, "can be true only on the last step");
    const held = isLast && (step.hold ?? failed);
    const { payload } = draft.state;
    const patch = step.patch ?? (failed ? [] : outputPatch(payload, step.output ?? {}, null, []));
    const review = failed ? failedStepOpening(draft, step.agent, step.error) : approvalOpening(draft, step.agent);
    draft.append(
      {
        ...stepFacts(step, step.step_index ?? nextStepIndex(draft.state)),
        patch,
        output: failed || step.patch ? step.output : undefined,
        ends: isLast && complete && !(held && failed) ? "completed" : undefined,
        opens: held ? [review] : undefined,
      },
      patchPayload(payload, patch, draft.context.limits),
    );
  });
}
