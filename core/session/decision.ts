import { compileSchema } from "../contracts/validator.ts";
import type { EntryOf, Position } from "../protocol/entry.ts";
import type { DecisionRequest, ReviewSubject } from "../protocol/review.ts";
import type { Action, CancelRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { diffJson, rebase } from "../state/diff.ts";
import type { Json } from "../state/json.ts";
import type { Patch } from "../state/patch.ts";
import { ACTIONS_FOR, subjectNow } from "./actions.ts";
import type { Draft } from "./draft.ts";
import { visitsToRepeat } from "./effects.ts";
import { refuseIfEnded, refuseIfStale } from "./guards.ts";
import { gateOpenings } from "./openings.ts";
import { applyRepair, type Past, refuseIfUnmet } from "./repair.ts";
import { isLive, type OpenReview, type SessionState } from "./state.ts";
import { type Move, moveOn } from "./transitions.ts";

type Consequence = Pick<EntryOf<"decision">, "patch" | "position" | "to" | "ends" | "skips" | "clears" | "closes">;

/** Revert, restore, patch, act, and check what would run next. A refusal at any point leaves nothing behind. */
export function decideReview(draft: Draft, review: OpenReview, request: DecisionRequest, past: Past): void {
  const before = draft.state;
  const { action, note, answer, revert_to } = request;
  const { review_id } = review;
  refuseIfStale(before, request.expected_seq);

  const repaired = applyRepair(draft, { patch: request.patch, restore: request.restore, review_id }, past);
  const subject = subjectNow(draft.state, review);
  const goesOnFromCheckpoint = action === "retry" && revert_to !== undefined;
  if (!goesOnFromCheckpoint) refuseIfUnfitting(subject, action);

  const consequence = goesOnFromCheckpoint ? reopen(draft.state) : act(draft, before, { ...review, subject }, request);
  // An answer alone changes nothing that an agent has read, so it fences nobody.
  const fences = repaired || subject !== "question" || action === "reject";
  const epoch = fences ? before.epoch + 1 : undefined;
  draft.append({ kind: "decision", review_id, action, note, answer, revert_to, epoch, ...consequence });

  refuseIfUnmet(draft);
  draft.amendLast({
    renews: request.effects === "new" ? visitsToRepeat(before, draft.state) : undefined,
    opens: gateOpenings(draft),
  });
}

export function decideCancel(draft: Draft, { expected_seq, note }: CancelRequest): void {
  const { state } = draft;
  refuseIfEnded(state);
  refuseIfStale(state, expected_seq);
  draft.append({ kind: "cancel", note, epoch: state.epoch + 1, ...stop(state, "cancelled") });
}

function refuseIfUnfitting(subject: ReviewSubject, action: Action): void {
  const actions = ACTIONS_FOR[subject];
  if (actions.includes(action)) return;
  const errors = [{ path: "/action", message: `must be one of ${actions.join(", ")}` }];
  throw new Refusal("invalid_action", `${action} does not fit this review: ${listErrors(errors)}.`, { errors });
}

function act(draft: Draft, before: SessionState, review: OpenReview, request: DecisionRequest): Consequence {
  const { state } = draft;
  const { action } = request;
  const agent = review.agent ?? undefined;
  if (action === "reject") return stop(state, "rejected", review.review_id);

  switch (review.subject) {
    case "failed_step":
      if (action === "retry") return {};
      return { skips: action === "skip" ? agent : undefined, ...goPast(draft, agent, request.next) };
    case "gate":
      return action === "approve" ? { clears: agent } : { skips: agent, ...goPast(draft, agent, request.next) };
    case "passed_step": {
      const position = review.held?.position;
      if (action === "retry") return { patch: discard(state, [review]), position };
      const rerouted = request.next === undefined ? {} : { position, ...goPast(draft, agent, request.next) };
      return action === "approve" ? rerouted : { patch: discard(state, [review]), skips: agent, ...rerouted };
    }
    case "question":
      return answerQuestion(draft, review, request);
    case "session":
      if (action === "approve") return review.kind === "flagged" ? { ends: before.position.ended ?? undefined } : {};
      if (state.pipeline !== null && state.position.stage === null) {
        throw invalidField("/revert_to", "is required: every stage has run, so pick the checkpoint to go on from");
      }
      return reopen(state);
  }
}

function goPast(draft: Draft, agent: string | undefined, choice: string | undefined): Move {
  const stage = draft.stage(agent);
  return stage ? moveOn(stage, choice ?? stage.onward) : {};
}

function reopen({ position, pipeline }: SessionState): Consequence {
  const hasWorkLeft = pipeline === null || position.stage !== null;
  return position.ended && hasWorkLeft ? { position: { ...position, ended: null } } : {};
}

/** Ends the session: its other reviews close with it, and changes that nobody approved are discarded. */
function stop(state: SessionState, ends: "rejected" | "cancelled", decided?: string): Consequence {
  const unapproved = state.reviews.filter((review) => review.held && isLive(state, review.seq));
  const closes = state.reviews.map((review) => review.review_id).filter((id) => id !== decided);
  return {
    ends,
    patch: discard(state, unapproved),
    position: unapproved[0]?.held?.position,
    closes: closes.length > 0 ? closes : undefined,
  };
}

/** Takes back the held steps' changes, and keeps what people have edited since. */
function discard(state: SessionState, reviews: OpenReview[]): Patch {
  let payload: Json = state.payload;
  for (const { held } of reviews.toReversed()) if (held) payload = rebase(held.before, held.after, payload);
  return diffJson(state.payload, payload);
}

function answerQuestion(draft: Draft, review: OpenReview, request: DecisionRequest): Consequence {
  const { state, context } = draft;
  const approved = request.action === "approve";
  const answer = request.answer ?? null;
  if (approved && review.response_schema !== undefined) {
    const found = compileSchema(review.response_schema)(answer, "/answer");
    const errors =
      found.length > 0 && request.answer === undefined ? [{ path: "/answer", message: "is required" }] : found;
    if (errors.length > 0) {
      throw new Refusal("contract_violation", `The answer does not fit the question: ${listErrors(errors)}.`, {
        errors,
      });
    }
  }
  if (review.key === undefined || state.pipeline === null || !isLive(state, review.seq)) return {};
  const given = {
    agent: review.agent,
    key: review.key,
    approved,
    answer,
    note: request.note ?? null,
    actor: context.actor,
  };
  const position: Position = { ...state.position, answers: [...state.position.answers, given] };
  return { position };
}
