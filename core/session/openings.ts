import type { FieldError } from "../protocol/common.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import type { StepError } from "../protocol/session.ts";
import { shorten } from "../state/describe.ts";
import { parsePointer } from "../state/pointer.ts";
import type { Draft } from "./draft.ts";
import { dueStages } from "./state.ts";

export function opening(draft: Draft, facts: Omit<ReviewOpening, "review_id">): ReviewOpening {
  return { review_id: draft.context.newReviewId(), ...facts };
}

export function failedStepOpening(draft: Draft, agent: string, error: StepError | undefined): ReviewOpening {
  const reason = shorten(error?.message.trim().split("\n", 1)[0] ?? "", 200);
  const title = reason === "" ? `${agent} failed` : `${agent} failed: ${reason}`;
  return opening(draft, { kind: "failed_step", subject: "failed_step", agent, title, errors: error?.errors });
}

export interface UnmetInput {
  stage: string;
  errors: FieldError[];
}

/** The first stage that is due and cannot run on this payload. */
export function unmetInput(draft: Draft): UnmetInput | null {
  const { state } = draft;
  for (const stage of dueStages(state)) {
    const errors = draft.stage(stage)?.checkInput(state.payload) ?? [];
    if (errors.length > 0) return { stage, errors };
  }
  return null;
}

export function brokenHandoffOpening(draft: Draft, agent: string, { stage, errors }: UnmetInput): ReviewOpening {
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
  const { state } = draft;
  if (state.reviews.length > 0) return [];
  return dueStages(state)
    .filter((name) => draft.stage(name)?.definition.hold === "before" && !state.position.cleared.includes(name))
    .map((agent) =>
      opening(draft, { kind: "approval", subject: "gate", agent, title: `Approve before ${agent} runs` }),
    );
}
