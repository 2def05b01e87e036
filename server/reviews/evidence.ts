import type { Review } from "../../core/protocol/reviews/review.ts";
import { selectRulesVersion } from "../masking/rule-changes.ts";
import type { Runtime } from "../runtime.ts";
import { getReview } from "./reads.ts";

/**
 * A review for the dashboard, which reads the steps from the timeline. `history` names the session and the rules that
 * mask it. A page that `holds` a payload of that history can patch it, and is sent an empty one.
 */
export async function getEvidence(
  runtime: Runtime,
  reviewId: string,
  holds: string | undefined,
): Promise<{ review: Review; history: string }> {
  const rules = await selectRulesVersion(runtime.database.pool);
  const review = await getReview(runtime, reviewId);
  const { session } = review;
  if (!session) return { review, history: "none" };
  const history = `${Date.parse(session.created_at)}.${rules}`;
  const payload = history === holds ? {} : session.payload;
  return { review: { ...review, session: { ...session, payload, step_log: [] } }, history };
}
