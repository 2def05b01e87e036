import { shorten } from "../json/describe.ts";
import { fieldName } from "../json/field-name.ts";
import type { FieldError } from "../protocol/common.ts";
import type { Entry } from "../protocol/entry.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { gist } from "./reviews/cause.ts";

/** Why a run stopped, in a plain sentence. `entry` opened the review; `more` tells who left its first fault, or what a run has spent in all. */
export function summarise(review: ReviewOpening, entry: Entry | undefined, more?: string): string {
  const step = entry?.kind === "step" ? entry : undefined;
  const atStep = step ? ` at step ${step.step_index}` : "";
  const faults = listFaults(review.errors ?? []);

  switch (review.kind) {
    case "failed_step": {
      const reason = faults || shorten(gist(step?.error?.message ?? ""), 300);
      return sentence(
        `${review.delegation?.agent ?? review.agent} failed${atStep}${reason ? `: ${reason}` : ", and gave no reason"}`,
      );
    }
    case "broken_handoff":
      return explainHandoff(review, more);
    case "approval":
      return (
        (review.subject === "gate"
          ? `${review.agent} needs an approval before it runs.`
          : `The result of ${review.delegation?.agent ?? review.agent}${atStep} needs an approval.`) +
        (faults && ` The condition of its gate cannot be judged: ${faults}.`)
      );
    case "question":
      return sentence(`${review.agent ?? entry?.actor} asks: ${review.title}`);
    case "flagged":
      if (review.budget) return `${sentence(review.title)} ${more ?? ""}`.trim();
      return sentence(`${entry?.actor} flagged this session: ${review.title}`);
    case "merge_conflict":
    case "stalled":
    case "migration":
      return sentence(review.title);
  }
}

function explainHandoff({ title, errors = [] }: ReviewOpening, blame = ""): string {
  const [first] = errors;
  if (!first) return sentence(title);
  const field = `\`${fieldName(first.path)}\``;
  const need =
    first.message === "is required" ? title : `${title}: ${errors.length > 1 ? field : "it"} ${first.message}`;
  const several = new Set(errors.map(({ path }) => path)).size > 1;
  return `${sentence(need)} ${several ? blame.replace(/\bit\b/, field) : blame}`.trim();
}

function listFaults(errors: FieldError[]): string {
  const named = errors.slice(0, 3).map(({ path, message }) => `\`${fieldName(path)}\` ${message}`);
  return named.join("; ") + (errors.length > 3 ? `; and ${errors.length - 3} more` : "");
}

function sentence(text: string): string {
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}
