import type { Contract } from "../contracts/contract.ts";
import { END } from "../protocol/pipeline.ts";
import type { ReviewSubject } from "../protocol/review.ts";
import type { Action } from "../protocol/session.ts";
import { dueStages, isBranch, isLive, type OpenReview, type SessionState } from "./state.ts";

export const ACTIONS_FOR: Record<ReviewSubject, readonly Action[]> = {
  failed_step: ["approve", "retry", "skip", "reject"],
  passed_step: ["approve", "retry", "skip", "reject"],
  gate: ["approve", "skip", "reject"],
  question: ["approve", "skip", "reject"],
  session: ["approve", "retry", "reject"],
  merge: ["approve", "retry", "reject"],
  migration: ["approve", "skip", "reject"],
  proposal: ["approve", "retry", "reject"],
};

/** What an open review is about now. A revert can leave the step that opened it behind. */
export function subjectNow(state: SessionState, review: OpenReview): ReviewSubject {
  const { subject, agent } = review;
  if (subject !== "failed_step" && subject !== "passed_step" && subject !== "gate" && subject !== "merge")
    return subject;
  const isDue = state.pipeline === null || agent === state.position.stage || dueStages(state).includes(agent ?? "");
  if (isLive(state, review.seq) && (isDue || subject === "passed_step" || subject === "merge")) return subject;
  if (!isDue || subject === "merge") return "session";
  return subject === "gate" ? "gate" : "failed_step";
}

/** The stages that a decision's `next` may name, the default first. Empty where there is no choice. */
export function choicesOf(state: SessionState, review: OpenReview, contract: Contract | null): string[] {
  const subject = subjectNow(state, review);
  const stage = contract?.stages.get(review.agent ?? "");
  if (!stage || stage.next.length < 2 || !["failed_step", "passed_step", "gate"].includes(subject)) return [];
  const first = subject === "passed_step" ? (state.position.stage ?? END) : stage.onward;
  return [first, ...stage.next.filter((name) => name !== first)];
}

/** For each action that fits a review, what would happen next. */
export function describeOutcomes(
  state: SessionState,
  review: OpenReview,
  contract: Contract | null,
): Partial<Record<Action, string>> {
  const agent = review.delegation?.agent ?? review.agent ?? "The agent";
  const due = dueStages(state);
  const onward = contract?.stages.get(agent)?.onward;
  const ofBranch = isBranch(state, review.agent);
  const asItStands = ofBranch ? "the merge follows once every branch is in" : whatFollows(state.position.ended, due);
  const pastIt =
    onward === undefined || ofBranch ? asItStands : whatFollows(onward === END ? "completed" : null, [onward]);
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
    case "merge":
      return {
        approve: `The merge stands, with the values that you chose; ${asItStands}`,
        retry: `The merge is discarded; every branch of ${agent} runs again`,
        reject: "The merge is discarded; the session ends as rejected",
      };
    case "migration":
      return {
        approve: `With your edit, the session moves to version ${review.migrate_to}`,
        skip: `The session stays on version ${state.pipeline_version}; ${asItStands}`,
        reject,
      };
    case "proposal":
      return {
        approve: `The result of ${agent} goes into the payload; ${asItStands}`,
        retry: `The result is dropped; ${agent} can try again`,
        reject,
      };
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
