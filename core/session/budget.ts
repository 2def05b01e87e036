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

/** The session's own limits and its pipeline's, whichever is lower. */
export function limitsOf(state: SessionState, contract: Contract | null): Budget | undefined {
  const [own, shared] = [state.budget, contract?.definition.budget];
  // A run that is only traced cannot be stopped from here.
  if (state.traced) return undefined;
  if (!own || !shared) return own ?? shared;
  const lower = (measure: keyof Budget): number | undefined =>
    own[measure] && shared[measure] ? Math.min(own[measure], shared[measure]) : (own[measure] ?? shared[measure]);
  return { steps: lower("steps"), tokens: lower("tokens") };
}

function limitsReached({ state, contract }: PendingWrite): Budget | undefined {
  const limits = limitsOf(state, contract);
  if (!limits) return undefined;
  const reached = BUDGET_MEASURES.filter(
    (measure) => state.used[measure] >= (limits[measure] ?? Number.POSITIVE_INFINITY),
  );
  return reached.length > 0 ? Object.fromEntries(reached.map((measure) => [measure, limits[measure]])) : undefined;
}

/** A yes renews every limit that holds now, which need not be those that were reached. */
export function describeGrant(state: SessionState, contract: Contract | null): string {
  const limits = limitsOf(state, contract);
  return limits ? `It may spend another ${describeBudget(limits)}, and then asks again` : "It has no budget any more";
}

/** A review's title counts only from the last yes. */
export function describeTotal({ usage, used }: SessionState): string | undefined {
  const total = usage?.total_tokens ?? 0;
  return total > used.tokens ? `It was let go on before, and has spent ${counted(total, "tokens")} in all.` : undefined;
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
