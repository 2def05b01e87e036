import type { Review } from "@/core/protocol/reviews/review.ts";
import { allows } from "@/core/session/reviews/verdict.ts";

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
