import { jsonEqual } from "../json/equal.ts";
import type { Rule } from "../protocol/admin/rule.ts";
import type { Deed } from "../protocol/admin/rule-preview.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type { Decision } from "../protocol/session.ts";
import { earlyVerdict } from "../session/reviews/early-questions.ts";

/** What a person did with an approval or a question. `changed` says that they changed a subject that is in the payload. */
export function deedOf(review: ReviewOpening, decision: Decision, changed: boolean): Deed {
  const verdict = decision.verdict ?? earlyVerdict(review, decision);
  if (decision.action !== "approve" || verdict?.kind === "deny") return "denied";
  if (!verdict) return changed ? "edited" : "approved";
  if (verdict.kind === "run") return jsonEqual(verdict.arguments, review.call?.arguments ?? {}) ? "approved" : "edited";
  return verdict.kind === "answer" && verdict.answer === true ? "approved" : "answered";
}

export function agrees({ then }: Rule, deed: Deed): boolean {
  return deed === (then.action === "approve" ? "approved" : "denied");
}
