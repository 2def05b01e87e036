import { isJsonObject } from "../../json/json.ts";
import type { Allowance, Call, Verdict } from "../../protocol/reviews/call.ts";
import type { DecisionRequest, ReviewOpening } from "../../protocol/reviews/review.ts";

export type Choice = Pick<DecisionRequest, "action" | "answer" | "note">;
export type Question = Pick<ReviewOpening, "call" | "response_schema">;

export function allows({ allow }: Call, allowance: Allowance): boolean {
  return allow?.includes(allowance) ?? true;
}

/** What a decision means for a call or question, so that no agent has to work it out. A retry asks it again. */
export function verdictOf({ call }: Question, { action, answer, note }: Choice): Verdict | undefined {
  if (action === "retry") return undefined;
  if (action !== "approve") return { kind: "deny", reason: note ?? null };
  if (!call) return { kind: "answer", answer: answer === undefined ? true : answer };
  if (typeof answer === "string") return { kind: "result", result: answer };
  return { kind: "run", arguments: isJsonObject(answer) ? answer : call.arguments };
}
