import type { Contract } from "../contracts/contract.ts";
import { BUDGET_MEASURES } from "../protocol/constants.ts";
import type { EntryOf } from "../protocol/entry.ts";
import type { Budget, UsageRequest } from "../protocol/usage.ts";
import type { PendingWrite } from "./pending.ts";
import { opening } from "./reviews/openings.ts";
import { hasStages, type OpenReview, runnableStages, type SessionState } from "./state.ts";

/** It is a flag, since every worker and adapter stops for one, and no automatic fix decides one. */
export function budgetReview({ reviews }: SessionState): OpenReview | undefined {
  return reviews.find(({ budget }) => budget);
}

/**
 * Notes that the budget is used up, and asks a person if the run would go on. The note stands until someone says yes,
 * whatever becomes of the review, the position or the version.
 */
export function holdAtBudget(pending: PendingWrite, goesOn?: boolean): void {
  if (!pending.state.overBudget) {
    const over_budget = limitsReached(pending);
    if (!over_budget) return;
    pending.amendLast({ over_budget });
  }
  const { state } = pending;
  const { overBudget: budget, position } = state;
  const isStopped = position.ended === "rejected" || position.ended === "cancelled";
  if (!budget || isStopped || budgetReview(state) || !(goesOn ?? isFreeToRun(state))) return;
  const title = `The run has used up its budget: ${describeOverrun(state, budget)}`;
  const review = opening(pending, { kind: "flagged", subject: "session", agent: null, title, budget });
  pending.amendLast({ opens: [{ ...review, actions: ["approve"] }] });
}

export function budgetsOf(state: SessionState, contract: Contract | null): Budget[] {
  // A run that is only traced cannot be stopped from here.
  return state.traced ? [] : [state.budget, contract?.definition.budget].filter((one) => one !== undefined);
}

/** Those of the session's own limits and its pipeline's, whichever is lower. */
function limitsReached({ state, contract }: PendingWrite): Budget | undefined {
  const budgets = budgetsOf(state, contract);
  if (budgets.length === 0) return undefined;
  const reached = BUDGET_MEASURES.flatMap((measure) => {
    const most = Math.min(...budgets.map((one) => one[measure] ?? Number.POSITIVE_INFINITY));
    return state.used[measure] >= most ? [[measure, most]] : [];
  });
  return reached.length > 0 ? Object.fromEntries(reached) : undefined;
}

function isFreeToRun(state: SessionState): boolean {
  if (hasStages(state)) return runnableStages(state).length > 0;
  return state.position.ended === null && state.reviews.length === 0;
}

function describeOverrun({ used }: SessionState, budget: Budget): string {
  return BUDGET_MEASURES.flatMap((measure) => {
    const most = budget[measure];
    return most === undefined ? [] : `${counted(used[measure], measure)} spent of ${most.toLocaleString("en")} allowed`;
  }).join(", and ");
}

/** As in "20 steps or 50,000 tokens". */
export function describeBudget(budget: Budget): string {
  return BUDGET_MEASURES.flatMap((measure) =>
    budget[measure] === undefined ? [] : counted(budget[measure], measure),
  ).join(" or ");
}

function counted(count: number, measure: keyof Budget): string {
  return `${count.toLocaleString("en")} ${count === 1 ? measure.slice(0, -1) : measure}`;
}

/** A fork goes on with what was left at its checkpoint. Where its source is held by its budget now, nothing is left. */
export function inheritedBudget(
  checkpoint: SessionState,
  head: SessionState,
): Pick<EntryOf<"start">, "budget" | "used" | "over_budget"> {
  const isHeld = head.overBudget && (head.position.ended !== "completed" || budgetReview(head));
  const { budget, used, overBudget } = isHeld ? head : checkpoint;
  return { budget, used, over_budget: overBudget };
}

/** Tokens that no step accounts for were spent whatever has become of the session, so they are always recorded. */
export function decideUsage(pending: PendingWrite, { agent, usage }: UsageRequest): void {
  pending.append({ kind: "record", actor: agent, usage });
  holdAtBudget(pending);
}
