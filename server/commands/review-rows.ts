import { previewOf } from "../../core/cards/words.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { ReviewOpening } from "../../core/protocol/review.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { type Visitor, walkMessage } from "../../core/secrets/walk.ts";
import { isForPeople } from "../../core/session/actions.ts";
import { causeSignature } from "../../core/session/cause.ts";
import { toDecision } from "../../core/session/evolve.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import { stringifyJson } from "../../core/state/text.ts";
import { contextText } from "../background/search-index.ts";
import type { AmendedReviewRow, Commit, DecidedReviewRow, OpenedReviewRow } from "../db/commit.ts";
import { cleanText, searchable } from "../db/text.ts";
import { sha256 } from "../ids.ts";
import { cardToStore } from "./card-rows.ts";
import type { Receipt } from "./rows.ts";

/** The reviews that were open already, and whose rows this write makes untrue. */
function outdatedReviews({ state, entries }: PendingWrite): OpenReview[] {
  const moved = entries.some(({ patch, position, to, result }) => patch ?? position ?? to ?? result);
  const amended = new Set(entries.flatMap(({ amends = [] }) => amends.map(({ review_id }) => review_id)));
  return state.reviews.filter(
    (review) =>
      review.seq < (entries[0]?.seq ?? 0) &&
      (amended.has(review.review_id) || (moved && (review.kind === "approval" || review.subject === "proposal"))),
  );
}

export function touchesReviews(pending: PendingWrite): boolean {
  const { entries, state } = pending;
  return (
    entries.some(({ opens }) => opens?.length) || (state.reviews.length > 0 && outdatedReviews(pending).length > 0)
  );
}

export function reviewRows(
  pending: PendingWrite,
  receipt: Receipt,
  masking: Visitor,
): Pick<Commit, "opened" | "amended"> {
  const { state, entries, contract } = pending;
  const open = new Map(state.reviews.filter(isForPeople).map((review) => [review.review_id, review]));
  function withCard<Row extends AmendedReviewRow & { search?: string }>(row: Row): Row {
    const review = open.get(row.review_id);
    if (!review) return row;
    const card = cardToStore(state, review, contract, masking);
    const search = row.search && `${row.search}\n${searchable(`${card.title}\n${previewOf(card)}`)}`;
    return { ...row, card: stringifyJson(card), search };
  }
  return {
    opened: entries.flatMap((entry) => openedReviews(state, entry, receipt, masking)).map(withCard),
    amended: outdatedReviews(pending).map((review) => withCard(amendedReview(state, review, masking))),
  };
}

export function amendedReview({ session_id }: SessionState, review: ReviewOpening, masking: Visitor): AmendedReviewRow {
  const { review_id, agent, title } = review;
  const evidence = stringifyJson({ ...review, seq: undefined });
  return { review_id, session_id, agent, title: cleanText(masking.prose(title)), evidence };
}

export function openedReviews(
  state: SessionState,
  entry: Entry,
  receipt: Receipt,
  masking: Visitor,
): OpenedReviewRow[] {
  if (!entry.opens) return [];
  const masked = <Value>(value: Value): Value => walkMessage(value, masking) as Value;
  const error = entry.kind === "step" ? masked(entry.error) : undefined;
  return entry.opens.map((opening) => {
    const { review_id, kind, agent, due_at, default_action } = opening;
    const { title, errors } = masked({ title: opening.title, errors: opening.errors });
    const words = [review_id, title, agent, state.pipeline, error?.type, error?.message.slice(0, 2000)];
    return {
      review_id,
      session_id: state.session_id,
      seq: entry.seq,
      pipeline: state.pipeline,
      kind,
      cause: sha256(causeSignature(state.pipeline, { ...opening, title, errors }, error)).slice(0, 16),
      title: cleanText(title),
      agent,
      evidence: stringifyJson(opening),
      raw: receipt.raw(),
      search: `${searchable(words.join("\n"))}\n${contextText(state, masking)}`,
      created_at: entry.recorded_at ?? entry.timestamp,
      due_at,
      default_action,
    };
  });
}

export function decidedReviews({ session_id, pipeline }: SessionState, entry: Entry): DecidedReviewRow[] {
  const { actor, timestamp, seq } = entry;
  const wentOn = entry.record !== undefined;
  const note = entry.note ?? (wentOn ? "The run went on without it" : `Closed when the session was ${entry.ends}`);
  const decisions = (entry.closes ?? []).map(
    (review_id): Decision => ({
      review_id,
      action: wentOn ? "skip" : "reject",
      actor,
      note,
      answer: null,
      verdict: null,
      revert_to: null,
      timestamp,
      seq,
    }),
  );
  if (entry.kind === "decision") decisions.push(toDecision(entry));
  return decisions.map((decision) => ({
    review_id: decision.review_id,
    session_id,
    decision: stringifyJson(decision),
    decided_at: timestamp,
    seq,
    pipeline,
  }));
}
