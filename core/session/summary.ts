import type { FieldError } from "../protocol/common.ts";
import type { Entry } from "../protocol/entry.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import { shorten } from "../state/describe.ts";
import { fieldName } from "./openings.ts";

/** Why a run stopped, in a plain sentence. `entry` is the one that opened the review. */
export function summarise(review: ReviewOpening, entry: Entry | undefined): string {
  const step = entry?.kind === "step" ? entry : undefined;
  const atStep = step ? ` at step ${step.step_index}` : "";
  const faults = listFaults(review.errors ?? []);

  switch (review.kind) {
    case "failed_step": {
      const reason = faults || shorten(step?.error?.message.trim().split("\n", 1)[0] ?? "", 300);
      return sentence(`${review.agent} failed${atStep}${reason ? `: ${reason}` : ", and gave no reason"}`);
    }
    case "broken_handoff":
      return sentence(`${review.title}. After ${review.agent}${atStep}, ${faults}`);
    case "approval":
      return review.subject === "gate"
        ? `${review.agent} needs an approval before it runs.`
        : `The result of ${review.agent}${atStep} needs an approval.`;
    case "question":
      return sentence(`${review.agent ?? entry?.actor} asks: ${review.title}`);
    case "flagged":
      return sentence(`${entry?.actor} flagged this session: ${review.title}`);
    case "merge_conflict":
    case "stalled":
    case "migration":
      return sentence(review.title);
  }
}

function listFaults(errors: FieldError[]): string {
  const named = errors.slice(0, 3).map(({ path, message }) => `\`${fieldName(path)}\` ${message}`);
  return named.join("; ") + (errors.length > 3 ? `; and ${errors.length - 3} more` : "");
}

function sentence(text: string): string {
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}
