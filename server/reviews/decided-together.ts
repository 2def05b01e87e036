import { subjectOf } from "../../core/cards/subject.ts";
import { jsonIdentical } from "../../core/json/equal.ts";
import type { DecisionRequest } from "../../core/protocol/reviews/review.ts";
import { Refusal } from "../../core/refusal.ts";
import { isForPeople } from "../../core/session/reviews/actions.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { readEntry } from "../store/parsed-entries.ts";
import { contractOf, readCheckpoint } from "../store/state.ts";

/**
 * The seq that a fix's decision must find its session at. Deciding one of a session's reviews moves the session under
 * the others that the person saw with it. Those still go through, as long as what they show has not changed.
 */
export async function seqToDecideAt(
  runtime: Runtime,
  { actor }: Caller,
  now: SessionState,
  review: OpenReview,
  { action, expected_seq: shownAt }: DecisionRequest,
): Promise<number | undefined> {
  if (!isForPeople(review)) return shownAt;
  if (shownAt === undefined && action === "approve") {
    const detail = "Nothing records which values were shown when this was approved. Look at it, and approve it again.";
    throw new Refusal("invalid_action", detail);
  }
  if (shownAt === undefined || shownAt >= now.seq) return shownAt;

  const next = await readEntry(runtime.database.pool, now.session_id, shownAt + 1);
  if (next?.kind !== "decision" || next.fix_id === undefined || next.actor !== actor) return shownAt;
  const then = await readCheckpoint(runtime, now.session_id, shownAt);
  const shown = then.reviews.find(({ review_id }) => review_id === review.review_id);
  if (!shown || then.pipeline_version !== now.pipeline_version) return shownAt;
  const contract = await contractOf(runtime, now);
  const isAsShown =
    jsonIdentical(then.payload, now.payload) &&
    jsonIdentical(subjectOf(then, shown, contract)?.values, subjectOf(now, review, contract)?.values);
  return isAsShown ? now.seq : shownAt;
}
