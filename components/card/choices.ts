import { cardOf } from "@/core/cards/card.ts";
import { questionSubject } from "@/core/cards/subject.ts";
import { previewOf } from "@/core/cards/words.ts";
import type { Review, ReviewSummary } from "@/core/protocol/review.ts";
import { allows } from "@/core/session/verdict.ts";

/** Whether it asks, or asked, for a yes or a no. Any other review asks what to do about a fault. */
export function hasCard({ status, denial, kind, proposal }: Review): boolean {
  return status === "open" ? denial !== null : kind === "approval" || kind === "question" || proposal !== null;
}

export function mayApprove({ actions, call }: Review): boolean {
  return actions.includes("approve") && (!call || allows(call, "approve"));
}

export function mayRespond({ actions, call }: Review): boolean {
  return actions.includes("approve") && call !== null && allows(call, "respond");
}

/** Such as `Skip issue_refund and go on to reply`. */
export function skipLabel({ agent, outcomes }: Review): string {
  const [, next] = outcomes.skip?.match(/; ([^;]+) runs? next$/) ?? [];
  return `Skip ${agent ?? "the stage"}${next ? ` and go on to ${next}` : ""}`;
}

export function inPlaceOutcome({ call }: Review): string {
  return `${call?.name} does not run; the agent takes your text as its result`;
}

/** A row keeps the values that were asked for. Once approved, it shows only values that are known to have run. */
export function previewInRow({ title, preview, decision }: ReviewSummary): string {
  const { action, verdict } = decision ?? {};
  if (verdict?.kind !== "run") return action === "approve" && !verdict ? "" : preview;
  const ran = questionSubject({ call: { name: title, arguments: verdict.arguments } });
  return previewOf(cardOf(title, ran, (value) => value));
}
