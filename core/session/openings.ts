import type { Gate } from "../contracts/contract.ts";
import type { FieldError } from "../protocol/common.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import type { StepError } from "../protocol/session.ts";
import { shorten } from "../state/describe.ts";
import type { JsonObject } from "../state/json.ts";
import { parsePointer } from "../state/pointer.ts";
import { gist } from "./cause.ts";
import type { PendingWrite } from "./pending.ts";
import { dueStages, isBranch, runnableStages } from "./state.ts";

export function opening(pending: PendingWrite, facts: Omit<ReviewOpening, "review_id">): ReviewOpening {
  const ofOneBranch = facts.subject !== "session" && isBranch(pending.state, facts.agent);
  return { review_id: pending.context.newReviewId(), branch: ofOneBranch || undefined, ...facts };
}

export function failedStepOpening(pending: PendingWrite, agent: string, error: StepError | undefined): ReviewOpening {
  const reason = shorten(gist(error?.message ?? ""), 200);
  const title = reason === "" ? `${agent} failed` : `${agent} failed: ${reason}`;
  return opening(pending, { kind: "failed_step", subject: "failed_step", agent, title, errors: error?.errors });
}

export function approvalOpening(pending: PendingWrite, agent: string): ReviewOpening {
  const title = `Approve the result of ${agent}`;
  return opening(pending, {
    kind: "approval",
    subject: "passed_step",
    agent,
    title,
    ...deadlineOf(pending, agent, "after"),
  });
}

export function gateHolds(pending: PendingWrite, stage: string, at: Gate["at"], payload: JsonObject): boolean {
  const gate = pending.stage(stage)?.gate;
  return gate?.at === at && gate.holds(payload);
}

function deadlineOf(
  pending: PendingWrite,
  stage: string,
  at: Gate["at"],
): Pick<ReviewOpening, "due_at" | "default_action"> {
  const gate = pending.stage(stage)?.gate;
  if (gate?.at !== at || gate.deadline_ms === undefined) return {};
  return {
    due_at: new Date(Date.parse(pending.context.now) + gate.deadline_ms).toISOString(),
    default_action: gate.default,
  };
}

/** The reviews that a change by `agent`, the pending write's last entry, calls for. */
export function reviewsAfter(pending: PendingWrite, agent: string, held: boolean): ReviewOpening[] {
  const unmet = unmetInput(pending);
  if (unmet) return [brokenHandoffOpening(pending, agent, unmet)];
  return held || gateHolds(pending, agent, "after", pending.state.payload)
    ? [approvalOpening(pending, agent)]
    : gateOpenings(pending);
}

export interface UnmetInput {
  stage: string;
  errors: FieldError[];
}

/** The first stage that is due and cannot run on this payload. */
export function unmetInput(pending: PendingWrite, stages = dueStages(pending.state)): UnmetInput | null {
  const { state } = pending;
  const fork = stages.length > 0 && state.position.branches.length > 0 ? [state.position.stage ?? ""] : [];
  for (const stage of [...fork, ...stages]) {
    const errors = pending.stage(stage)?.checkInput(state.payload) ?? [];
    if (errors.length > 0) return { stage, errors };
  }
  return null;
}

function brokenHandoffOpening(pending: PendingWrite, agent: string, { stage, errors }: UnmetInput): ReviewOpening {
  const fields = [...new Set(errors.map((error) => `\`${fieldName(error.path)}\``))];
  const named = fields.slice(0, 3).join(", ") + (fields.length > 3 ? ` and ${fields.length - 3} more` : "");
  const verb = errors.every((error) => error.message === "is required") ? "needs" : "cannot use";
  return opening(pending, {
    kind: "broken_handoff",
    subject: "passed_step",
    agent,
    title: `${stage} ${verb} ${named}`,
    errors,
  });
}

/** `/payload/contact/email` as people say it: `contact.email`. */
export function fieldName(path: string): string {
  const tokens = parsePointer(path);
  return shorten((tokens[0] === "payload" && tokens.length > 1 ? tokens.slice(1) : tokens).join("."), 80);
}

/** A review for each gate that now stands in the run's way. A gate waits its turn behind other reviews. */
export function gateOpenings(pending: PendingWrite): ReviewOpening[] {
  const { position, payload } = pending.state;
  const runnable = runnableStages(pending.state);
  if (runnable.length === 0 || position.stage === null) return [];
  const stands = (stage: string): boolean =>
    !position.cleared.includes(stage) && gateHolds(pending, stage, "before", payload);
  // Branches meet their own gates once the gate of their fork is passed, and that one only before any of them is in.
  const atFork = position.branches.every(({ result }) => result === null) && pending.state.reviews.length === 0;
  const gated = atFork && stands(position.stage) ? [position.stage] : runnable.filter(stands);
  return gated.map((agent) => gateOpening(pending, agent));
}

export function gateOpening(pending: PendingWrite, agent: string): ReviewOpening {
  const title = `Approve before ${agent} runs`;
  return opening(pending, { kind: "approval", subject: "gate", agent, title, ...deadlineOf(pending, agent, "before") });
}
