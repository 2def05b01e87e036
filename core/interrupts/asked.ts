import { jsonEqual } from "../json/equal.ts";
import type { Entry } from "../protocol/entry.ts";
import type { Call, Verdict } from "../protocol/reviews/call.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { roundingFaults } from "../session/repairs/rounding.ts";
import { earlyVerdict, withCall } from "../session/reviews/early-questions.ts";
import { allows } from "../session/reviews/verdict.ts";
import { isLive, type SessionState } from "../session/state.ts";
import { noFor } from "./saying-no.ts";
import type { Question } from "./shapes.ts";

/** A question that was put to people for an interrupt, and what became of it. */
export interface Asked {
  opening: ReviewOpening;
  key: string;
  answer?: Answer;
}

interface Answer {
  seq: number;
  verdict: Verdict | null;
  /** It came with an edit of the payload, which is a part of the answer and may change how the node words its question. */
  hasEdit: boolean;
  /** A person has stepped in since. */
  isOvertaken: boolean;
  lost?: "refused" | "taken_back";
}

/** Each keyed question on the live line of history, oldest first. `entries` may start anywhere before those that matter. */
export function readAsked(state: SessionState, entries: Entry[]): Asked[] {
  const asked = new Map<string, Asked>();
  const openings = new Map<string, ReviewOpening>();
  const lose = (review_id: string, how: Answer["lost"]): void => {
    const answer = asked.get(review_id)?.answer;
    if (answer) answer.lost ??= how;
  };
  for (const entry of entries) {
    const stands = isLive(state, entry.seq);
    for (const id of entry.closes ?? []) asked.delete(id);
    for (const opening of stands ? (entry.opens ?? []) : []) {
      const { review_id, subject, key, answers = [] } = opening;
      openings.set(review_id, opening);
      if (subject === "question" && key !== undefined) asked.set(review_id, { opening: withCall(opening), key });
      for (const answer of answers) if (answer.refused) lose(answer.review_id, "refused");
    }
    const one = entry.kind === "decision" ? asked.get(entry.review_id) : undefined;
    if (entry.epoch !== undefined && !isPartOfAnswer(entry, one))
      for (const { answer } of asked.values()) if (answer) answer.isOvertaken = true;
    if (entry.kind !== "decision") continue;
    const { seq, action, answer = null, note = null, review_id } = entry;
    if (one) {
      const verdict = stands ? (entry.verdict ?? earlyVerdict(one.opening, { action, answer, note })) : null;
      one.answer = { seq, verdict, hasEdit: entry.epoch !== undefined && !one.opening.call, isOvertaken: false };
    }
    if (stands && entry.ask_again)
      for (const given of openings.get(review_id)?.answers ?? []) lose(given.review_id, "taken_back");
  }
  return [...asked.values()];
}

/** An edit that names a review is judged by the decision that follows it. */
function isPartOfAnswer(entry: Entry, decided: Asked | undefined): boolean {
  if (entry.kind === "edit") return entry.review_id !== undefined;
  return entry.kind === "decision" && (decided ? !decided.opening.call : entry.verdict?.kind === "answer");
}

export function lastAsked(all: Asked[], interruptId: string, index: number): Asked | undefined {
  return all.findLast(({ key }) => key.endsWith(` ${interruptId} ${index}`));
}

/** LangGraph names an interrupt by its place, whatever it asks. A review stands only for what it showed. */
export function standsFor(state: SessionState, question: Question, { opening, answer }: Asked): boolean {
  const isReworded = answer?.hasEdit === true && !answer.isOvertaken && !question.call;
  if (!isReworded && !jsonEqual(opening.data ?? null, question.data)) return false;
  return !answer || (!answer.lost && answer.verdict !== null && canCarryOut(state, question, answer.verdict));
}

/** Format 1 took decisions without knowing what the graph allowed. */
function canCarryOut({ cannot }: SessionState, { call, response_schema }: Question, verdict: Verdict): boolean {
  const entered = verdict.kind === "run" ? verdict.arguments : verdict.kind === "answer" ? verdict.answer : null;
  if (cannot?.includes("take_long_answers") && roundingFaults(entered, call?.arguments, "").length > 0) return false;
  if (call) return isAllowed(call, verdict);
  return verdict.kind !== "deny" || noFor(response_schema, verdict.reason) !== undefined;
}

function isAllowed(call: Call, verdict: Verdict): boolean {
  if (verdict.kind === "deny") return allows(call, "skip");
  if (verdict.kind === "result") return allows(call, "respond");
  if (verdict.kind === "answer") return verdict.answer === true && allows(call, "approve");
  return allows(call, "edit") || (allows(call, "approve") && jsonEqual(verdict.arguments, call.arguments));
}
