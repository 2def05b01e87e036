import type { Contract } from "../contracts/contract.ts";
import { END } from "../protocol/pipeline.ts";
import type { ReviewSubject } from "../protocol/review.ts";
import type { Action } from "../protocol/session.ts";
import { dueStages, isLive, type OpenReview, type SessionState } from "./state.ts";

export const ACTIONS_FOR: Record<ReviewSubject, readonly Action[]> = {
  failed_step: ["approve", "retry", "skip", "reject"],
  passed_step: ["approve", "retry", "skip", "reject"],
  gate: ["approve", "skip", "reject"],
  question: ["approve", "skip", "reject"],
  session: ["approve", "retry", "reject"],
};

/** What an open review is about now. A revert can leave the step that opened it behind. */
export function subjectNow(state: SessionState, review: OpenReview): ReviewSubject {
  if (review.subject === "session" || review.subject === "question" || isLive(state, review.seq)) return review.subject;
  const stillDue = state.pipeline === null || dueStages(state).includes(review.agent ?? "");
  if (!stillDue) return "session";
  return review.subject === "gate" ? "gate" : "failed_step";
}

/** For each action that fits a review, what would happen next. */
export function describeOutcomes(
  state: SessionState,
  review: OpenReview,
  contract: Contract | null,
): Partial<Record<Action, string>> {
  const agent = review.agent ?? "The agent";
  const due = dueStages(state);
  const onward = contract?.stages.get(agent)?.onward;
  const asItStands = whatFollows(state.position.ended, due);
  const pastIt = onward === undefined ? asItStands : whatFollows(onward === END ? "completed" : null, [onward]);
  const reject = "The session ends as rejected";

  switch (subjectNow(state, review)) {
    case "failed_step":
      return {
        approve: `The payload stands in for the output of ${agent}; ${pastIt}`,
        retry: `${agent} runs again`,
        skip: `${agent} is logged as skipped; ${pastIt}`,
        reject,
      };
    case "passed_step":
      return {
        approve: `The change by ${agent} is kept; ${asItStands}`,
        retry: `The change is discarded; ${agent} runs again`,
        skip: `The change is discarded and ${agent} is logged as skipped; ${asItStands}`,
        reject: "The change is discarded; the session ends as rejected",
      };
    case "gate":
      return { approve: `${agent} runs`, skip: `${agent} is logged as skipped; ${pastIt}`, reject };
    case "question":
      return { approve: `${agent} gets a yes, with your answer`, skip: `${agent} gets a no, and goes on`, reject };
    case "session":
      return {
        approve: state.position.ended
          ? `It stays ${state.position.ended}, with any edit`
          : `With any edit, ${asItStands}`,
        retry: "The run goes on from the checkpoint that you pick",
        reject,
      };
  }
}

function whatFollows(ended: string | null, stages: string[]): string {
  if (ended) return ended === "completed" ? "the session completes" : `the session stays ${ended}`;
  if (stages.length === 0) return "the run goes on";
  return `${stages.join(" and ")} ${stages.length === 1 ? "runs" : "run"} next`;
}
