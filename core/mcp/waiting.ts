import { wholeNumber } from "../protocol/common.ts";
import type { Review } from "../protocol/reviews/review.ts";
import type { Session } from "../protocol/session.ts";
import { at, type ToolCall, ToolError } from "./tool.ts";

/** Under the minute after which clients commonly give up on a call. */
const DEFAULT_WAIT_SECONDS = 45;
const LONGEST_WAIT_SECONDS = 3600;
const SECONDS_BETWEEN_REPORTS = 8;

export const waitSeconds = wholeNumber(0, LONGEST_WAIT_SECONDS)
  .optional()
  .describe(`How long this call waits. Default ${DEFAULT_WAIT_SECONDS}; 0 only looks`);

export type Standing = Pick<Session, "session_id" | "status" | "seq" | "epoch" | "next" | "review_ids">;

export function standingOf({ session_id, status, seq, epoch, next, review_ids }: Session): Standing {
  return { session_id, status, seq, epoch, next, review_ids };
}

/** Keeps nothing between calls: the decision is in the review, for any process or replica to read. */
export async function waitForReview(
  call: ToolCall,
  review_id: string,
  seconds: number = DEFAULT_WAIT_SECONDS,
): Promise<Review> {
  try {
    for (let waited = 0; ; waited += SECONDS_BETWEEN_REPORTS) {
      const timeout = Math.min(SECONDS_BETWEEN_REPORTS, seconds - waited);
      if (timeout > 0) await call.progress(waited, seconds, `Waiting for a person to decide ${review_id}`);
      const path = at`/reviews/${review_id}/wait`;
      const review = await call.send<Review>({ method: "GET", path, query: { timeout }, heldMs: timeout * 1000 });
      if (review.status !== "open" || waited + timeout >= seconds) return review;
    }
  } catch (error) {
    // A caller that has only just asked does not know the id yet, and needs it to wait again.
    throw error instanceof ToolError ? new ToolError({ review_id, ...error.problem }) : error;
  }
}

export async function waitForDecision(call: ToolCall, review_id: string, seconds?: number): Promise<object> {
  const { status, decision, session, card, preview } = await waitForReview(call, review_id, seconds);
  const hint = status === "open" ? "Nobody has decided yet. Call wait_for_decision with this review_id." : undefined;
  return { review_id, status, decision, card, preview, session: session && standingOf(session), hint };
}
