import type { Contract } from "../../contracts/contract.ts";
import type { Gate } from "../../contracts/gate.ts";
import { END } from "../../protocol/constants.ts";
import type { ReviewOpening, SubjectSort } from "../../protocol/reviews/review.ts";
import type { Action } from "../../protocol/session.ts";
import { describeGrant } from "../budget.ts";
import { isDoubt, outcomesOfDoubt } from "../calls/doubts.ts";
import { isWorkflow } from "../repairs/waiting-calls.ts";
import { dueStages, hasStages, isBranch, isLive, type OpenReview, type SessionState, strandedAt } from "../state.ts";
import { CLOSING_OUTCOME } from "../traced.ts";
import { standingGate } from "./gates.ts";
import { heldBy, heldChanges } from "./held.ts";
import { allows } from "./verdict.ts";

const ACTIONS_FOR: Record<SubjectSort, readonly Action[]> = {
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
export function subjectNow(state: SessionState, review: OpenReview): SubjectSort {
  const { subject, agent } = review;
  if (!["failed_step", "passed_step", "gate", "merge"].includes(subject) || heldBy(state, review)) return subject;
  const isAtFork = subject === "gate" && agent === state.position.stage && state.position.ended === null;
  const isDue = !hasStages(state) || isAtFork || dueStages(state).includes(agent ?? "");
  if (!isDue || subject === "merge") return "session";
  return subject === "gate" ? "gate" : "failed_step";
}

/** Whether it was opened for a person to look, and not because something went wrong. */
export function isForPeople({ kind, subject, call_id }: Pick<ReviewOpening, "kind" | "subject" | "call_id">): boolean {
  // To retry a call that may have run is as much a person's choice as to approve it.
  if (call_id !== undefined) return true;
  return kind === "approval" || kind === "question" || kind === "flagged" || subject === "proposal";
}

/** The gate whose approval this review is. */
export function gateOf(state: SessionState, review: OpenReview, contract: Contract | null): Gate | undefined {
  const gate = review.kind === "approval" ? contract?.stages.get(review.agent ?? "")?.gate : undefined;
  return gate && subjectNow(state, review) === (gate.at === "before" ? "gate" : "passed_step") ? gate : undefined;
}

export function actionsFor(state: SessionState, review: OpenReview, contract: Contract | null): Action[] {
  if (state.traced) return ["reject"];
  const subject = subjectNow(state, review);
  const { call, agent } = review;
  // A stage that has not run here cannot be passed over while its gate, or the change before it, waits for a person.
  const isGated =
    (hasStages(state) && heldChanges(state).some(({ payloads }) => payloads)) ||
    [agent, state.position.stage].some((stage) => standingGate(state, contract, stage ?? ""));
  const mustAsk = subject === "failed_step" && isGated && !(review.subject === subject && isLive(state, review.seq));
  const earlier = heldBy(state, review)?.position;
  const isGone = earlier && strandedAt({ ...state, position: earlier }, contract) !== undefined;
  return ACTIONS_FOR[subject].filter((action) => {
    if (action === "reject") return true;
    if (review.actions?.includes(action) === false) return false;
    // A flagged session's retry goes on from a checkpoint.
    if (action === "retry") return !isGone && !(review.kind === "flagged" && state.forwardOnly);
    if (!call) return !mustAsk;
    return action === "skip"
      ? allows(call, "skip")
      : (["approve", "edit", "respond"] as const).some((one) => allows(call, one));
  });
}

/** The action that says no to an approval or a question. Skipping a gated stage is no refusal unless the gate says so. */
export function denialOf(state: SessionState, review: OpenReview, contract: Contract | null): Action | null {
  const subject = subjectNow(state, review);
  if (!isForPeople(review) || subject === "session" || subject === "failed_step") return null;
  if (subject === "proposal") return "retry";
  const goesOn = subject === "question" || gateOf(state, review, contract)?.on_deny !== undefined;
  return goesOn && actionsFor(state, review, contract).includes("skip") ? "skip" : "reject";
}

/** The stages that a decision's `next` may name, the default first. Empty where there is no choice. */
export function choicesOf(state: SessionState, review: OpenReview, contract: Contract | null): string[] {
  const subject = subjectNow(state, review);
  const stage = contract?.stages.get(review.agent ?? "");
  if (!stage || state.traced || stage.next.length < 2 || !["failed_step", "passed_step", "gate"].includes(subject))
    return [];
  const first = subject === "passed_step" ? (state.position.stage ?? END) : stage.onward;
  return [first, ...stage.next.filter((name) => name !== first)];
}

/** For each action that fits a review, what would happen next. */
export function describeOutcomes(
  state: SessionState,
  review: OpenReview,
  contract: Contract | null,
): Partial<Record<Action, string>> {
  const outcomes = outcomesOf(state, review, contract);
  return Object.fromEntries(actionsFor(state, review, contract).map((action) => [action, outcomes[action]]));
}

function outcomesOf(
  state: SessionState,
  review: OpenReview,
  contract: Contract | null,
): Partial<Record<Action, string>> {
  const agent = review.delegation?.agent ?? review.agent ?? "The agent";
  const due = dueStages(state);
  const onward = contract?.stages.get(agent)?.onward;
  const ofBranch = isBranch(state, review.agent);
  const follows = (ended: string | null, stages: string[], from: SessionState): string => {
    const isGated = !ended && stages.some((stage) => standingGate(from, contract, stage));
    return whatFollows(ended, stages) + (isGated ? ", once approved" : "");
  };
  const asItStands = ofBranch ? "the merge follows once every branch is in" : follows(state.position.ended, due, state);
  const afresh = { ...state, position: { ...state.position, cleared: [], asked: [] } };
  const goingTo = (stage: string): string => follows(stage === END ? "completed" : null, [stage], afresh);
  const pastIt = onward === undefined || ofBranch ? asItStands : goingTo(onward);
  const onDeny = gateOf(state, review, contract)?.on_deny;
  const denied = onDeny === undefined ? undefined : goingTo(onDeny);
  const reject = "The session ends as rejected";

  if (state.traced) return { reject: CLOSING_OUTCOME };
  if (isDoubt(review)) return { ...outcomesOfDoubt(review), reject };
  if (review.budget) return { approve: `${describeGrant(state, contract)}; ${asItStands}`, reject };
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
        skip: `The change is discarded and ${agent} is logged as skipped; ${denied ?? asItStands}`,
        reject: "The change is discarded; the session ends as rejected",
      };
    case "gate":
      return {
        approve: isWorkflow(state) ? `${agent} runs, unless it has been given a result` : `${agent} runs`,
        skip: `${agent} is logged as skipped; ${denied ?? pastIt}`,
        reject,
      };
    case "question":
      if (review.call) {
        const { name } = review.call;
        return {
          approve: allows(review.call, "approve")
            ? `${name} runs with these values`
            : allows(review.call, "edit")
              ? `${name} runs with your values`
              : `${name} does not run; your answer stands for its result`,
          skip: `${name} does not run; ${agent === name ? "the agent" : agent} gets your reason, and goes on`,
          reject,
        };
      }
      return {
        approve: `${agent} gets ${review.response_schema ? "your answer" : "a yes"}, and goes on`,
        skip: `${agent} gets a no, and goes on`,
        reject,
      };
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
        approve: strandedAt(state, contract)
          ? "The run goes on under the stage's new name"
          : state.position.ended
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
