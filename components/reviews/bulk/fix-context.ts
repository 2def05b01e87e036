import { createContext } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";
import type { Review, ReviewSummary } from "@/core/protocol/reviews/review.ts";

export interface FixTarget {
  cause: string;
  /** Read once on opening. Default: all that are open. Only approvals and questions may be of other causes too. */
  reviews?: ReviewSummary[];
  /** The review that the operator was looking at. Default: the first. */
  sample?: Review;
  /** Default: the best suggestion, or else a saved fix, or else a plain action. */
  initial?: FixRepair;
}

/** The queue holds the dialog, so that it outlives the reviews that it decides. */
export const OpenFixContext = createContext<((target: FixTarget) => void) | null>(null);

export function asksForYesOrNo({ kind }: Pick<ReviewSummary, "kind">): boolean {
  return kind === "approval" || kind === "question";
}

/** The words on a button that opens `FixDialog` for a cause. */
export function allOfCause(about: Pick<ReviewSummary, "kind" | "cause">): string {
  if (isTraced(about)) return "Close all";
  return asksForYesOrNo(about) ? "Decide all" : "Fix all";
}
