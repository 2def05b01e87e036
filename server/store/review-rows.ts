import { cardOf } from "../../core/cards/card.ts";
import type { Subject } from "../../core/cards/subject.ts";
import { subjectAsApproved, subjectOf } from "../../core/cards/subject.ts";
import { briefCard, previewOf } from "../../core/cards/words.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { walkMessage } from "../../core/masking/message.ts";
import { hiderOf, type Visitor } from "../../core/masking/walk.ts";
import { fieldError } from "../../core/protocol/common.ts";
import { TRACED_CAUSE } from "../../core/protocol/constants.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { type Card, card as cardSchema } from "../../core/protocol/reviews/card.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { stepError } from "../../core/protocol/session.ts";
import { routeOf } from "../../core/rules/routing.ts";
import { toDecision } from "../../core/session/evolve.ts";
import type { Checkpoint } from "../../core/session/pending.ts";
import { isForPeople } from "../../core/session/reviews/actions.ts";
import { causeSignature } from "../../core/session/reviews/cause.ts";
import { approvedWithEdit, outdatedReviews } from "../../core/session/reviews/outdated-reviews.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import { cleanText, searchableFields } from "../db/text.ts";
import { sha256 } from "../ids.ts";
import type { AmendedReviewRow, Commit, DecidedReviewRow, OpenedReviewRow } from "./commit.ts";
import type { Receipt } from "./rows.ts";

/** The rows of the reviews that these entries open or change. */
export function reviewRows(
  checkpoints: Checkpoint[],
  receipt: Receipt,
  masking: Visitor,
): Pick<Commit, "opened" | "amended"> {
  const opened: OpenedReviewRow[] = [];
  const amended = new Map<string, AmendedReviewRow>();
  for (const { entry, before, state, contract } of checkpoints) {
    const approved = approvedWithEdit(entry, before);
    const cardFor = (review: OpenReview | undefined): Card | undefined => {
      if (!review || !isForPeople(review)) return undefined;
      const isApproved = before && review === approved;
      const subject = isApproved
        ? subjectAsApproved(before, state, review, contract)
        : subjectOf(state, review, contract);
      return cardToStore(review.title, subject, masking);
    };
    for (const row of openedReviews(state, entry, masking)) {
      const card = cardFor(state.reviews.findLast(({ review_id }) => review_id === row.review_id));
      const words = card?.fields.length ? `\n${searchableFields([card.title, previewOf(card)])}` : "";
      // One copy serves all the reviews that a request opens, or its cost would be its size times their number.
      const raw = opened.length === 0 ? receipt.raw() : null;
      opened.push({ ...row, raw, card: card && stringifyJson(card), search: row.search + words });
    }
    for (const review of [...outdatedReviews(entry, state), ...(approved ? [approved] : [])]) {
      const { review_id, agent, default_action } = review;
      const card = cardFor(review);
      amended.set(review_id, {
        review_id,
        session_id: state.session_id,
        agent,
        default_action,
        title: cleanText(masking.prose(review.title)),
        evidence: stringifyJson({ ...review, seq: undefined }),
        card: card && stringifyJson(card),
      });
    }
  }
  return { opened, amended: [...amended.values()] };
}

/** The card that a review's row keeps, so that a page of the queue loads no session. */
function cardToStore(title: string, subject: Subject | undefined, masking: Visitor): Card {
  return briefCard(walkMessage(cardSchema, cardOf(title, subject, hiderOf(masking)), masking));
}

function openedReviews(state: SessionState, entry: Entry, masking: Visitor): Omit<OpenedReviewRow, "raw">[] {
  if (!entry.opens) return [];
  const error = entry.kind === "step" ? entry.error && walkMessage(stepError, entry.error, masking) : undefined;
  const created_at = entry.recorded_at ?? entry.timestamp;
  const sort = state.traced ? TRACED_CAUSE : "";
  return entry.opens.map((opening) => {
    const { review_id, kind, agent, default_action } = opening;
    const title = masking.prose(opening.title);
    const errors = opening.errors?.map((one) => walkMessage(fieldError, one, masking));
    const words = [review_id, title, agent, state.pipeline, error?.type, error?.message.slice(0, 2000)];
    return {
      review_id,
      session_id: state.session_id,
      seq: entry.seq,
      pipeline: state.pipeline,
      kind,
      cause: sort + sha256(causeSignature(state.pipeline, { ...opening, title, errors }, error)).slice(0, 16),
      title: cleanText(title),
      agent,
      evidence: stringifyJson(opening),
      search: searchableFields(words),
      created_at,
      happened_at: Date.parse(entry.timestamp) < Date.parse(created_at) ? entry.timestamp : undefined,
      ...routeOf(opening, created_at),
      default_action,
    };
  });
}

export function decidedReviews({ session_id, pipeline }: SessionState, entry: Entry): DecidedReviewRow[] {
  const { actor, timestamp, seq } = entry;
  const wentOn = entry.record !== undefined || entry.call !== undefined || entry.kind === "record";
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
    rule_outcome:
      entry.kind === "decision" && entry.rule && entry.review_id === decision.review_id ? "decided" : undefined,
    seq,
    pipeline,
  }));
}
