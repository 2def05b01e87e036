import { keysNamed } from "../contracts/schema-parts.ts";
import { shorten } from "../json/describe.ts";
import { jsonEqual } from "../json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import type { FieldError } from "../protocol/common.ts";
import type { ArtifactCheck, ArtifactRequest, CriterionResult } from "../protocol/delegation.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { invalidField, listErrors } from "../refusal.ts";
import { arrive } from "../session/arrive.ts";
import { holdAtBudget } from "../session/budget.ts";
import { nextStepIndex } from "../session/evolve.ts";
import { outputPatch, patchPayload } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { refuseFaults } from "../session/repairs/edit-checks.ts";
import type { SubjectEdit } from "../session/reviews/decision-edit.ts";
import { opening } from "../session/reviews/openings.ts";
import { proposalFaults } from "../session/reviews/proposal.ts";
import { isBranch, type OpenReview } from "../session/state.ts";
import { checkCriteria } from "./criteria.ts";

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
    pending.append({ kind: "review", actor: agent, usage, delegation, opens: [review] });
  } else {
    mergeArtifact(pending, delegation, output, request.artifact, usage);
    arrive(pending);
  }
  holdAtBudget(pending);
}

/** An approval overrules the criteria that the sub-agent failed, but none that an edit fails, and stands in for no tick. */
export function approveArtifact(
  pending: PendingWrite,
  review: OpenReview,
  edit: SubjectEdit,
  ticks: string[] = [],
): void {
  const { delegation: check, proposal = {} } = review;
  if (!check) return;
  const missing = check.results.filter(({ id, status }) => status === "needs_tick" && !ticks.includes(id));
  if (missing.length > 0) {
    throw invalidField("/ticks", `lacks ${missing.map(({ id, text }) => `${id} (${shorten(text, 80)})`).join(", ")}`);
  }
  const { output = {} } = edit;
  const [into = ""] = Object.keys(proposal);
  // An edit that no output could make, such as one of earlier items in a list, is in the payload already.
  const artifact = getOwn(output, into) ?? getOwn(edit.after, into);
  if (artifact === undefined) throw invalidField("/patch", "removes the artifact: retry, to drop it");
  const rechecked = jsonEqual(artifact, getOwn(proposal, into))
    ? []
    : recheck(pending, check, { [into]: artifact }, edit);
  const results = check.results.map(
    (result): CriterionResult =>
      result.status === "needs_tick"
        ? { ...result, status: "passed", reason: `Ticked by ${pending.context.actor}` }
        : (rechecked.find(({ id }) => id === result.id) ?? result),
  );
  mergeArtifact(pending, { ...check, results }, output, artifact);
}

/** A criterion that is a function runs in the agent's own process, and so cannot be checked on an edit. */
function recheck(
  pending: PendingWrite,
  check: ArtifactCheck,
  output: JsonObject,
  edit: SubjectEdit,
): CriterionResult[] {
  const { spec } = edit.past;
  const [[into, artifact] = ["", null]] = Object.entries(output);
  const criteria = spec?.criteria.filter(({ kind }) => kind !== "function" && kind !== "tick") ?? [];
  const results = spec ? checkCriteria({ ...spec, criteria }, { artifact }) : [];
  const path = childPointer("/payload", into);
  const unmet = results.flatMap(({ status, text, reason }) =>
    status === "failed" ? [{ path, message: `does not meet "${shorten(text, 120)}" (${reason})` }] : [],
  );
  const isNamed = keysNamed(pending.stage(check.stage)?.definition.output).has(into);
  const faults = isNamed ? proposalFaults(pending, check.stage, output, edit.entered) : [];
  refuseFaults([...unmet, ...faults], "The edited artifact cannot go into the payload");
  return results;
}

function mergeArtifact(
  pending: PendingWrite,
  delegation: ArtifactCheck,
  output: JsonObject,
  artifact: Json,
  usage?: JsonObject,
): void {
  const { state, contract, context } = pending;
  const errors: FieldError[] = [];
  const patch = outputPatch(state.payload, output, contract, errors);
  refuseFaults(errors, "The artifact cannot go into the payload");
  const step = { actor: delegation.agent, step_index: nextStepIndex(state), usage };
  // A reducer's patch does not give the artifact back, and a stage that runs again needs it.
  pending.append(
    { kind: "step", status: "passed", ...step, patch, delegation, artifact },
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
