import type { Gate } from "../contracts/contract.ts";
import type { FieldError } from "../protocol/common.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import type { StepError } from "../protocol/session.ts";
import { shorten } from "../state/describe.ts";
import type { JsonObject } from "../state/json.ts";
import { parsePointer } from "../state/pointer.ts";
import { gist } from "./cause.ts";
import type { Draft } from "./draft.ts";
import { dueStages, isBranch, runnableStages } from "./state.ts";

export function opening(draft: Draft, facts: Omit<ReviewOpening, "review_id">): ReviewOpening {
  const ofOneBranch = facts.subject !== "session" && isBranch(draft.state, facts.agent);
  return { review_id: draft.context.newReviewId(), branch: ofOneBranch || undefined, ...facts };
}

export function failedStepOpening(draft: Draft, agent: string, error: StepError | undefined): ReviewOpening {
  const reason = shorten(gist(error?.message ?? ""), 200);
  const title = reason === "" ? `${agent} failed` : `${agent} failed: ${reason}`;
  return opening(draft, { kind: "failed_step", subject: "failed_step", agent, title, errors: error?.errors });
}

export function approvalOpening(draft: Draft, agent: string): ReviewOpening {
  const title = `Approve the result of ${agent}`;
  return opening(draft, {
    kind: "approval",
    subject: "passed_step",
    agent,
    title,
    ...deadlineOf(draft, agent, "after"),
  });
}

export function gateHolds(draft: Draft, stage: string, at: Gate["at"], payload: JsonObject): boolean {
  const gate = draft.stage(stage)?.gate;
  return gate?.at === at && gate.holds(payload);
}

function deadlineOf(draft: Draft, stage: string, at: Gate["at"]): Pick<ReviewOpening, "due_at" | "default_action"> {
  const gate = draft.stage(stage)?.gate;
  if (gate?.at !== at || gate.deadline_ms === undefined) return {};
  return {
    due_at: new Date(Date.parse(draft.context.now) + gate.deadline_ms).toISOString(),
    default_action: gate.default,
  };
}

/** The reviews that a change by `agent`, the draft's last entry, calls for. */
export function reviewsAfter(draft: Draft, agent: string, held: boolean): ReviewOpening[] {
  const unmet = unmetInput(draft);
  if (unmet) return [brokenHandoffOpening(draft, agent, unmet)];
  return held || gateHolds(draft, agent, "after", draft.state.payload)
    ? [approvalOpening(draft, agent)]
    : gateOpenings(draft);
}

export interface UnmetInput {
  stage: string;
  errors: FieldError[];
}

/** The first stage that is due and cannot run on this payload. */
export function unmetInput(draft: Draft, stages = dueStages(draft.state)): UnmetInput | null {
  const { state } = draft;
  const fork = stages.length > 0 && state.position.branches.length > 0 ? [state.position.stage ?? ""] : [];
  for (const stage of [...fork, ...stages]) {
    const errors = draft.stage(stage)?.checkInput(state.payload) ?? [];
    if (errors.length > 0) return { stage, errors };
  }
  return null;
}

function brokenHandoffOpening(draft: Draft, agent: string, { stage, errors }: UnmetInput): ReviewOpening {
  const fields = [...new Set(errors.map((error) => `\`${fieldName(error.path)}\``))];
  const named = fields.slice(0, 3).join(", ") + (fields.length > 3 ? ` and ${fields.length - 3} more` : "");
  const verb = errors.every((error) => error.message === "is required") ? "needs" : "cannot use";
  return opening(draft, {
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
export function gateOpenings(draft: Draft): ReviewOpening[] {
  const { position, payload } = draft.state;
  const runnable = runnableStages(draft.state);
  if (runnable.length === 0 || position.stage === null) return [];
  const stands = (stage: string): boolean =>
    !position.cleared.includes(stage) && gateHolds(draft, stage, "before", payload);
  // Branches meet their own gates once the gate of their fork is passed, and that one only before any of them is in.
  const atFork = position.branches.every(({ result }) => result === null) && draft.state.reviews.length === 0;
  const gated = atFork && stands(position.stage) ? [position.stage] : runnable.filter(stands);
  return gated.map((agent) => gateOpening(draft, agent));
}

export function gateOpening(draft: Draft, agent: string): ReviewOpening {
  const title = `Approve before ${agent} runs`;
  return opening(draft, { kind: "approval", subject: "gate", agent, title, ...deadlineOf(draft, agent, "before") });
}
