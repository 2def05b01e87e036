import { KnownSecrets } from "../../core/masking/known.ts";
import { fieldsOf, walkEach } from "../../core/masking/message.ts";
import { type Review, review as reviewSchema } from "../../core/protocol/reviews/review.ts";
import { maskingOf } from "../masking/stamp.ts";
import { paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { getReview } from "./reads.ts";

/**
 * A review for the dashboard, which reads the steps from the timeline. A page that `holds` a payload with this `masking`
 * can patch it, and is sent an empty one. Without a `masking`, the payload cannot be patched.
 */
export async function getEvidence(
  runtime: Runtime,
  reviewId: string,
  holds: string | undefined,
): Promise<{ review: Review; masking?: string }> {
  const review = await getReview(runtime, reviewId);
  const { session } = review;
  if (!session) return { review };
  const whole = { ...review, session: { ...session, step_log: [] } };
  const { stamp, vault } = await maskingOf(runtime, session.session_id);
  // A secret that the vault lacks is masked throughout the one answer that holds it, so that answer cannot be split.
  const passing = new KnownSecrets();
  const scout = vault.scout(passing);
  await paced(walkEach(fieldsOf(reviewSchema, whole), () => scout));
  const masking = passing.values.size === 0 ? stamp : undefined;
  const payload = masking && masking === holds ? {} : session.payload;
  return { review: { ...whole, session: { ...whole.session, payload } }, masking };
}
