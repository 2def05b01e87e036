import type { Gate } from "../../contracts/gate.ts";
import { shorten } from "../../json/describe.ts";
import { fieldName } from "../../json/field-name.ts";
import type { FieldError } from "../../protocol/common.ts";
import type { Conflict, ReviewOpening } from "../../protocol/reviews/review.ts";
import type { StepError } from "../../protocol/session.ts";
import { askedRouting } from "../../rules/routing.ts";
import type { PendingWrite } from "../pending.ts";
import { isBranch } from "../state.ts";
import { gist } from "./cause.ts";

type Facts = Omit<ReviewOpening, "review_id">;

export function opening(pending: PendingWrite, facts: Facts): ReviewOpening {
  const ofOneBranch = facts.subject !== "session" && isBranch(pending.state, facts.agent);
  return { review_id: pending.context.newReviewId(), branch: ofOneBranch || undefined, ...facts };
}

export function failedStepOpening(pending: PendingWrite, agent: string, error: StepError | undefined): ReviewOpening {
  const reason = shorten(gist(error?.message ?? ""), 200);
  const title = reason === "" ? `${agent} failed` : `${agent} failed: ${reason}`;
  return opening(pending, { kind: "failed_step", subject: "failed_step", agent, title, errors: error?.errors });
}

// These titles hold no values, since they make the cause and go out in webhooks. The card has the values.

export function approvalOpening(pending: PendingWrite, agent: string, doubts: FieldError[] = []): ReviewOpening {
  const title = `Approve the result of ${agent}`;
  return opening(pending, { subject: "passed_step", title, ...gateFacts(pending, agent, "after", doubts) });
}

export function gateOpening(pending: PendingWrite, agent: string, doubts: FieldError[] = []): ReviewOpening {
  const title = `Approve before ${agent} runs`;
  return opening(pending, { subject: "gate", title, ...gateFacts(pending, agent, "before", doubts) });
}

function gateFacts(
  pending: PendingWrite,
  agent: string,
  at: Gate["at"],
  doubts: FieldError[],
): Omit<Facts, "subject" | "title"> {
  const gate = pending.stage(agent)?.gate;
  const errors =
    doubts.length > 0 ? doubts.map(({ path, message }) => ({ path: `/payload${path}`, message })) : undefined;
  if (gate?.at !== at) return { kind: "approval", agent, errors };
  const facts = { kind: "approval", agent, errors, ...askedRouting(gate) } as const;
  if (gate.deadline_ms === undefined) return facts;
  const due_at = new Date(Date.parse(pending.context.now) + gate.deadline_ms).toISOString();
  return { ...facts, due_at, default_action: gate.default };
}

export function brokenHandoffOpening(
  pending: PendingWrite,
  agent: string,
  { stage, errors }: { stage: string; errors: FieldError[] },
): ReviewOpening {
  const verb = errors.every((error) => error.message === "is required") ? "needs" : "cannot use";
  const title = `${stage} ${verb} ${listFields(errors)}`;
  return opening(pending, { kind: "broken_handoff", subject: "passed_step", agent, title, errors });
}

export function conflictOpening(pending: PendingWrite, fork: string, conflicts: Conflict[]): ReviewOpening {
  const errors = conflicts.map(({ path, values }) => ({
    path: `/payload${path}`,
    message: `has different values from ${values.map(({ agent }) => agent).join(" and ")}`,
  }));
  const title = `The branches of ${fork} disagree on ${listFields(errors)}`;
  return opening(pending, { kind: "merge_conflict", subject: "merge", agent: fork, title, errors, conflicts });
}

export function strandedOpening(pending: PendingWrite, stage: string): ReviewOpening {
  const title = `${stage} is due, and this session's version has no stage of that name`;
  return opening(pending, { kind: "stalled", subject: "session", agent: null, title });
}

function listFields(errors: FieldError[]): string {
  const fields = [...new Set(errors.map((error) => `\`${fieldName(error.path)}\``))];
  return fields.slice(0, 3).join(", ") + (fields.length > 3 ? ` and ${fields.length - 3} more` : "");
}
