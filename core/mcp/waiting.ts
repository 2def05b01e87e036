import { wholeNumber } from "../protocol/common.ts";
import type { Review } from "../protocol/reviews/review.ts";
import type { Session } from "../protocol/session.ts";
import { at, type ToolCall, ToolError } from "./tool.ts";

/** Under the minute after which clients commonly give up on a call. */
const DEFAULT_WAIT_SECONDS = 45;
const LONGEST_WAIT_SECONDS = 3600;
const LONGEST_POLL_SECONDS = 8;

export const waitSeconds = wholeNumber(0, LONGEST_WAIT_SECONDS)
  .optional()
  .describe(`How long this call waits. Default ${DEFAULT_WAIT_SECONDS}; 0 only looks`);

export type Standing = Pick<Session, "session_id" | "status" | "seq" | "epoch" | "next" | "review_ids">;

export function standingOf({ session_id, status, seq, epoch, next, review_ids }: Session): Standing {
  return { session_id, status, seq, epoch, next, review_ids };
}

/** Keeps nothing between calls: the decision is in the review, for any process or replica to read. */
export async function waitForDecision(
  call: ToolCall,
  review_id: string,
  seconds: number = DEFAULT_WAIT_SECONDS,
): Promise<object> {
  const read = (): Promise<Review> => call.send({ method: "GET", path: at`/reviews/${review_id}` });
  try {
    let { status, decision, session, card, preview } = await read();
    // A long poll ends early only with the session's last review, so short ones notice this one among others.
    for (let waited = 0; status === "open" && session && waited < seconds; ) {
      await call.progress(waited, seconds, `Waiting for a person to decide ${review_id}`);
      const timeout = Math.min(waited + 1, LONGEST_POLL_SECONDS, seconds - waited);
      const path = at`/sessions/${session.session_id}/wait`;
      session = await call.send<Session>({ method: "GET", path, query: { timeout }, heldMs: timeout * 1000 });
      waited += timeout;
      if (!session.review_ids.includes(review_id)) ({ status, decision, session, card, preview } = await read());
    }
    const hint = status === "open" ? "Nobody has decided yet. Call wait_for_decision with this review_id." : undefined;
    return { review_id, status, decision, card, preview, session: session && standingOf(session), hint };
  } catch (error) {
    // A caller that has only just asked does not know the id yet, and needs it to wait again.
    throw error instanceof ToolError ? new ToolError({ review_id, ...error.problem }) : error;
  }
}
