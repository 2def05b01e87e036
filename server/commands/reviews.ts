import type { DecisionAnswer, DecisionRequest, OpenReviewRequest, Review } from "../../core/protocol/review.ts";
import { invalidField } from "../../core/refusal.ts";
import { decideOpenReview } from "../../core/session/ask.ts";
import { describeChanges } from "../../core/session/changes.ts";
import { decideReview } from "../../core/session/decision.ts";
import { type SessionState, toSession } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { readPast } from "../queries/past.ts";
import { readMigrationChain } from "../queries/pipelines.ts";
import { alreadyDecided, readReviewRow, toReview } from "../queries/reviews.ts";
import { readCheckpoint } from "../queries/state.ts";
import type { Runtime } from "../runtime.ts";
import { dropLeaseIfLost } from "./leases.ts";
import { dismissHandoff } from "./unattached.ts";
import { write } from "./write.ts";

export async function openReview(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: OpenReviewRequest,
): Promise<Review> {
  const { state, entry } = await write(runtime, caller, {
    sessionId,
    name: "review",
    request,
    decide: (draft) => decideOpenReview(draft, request),
  }).catch((error) => dropLeaseIfLost(runtime, request.lease_id, error));
  return toReview(runtime, await readReviewRow(runtime, entry?.opens?.[0]?.review_id ?? ""), state);
}

export async function decide(
  runtime: Runtime,
  caller: Caller,
  reviewId: string,
  request: DecisionRequest,
): Promise<DecisionAnswer> {
  const row = await readReviewRow(runtime, reviewId);
  const sessionId = row.session_id;
  if (sessionId === null) return dismissHandoff(runtime, caller, reviewId, request);
  const { expected_seq } = request;
  if (expected_seq === undefined) {
    throw row.decision === null
      ? invalidField("/expected_seq", "is required")
      : await alreadyDecided(runtime, reviewId);
  }
  const dryRun = request.dry_run === true;
  let seen: SessionState | undefined;

  const { state, outcome } = await write(runtime, caller, {
    sessionId,
    name: `decide ${reviewId}`,
    request,
    dryRun,
    decide: async (draft) => {
      seen = draft.state;
      const review = seen.reviews.find((open) => open.review_id === reviewId);
      if (!review) throw await alreadyDecided(runtime, reviewId);
      const past = await readPast(runtime, seen, request);
      const from = past.checkpoint ?? seen;
      if (
        review.migrate_to !== undefined &&
        request.action === "approve" &&
        from.pipeline_version !== review.migrate_to
      ) {
        past.migration = await readMigrationChain(runtime, from, review.migrate_to);
      }
      decideReview(draft, review, request, past);
    },
  });

  const before = seen && outcome !== "replayed" ? seen : await readCheckpoint(runtime, sessionId, expected_seq);
  return {
    review: await toReview(runtime, row, dryRun ? before : state),
    session: toSession(state),
    diff: describeChanges(before.payload, state.payload),
    dry_run: dryRun,
  };
}
