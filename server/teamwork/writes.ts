import { DEFAULT_CLAIM_MS, VIEWER_BEAT_MS } from "../../core/protocol/constants.ts";
import type { ReviewSummary } from "../../core/protocol/reviews/review.ts";
import type { ClaimNextRequest, ClaimRequest, Comment } from "../../core/protocol/reviews/teamwork.ts";
import { keyReused, Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { newId, shortHash } from "../ids.ts";
import { maskerOfHandoff } from "../masking/derived.ts";
import { claimFirstFree, claimReview } from "../reviews/queue-sql.ts";
import { alreadyDecided, readReviewRow, toReviewSummary } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { searchCondition } from "../search/pages.ts";
import { passesReservations, refuseIfReserved, teamsOf } from "../teams/members.ts";
import { selectReserved } from "../teams/sql.ts";
import { type CommentSubject, resolveSubject, toComment } from "./reads.ts";

/** A claim tells others to leave a review alone. It does not stop their decisions, so nobody can lock the queue. */
export async function claim(
  runtime: Runtime,
  caller: Caller,
  reviewId: string,
  request: ClaimRequest,
): Promise<ReviewSummary> {
  await refuseIfReserved(runtime, caller, await selectReserved(runtime.database.pool, [reviewId], []), "claim it");
  const row = await claimReview(
    runtime.database.pool,
    reviewId,
    caller.actor,
    request.claim_ms ?? DEFAULT_CLAIM_MS,
    request.take_over === true,
  );
  if (row) {
    runtime.changes.announce({ reviews: true });
    return toReviewSummary(row);
  }
  const { status, claimed_by, claimed_until } = toReviewSummary(await readReviewRow(runtime, reviewId));
  if (status === "decided") throw await alreadyDecided(runtime, reviewId);
  throw new Refusal(
    "already_claimed",
    `${claimed_by} has this review until ${claimed_until}. Take another, or send take_over.`,
  );
}

export async function releaseClaim(runtime: Runtime, { actor }: Caller, review_id: string): Promise<void> {
  const data = { claimed_by: null, claimed_until: null };
  const { count } = await runtime.database.prisma.review.updateMany({ where: { review_id, claimed_by: actor }, data });
  if (count > 0) runtime.changes.announce({ reviews: true });
}

export async function claimNext(
  runtime: Runtime,
  caller: Caller,
  { claim_ms, release, ...query }: ClaimNextRequest,
): Promise<{ review: ReviewSummary | null }> {
  const matches = await searchCondition(runtime, "reviews", query.q);
  const row = await claimFirstFree(
    runtime.database.pool,
    { ...query, matches },
    caller.actor,
    claim_ms ?? DEFAULT_CLAIM_MS,
    passesReservations(caller) ? undefined : await teamsOf(runtime, caller),
  );
  if (release !== undefined && release !== row?.review_id) await releaseClaim(runtime, caller, release);
  if (row) runtime.changes.announce({ reviews: true });
  return { review: row ? toReviewSummary(row) : null };
}

export async function addComment(
  runtime: Runtime,
  { actor, idempotencyKey }: Caller,
  subject: CommentSubject,
  sent: string,
): Promise<Comment> {
  const { comment } = runtime.database.prisma;
  const about = await resolveSubject(runtime, subject);
  // Without a session, whoever reads it has nothing to tell its secrets by.
  const kept = about.session_id === null && about.review_id && (await readReviewRow(runtime, about.review_id));
  const text = kept ? (await maskerOfHandoff(runtime, kept.raw)).prose(sent) : sent;
  const comment_id =
    idempotencyKey === undefined
      ? newId("com")
      : `com_${shortHash(`${about.session_id ?? about.review_id}\n${idempotencyKey}`)}`;
  // Stored as JSON, like all of users' text that must come back as it was sent.
  const data = { comment_id, ...about, actor, text: JSON.stringify(text), created_at: new Date() };
  await comment.createMany({ data, skipDuplicates: true });
  const stored = toComment(await comment.findUniqueOrThrow({ where: { comment_id } }));
  if (stored.text !== text) throw keyReused();
  runtime.changes.announce({ session: about.session_id, reviews: true });
  return stored;
}

/** Notes which review one browser tab shows, if any. */
export async function noteViewer(
  runtime: Runtime,
  { actor }: Caller,
  viewer_id: string,
  review_id: string | null,
): Promise<void> {
  const { reviewViewer } = runtime.database.prisma;
  const gone = new Date(Date.now() - 3 * VIEWER_BEAT_MS);
  await reviewViewer.deleteMany({
    where: { OR: [{ seen_at: { lt: gone } }, ...(review_id === null ? [{ viewer_id, actor }] : [])] },
  });
  if (review_id === null) return;
  const seen = { review_id, actor, seen_at: new Date() };
  await reviewViewer.upsert({ where: { viewer_id }, create: { viewer_id, ...seen }, update: seen });
}
