import { z } from "zod";
import { previewOf } from "../../core/cards/words.ts";
import { keepsHandoff } from "../../core/handoffs/unattached.ts";
import { label, type Page, timestamp, wholeNumber } from "../../core/protocol/common.ts";
import { PRIORITIES, type RuleOutcome, SECTIONS } from "../../core/protocol/constants.ts";
import type {
  Review,
  ReviewKind,
  ReviewOpening,
  ReviewQuery,
  ReviewSummary,
} from "../../core/protocol/reviews/review.ts";
import type { Action, Decision } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { describeTotal } from "../../core/session/budget.ts";
import { effectsInScope } from "../../core/session/effects.ts";
import { withMoves } from "../../core/session/repairs/renaming.ts";
import { actionsFor, choicesOf, denialOf, describeOutcomes, subjectNow } from "../../core/session/reviews/actions.ts";
import { earlyVerdict, withCall } from "../../core/session/reviews/early-questions.ts";
import { proposalNow } from "../../core/session/reviews/proposal.ts";
import { dueStages, type SessionState, toSession } from "../../core/session/state.ts";
import { summarise } from "../../core/session/summary.ts";
import type { Caller } from "../caller.ts";
import type { Review as ReviewRow } from "../db/generated/client.ts";
import { decodeCursor, pageSize, readPage, toPage } from "../db/paging.ts";
import { toUnattachedReview } from "../handoffs/unattached.ts";
import type { Runtime } from "../runtime.ts";
import { searchPage } from "../search/pages.ts";
import { parseStored } from "../store/history.ts";
import { readEntry } from "../store/parsed-entries.ts";
import { contractOf, readHead } from "../store/state.ts";
import { looks } from "../store/waiters.ts";
import type { Written } from "../store/write.ts";
import { listTeamViews, type TeamView } from "../teams/reads.ts";
import { adviseOn } from "./advice.ts";
import { readCard, storedCard } from "./cards.ts";
import {
  ABOUT,
  type QueueCounts,
  type QueueQuery,
  type QueueRow,
  queuePlace,
  selectOpenQueue,
  selectQueue,
  selectQueueCounts,
} from "./queue-sql.ts";

const place = z.tuple([z.int().min(0).max(1), z.int().min(0).max(3), timestamp, label()]);
const placeAndChange = z.tuple([place, wholeNumber()]);

export function listReviews(runtime: Runtime, { actor }: Caller, query: ReviewQuery): Promise<Page<ReviewSummary>> {
  return searchPage(runtime, "reviews", query, (page, matches) =>
    queuePage(runtime, actor, { ...query, ...page, matches }),
  );
}

async function queuePage({ database }: Runtime, actor: string, query: QueueQuery): Promise<Page<ReviewSummary>> {
  const size = pageSize(query);
  if (query.status === "open") {
    const from = decodeCursor(query, placeAndChange);
    const open = await selectOpenQueue(database.pool, query, actor, from ?? [], size + 1);
    return toPage(open, size, toReviewSummary, (row) =>
      row.change === null ? [queuePlace(query, row), row.last_change] : [from?.[0], row.change],
    );
  }
  const rows = await selectQueue(database.pool, query, actor, decodeCursor(query, place), size + 1);
  async function read(row: QueueRow): Promise<ReviewSummary | undefined> {
    if (row.status === "open" || row.decision !== null) return toReviewSummary(row);
    const where = { review_id: row.review_id };
    const large = await database.prisma.review.findUnique({ where, select: { decision: true } });
    return large ? toReviewSummary({ ...row, ...large }) : undefined;
  }
  return readPage(rows, size, read, (row) => queuePlace(query, row));
}

export type Counts = QueueCounts & { teams: TeamView[] };

export async function countReviews(runtime: Runtime, caller: Caller): Promise<Counts> {
  const counts = await selectQueueCounts(runtime.database.pool, caller.actor);
  return { ...counts, teams: await listTeamViews(runtime, caller) };
}

export async function readReviewRow({ database }: Runtime, review_id: string): Promise<ReviewRow> {
  // Every read and decision of a review comes here, and Prisma takes several times as long over one row.
  const sql = `SELECT *, ${ABOUT} FROM reviews WHERE review_id = $1`;
  const [row] = (await database.pool.query<ReviewRow>(sql, [review_id])).rows;
  if (!row) throw new Refusal("not_found", `There is no review ${review_id}. GET /reviews lists them.`);
  return row;
}

export async function getReview(runtime: Runtime, reviewId: string): Promise<Review> {
  const row = await readReviewRow(runtime, reviewId);
  if (row.session_id === null) return toUnattachedReview(runtime, row, toReviewSummary(row));
  return toReview(runtime, row, (await readHead(runtime, row.session_id)).state);
}

/** The review that a write has opened, with the decision that a rule may have made at once. */
export async function readOpened(
  runtime: Runtime,
  { state, entry }: Pick<Written, "state" | "entry">,
): Promise<Review> {
  const row = await readReviewRow(runtime, entry?.opens?.[0]?.review_id ?? "");
  return toReview(
    runtime,
    row,
    row.rule_outcome === "decided" ? (await readHead(runtime, state.session_id)).state : state,
  );
}

export async function waitForReview(
  runtime: Runtime,
  reviewId: string,
  until: number,
  signal: AbortSignal,
): Promise<Review> {
  const { session_id } = await readReviewRow(runtime, reviewId);
  const watch = (wake: () => void): (() => void) => runtime.waiters.watch({ sessionId: session_id, reviewId, wake });
  for await (const { isLast } of looks({ until, signal, watch })) {
    if (isLast || (await readReviewRow(runtime, reviewId)).decision !== null) break;
  }
  return getReview(runtime, reviewId);
}

export function toReviewSummary(row: QueueRow): ReviewSummary {
  const claimed = row.decision === null && row.claimed_until !== null && row.claimed_until.getTime() > Date.now();
  const card = storedCard(row);
  return {
    review_id: row.review_id,
    session_id: row.session_id,
    pipeline: row.pipeline,
    kind: row.kind as ReviewKind,
    status: row.decision === null ? "open" : "decided",
    cause: row.cause,
    title: card.title,
    preview: previewOf(card),
    about: row.about ?? null,
    section: SECTIONS[row.section] ?? "live",
    agent: row.agent,
    created_at: row.created_at.toISOString(),
    due_at: row.due_at?.toISOString() ?? null,
    claimed_by: claimed ? row.claimed_by : null,
    claimed_until: claimed ? (row.claimed_until?.toISOString() ?? null) : null,
    assigned_to: row.assigned_to,
    priority: PRIORITIES[row.priority] ?? "normal",
    team: row.team,
    reserved: row.reserved,
    escalate_to: row.escalate_to,
    escalation: row.escalated_at && { from: row.escalated_from, at: row.escalated_at.toISOString() },
    ruling:
      row.rule === null
        ? null
        : { rule: row.rule, outcome: row.rule_outcome as RuleOutcome, note: row.rule_note, routed_by: row.routed_by },
    decision: row.decision === null ? null : { verdict: null, ...parseStored<Omit<Decision, "verdict">>(row.decision) },
  };
}

/** The review as it stands in `state`, which may be older or newer than the row. */
export async function toReview(runtime: Runtime, row: ReviewRow, state: SessionState): Promise<Review> {
  const evidence = parseStored<ReviewOpening>(row.evidence);
  if (keepsHandoff(evidence)) return toUnattachedReview(runtime, row, toReviewSummary(row), state);
  const open = state.reviews.find((review) => review.review_id === row.review_id);
  const entry = await readEntry(runtime.database.pool, state.session_id, row.seq ?? 0);
  const opening = open ?? (entry?.record ? withCall(evidence) : evidence);
  const step = entry?.kind === "step" ? entry : undefined;
  const contract = await contractOf(runtime, state);
  const [due] = dueStages(state);
  const advice = await adviseOn(runtime, state, contract, { ...opening, seq: row.seq ?? 0 }, step);
  const card = await readCard(runtime, row, state, opening);
  const decision = open ? null : await decisionOn(runtime, row, state);

  return {
    ...toReviewSummary(row),
    status: open ? "open" : "decided",
    decision: decision && { ...decision, verdict: decision.verdict ?? earlyVerdict(opening, decision) },
    title: card.title,
    card,
    summary: summarise(opening, entry, open?.budget ? describeTotal(state) : advice.sentence),
    seq: row.seq,
    session: toSession(state),
    errors: opening.errors ?? [],
    error: step?.error ?? null,
    answers: opening.answers,
    output: step?.output ? withMoves(step.output, opening.moves) : null,
    raw: row.raw ?? (await sharedRaw(runtime, row)),
    data: opening.data ?? null,
    call: opening.call ?? null,
    response_schema: opening.response_schema ?? null,
    conflicts: (open && subjectNow(state, open) !== "merge" ? undefined : opening.conflicts) ?? [],
    proposal: (open?.proposal ? proposalNow(state, open, contract) : opening.proposal) ?? null,
    delegation: opening.delegation,
    budget: opening.budget,
    suggestions: advice.suggestions,
    default_action: row.default_action as Action | null,
    choices: open ? choicesOf(state, open, contract) : [],
    actions: open ? actionsFor(state, open, contract) : [],
    denial: open ? denialOf(state, open, contract) : null,
    outcomes: open ? describeOutcomes(state, open, contract) : {},
    effects: open && open.agent !== null ? effectsInScope(state, open.agent) : [],
    attachable: false,
    candidates: [],
    input_schema: (due === undefined ? undefined : contract?.stages.get(due)?.definition.input) ?? null,
  };
}

/** Of the reviews that one request opened, the first keeps its text. */
async function sharedRaw({ database }: Runtime, { session_id, seq, created_at }: ReviewRow): Promise<string | null> {
  const sql = `SELECT raw FROM reviews WHERE session_id = $1 AND seq <= $2 AND created_at = $3 AND raw IS NOT NULL
    ORDER BY seq DESC LIMIT 1`;
  return (await database.pool.query<{ raw: string }>(sql, [session_id, seq, created_at])).rows[0]?.raw ?? null;
}

async function decisionOn(runtime: Runtime, row: ReviewRow, state: SessionState): Promise<Decision | null> {
  if (state.decision?.review_id === row.review_id) return state.decision;
  return toReviewSummary(row.decision === null ? await readReviewRow(runtime, row.review_id) : row).decision;
}

export async function alreadyDecided(runtime: Runtime, reviewId: string): Promise<Refusal> {
  const { decision } = toReviewSummary(await readReviewRow(runtime, reviewId));
  const who = decision
    ? `${decision.actor} chose ${decision.action} at ${decision.timestamp}`
    : "someone else was first";
  const facts = { review_id: reviewId, decided_by: decision?.actor, action: decision?.action };
  return new Refusal(
    "already_decided",
    `This review is decided: ${who}. To change the outcome, flag the session.`,
    facts,
  );
}
