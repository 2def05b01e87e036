import type { FieldError } from "../protocol/common.ts";
import type { ArtifactCheck, ArtifactRequest, CriterionResult } from "../protocol/delegation.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { nextStepIndex } from "../session/evolve.ts";
import { opening } from "../session/openings.ts";
import { outputPatch, patchPayload } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { isBranch } from "../session/state.ts";
import { shorten } from "../state/describe.ts";
import type { JsonObject } from "../state/json.ts";

// A sub-agent's step is an aside: it names no next stage and raises no epoch, so the delegating stage keeps its lease.

/** Merges an artifact that meets every criterion, and puts any other before a person. */
export function decideArtifact(
  pending: PendingWrite,
  check: ArtifactCheck,
  into: string,
  request: ArtifactRequest,
): void {
  const output = { [into]: request.artifact };
  const delegation = { ...check, results: [...check.results, ...reducerFailures(pending, output)] };
  const { agent, results } = delegation;
  const { usage } = request;
  const [failed, ...others] = results.filter(({ status }) => status === "failed");

  if (failed) {
    const more = others.length > 0 ? ` (and ${others.length} more)` : "";
    const message = `Its artifact does not meet "${shorten(failed.text, 120)}"${more}`;
    const review = proposalOpening(pending, delegation, output, {
      kind: "failed_step",
      title: `${agent} failed: ${message}`,
    });
    const step = { actor: agent, step_index: nextStepIndex(pending.state), error: { type: "CriteriaNotMet", message } };
    pending.append({ kind: "step", status: "failed", ...step, output, usage, delegation, opens: [review] });
  } else if (results.some(({ status }) => status === "needs_tick")) {
    const review = proposalOpening(pending, delegation, output, {
      kind: "approval",
      title: `Approve the artifact of ${agent}`,
    });
    pending.append({ kind: "review", actor: agent, delegation, opens: [review] });
  } else {
    mergeArtifact(pending, delegation, output, usage);
  }
}

/** An approval overrules the criteria that failed, but stands in for no tick. */
export function approveArtifact(
  pending: PendingWrite,
  check: ArtifactCheck,
  output: JsonObject,
  ticks: string[] = [],
): void {
  const missing = check.results.filter(({ id, status }) => status === "needs_tick" && !ticks.includes(id));
  if (missing.length > 0) {
    throw invalidField("/ticks", `lacks ${missing.map(({ id, text }) => `${id} (${shorten(text, 80)})`).join(", ")}`);
  }
  const results = check.results.map(
    (result): CriterionResult =>
      result.status === "needs_tick"
        ? { ...result, status: "passed", reason: `Ticked by ${pending.context.actor}` }
        : result,
  );
  mergeArtifact(pending, { ...check, results }, output);
}

function mergeArtifact(pending: PendingWrite, delegation: ArtifactCheck, output: JsonObject, usage?: JsonObject): void {
  const { state, contract, context } = pending;
  const errors: FieldError[] = [];
  const patch = outputPatch(state.payload, output, contract, errors);
  if (errors.length > 0) {
    throw new Refusal("contract_violation", `The artifact cannot go into the payload: ${listErrors(errors)}.`, {
      errors,
    });
  }
  const step = { actor: delegation.agent, step_index: nextStepIndex(state), usage };
  // A reducer's patch does not give the artifact back, and a stage that runs again needs it.
  pending.append(
    { kind: "step", status: "passed", ...step, patch, delegation, artifact: Object.values(output)[0] },
    patchPayload(state.payload, patch, context.limits),
  );
}

function reducerFailures({ state, contract }: PendingWrite, output: JsonObject): CriterionResult[] {
  const errors: FieldError[] = [];
  outputPatch(state.payload, output, contract, errors);
  if (errors.length === 0) return [];
  return [{ id: "reducer", text: "Can go into the payload", status: "failed", reason: listErrors(errors) }];
}

/** Where a branch delegated, the review is that branch's, and the others run on. */
function proposalOpening(
  pending: PendingWrite,
  delegation: ArtifactCheck,
  proposal: JsonObject,
  facts: Pick<ReviewOpening, "kind" | "title">,
): ReviewOpening {
  const { stage, agent } = delegation;
  const holder = stage !== undefined && isBranch(pending.state, stage) ? stage : agent;
  return opening(pending, { ...facts, subject: "proposal", agent: holder, proposal, delegation });
}
