import type { HandoffSpec } from "../../core/protocol/delegation.ts";
import type {
  CreateReviewRequest,
  DecisionAnswer,
  DecisionRequest,
  OpenReviewRequest,
  Review,
} from "../../core/protocol/reviews/review.ts";
import type { Effect } from "../../core/protocol/session.ts";
import { invalidField } from "../../core/refusal.ts";
import { describeChanges } from "../../core/session/history/changes.ts";
import type { Past } from "../../core/session/repairs/repair.ts";
import { decideOpenReview } from "../../core/session/reviews/ask.ts";
import { decideReview } from "../../core/session/reviews/decision.ts";
import { type OpenReview, type SessionState, toSession } from "../../core/session/state.ts";
import { authorise, type Caller } from "../caller.ts";
import { readDelegationRow } from "../delegations/reads.ts";
import { type Decided, settledRow } from "../fixes/items.ts";
import { dismissHandoff } from "../handoffs/attach.ts";
import { dropLeaseIfLost } from "../leases/writes.ts";
import { admitCallback, withCallbackHidden } from "../notifications/callbacks.ts";
import { readMigrationChain } from "../pipelines/reads.ts";
import type { Runtime } from "../runtime.ts";
import { startOrJoin } from "../sessions/start-or-join.ts";
import { newSessionId } from "../sessions/writes.ts";
import { FieldReader } from "../store/field-changes.ts";
import { withFieldFacts } from "../store/field-facts.ts";
import { parseStored } from "../store/history.ts";
import { readEntry } from "../store/parsed-entries.ts";
import { readPast } from "../store/past.ts";
import { readCheckpoint } from "../store/state.ts";
import { write } from "../store/write.ts";
import { seqToDecideAt } from "./decided-together.ts";
import { alreadyDecided, readOpened, readReviewRow, toReview } from "./reads.ts";

export async function openReview(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: OpenReviewRequest,
): Promise<Review> {
  if (request.kind === "flagged") authorise(caller, "operate");
  const written = await write(runtime, caller, {
    sessionId,
    name: "review",
    request,
    decide: (pending) => decideOpenReview(pending, request),
  }).catch((error) => dropLeaseIfLost(runtime, request.lease_id, error));
  return readOpened(runtime, written);
}

export async function createReview(runtime: Runtime, caller: Caller, request: CreateReviewRequest): Promise<Review> {
  const { callback_url } = request;
  const written = await startOrJoin(runtime, withCallbackHidden(caller, request), {
    sessionId: request.session_id ?? newSessionId(caller, `review ${request.pipeline ?? ""}\n`),
    name: "review",
    request,
    task: request.call?.name ?? "review",
    callback: callback_url === undefined ? undefined : () => admitCallback(runtime, caller, callback_url),
    decide: (pending) => decideOpenReview(pending, { ...request, kind: "question" }),
  });
  return readOpened(runtime, written);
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
  if (request.expected_seq === undefined) {
    throw row.decision === null
      ? invalidField("/expected_seq", "is required")
      : await alreadyDecided(runtime, reviewId);
  }
  const dry_run = request.dry_run === true;
  const { before, after, effects } = await decideOn(runtime, caller, { ...row, session_id: sessionId }, request);
  return {
    review: await toReview(
      runtime,
      row.card === null ? row : await readReviewRow(runtime, reviewId),
      dry_run ? before : after,
    ),
    session: toSession(after),
    diff: describeChanges(before.payload, after.payload),
    effects,
    dry_run,
  };
}

/** For a fix or a second approval: decides on the session as it stands, unless the request names a seq. */
export async function decideAtHead(
  runtime: Runtime,
  caller: Caller,
  reviewId: string,
  request: DecisionRequest,
  fixId?: string,
): Promise<Decided> {
  const { session_id, ...row } = await readReviewRow(runtime, reviewId);
  if (session_id === null) {
    await dismissHandoff(runtime, caller, reviewId, request, fixId);
    return { agent: null };
  }
  const states = await decideOn(runtime, caller, { ...row, session_id }, request, fixId);
  return { ...states, agent: row.agent };
}

async function decideOn(
  runtime: Runtime,
  caller: Caller,
  { review_id, session_id, agent }: { review_id: string; session_id: string; agent: string | null },
  request: DecisionRequest,
  fixId?: string,
): Promise<{ before: SessionState; after: SessionState; effects: Effect[] }> {
  let seen: SessionState | undefined;
  let effects: Effect[] = [];
  const { state, outcome } = await write(runtime, caller, {
    sessionId: session_id,
    name: "decide",
    about: review_id,
    request,
    dryRun: request.dry_run,
    shownAt: request.expected_seq,
    decide: async (pending) => {
      seen = pending.state;
      const review = seen.reviews.find((open) => open.review_id === review_id);
      if (!review) throw await alreadyDecided(runtime, review_id);
      const expected_seq = fixId ? await seqToDecideAt(runtime, caller, seen, review, request) : request.expected_seq;
      const asked = { ...request, expected_seq };
      const past = await readPastFor(runtime, seen, review, asked);
      effects = await withFieldFacts(new FieldReader(runtime, seen), (fields) =>
        pending.attempt(() => decideReview(pending, review, asked, { ...past, fields }, { fix_id: fixId })),
      );
    },
    settles: (pending) => seen && settledRow(seen, pending, agent),
  });
  if (seen && outcome !== "replayed") return { before: seen, after: state, effects };
  const entry = await readEntry(runtime.database.pool, session_id, state.decision?.seq ?? 0);
  const basedOn = entry?.kind === "decision" ? entry.based_on : undefined;
  return { before: await readCheckpoint(runtime, session_id, basedOn ?? state.seq), after: state, effects };
}

async function readPastFor(
  runtime: Runtime,
  state: SessionState,
  review: OpenReview,
  request: DecisionRequest,
): Promise<Past> {
  const past = await readPast(runtime, state, request);
  const from = past.checkpoint ?? state;
  if (review.migrate_to !== undefined && request.action === "approve" && from.pipeline_version !== review.migrate_to) {
    past.migration = await readMigrationChain(runtime, from, review.migrate_to);
  }
  const opener = request.mend_output && (await readEntry(runtime.database.pool, state.session_id, review.seq));
  if (opener?.kind === "step") past.output = opener.output;
  if (review.delegation && request.action === "approve")
    past.spec = parseStored<HandoffSpec>((await readDelegationRow(runtime, review.delegation.delegation_id)).spec);
  return past;
}
