import type { AskQuestionsRequest } from "../protocol/stage-questions.ts";
import { effectsInScope } from "../session/effects.ts";
import { leaseSeq, refuseIfFenced } from "../session/guards.ts";
import type { PendingWrite } from "../session/pending.ts";
import { decideOpenReview } from "../session/reviews/ask.ts";
import type { SessionState } from "../session/state.ts";
import { decideStep } from "../session/step.ts";
import { openingsFor, type Visit } from "./questions.ts";

type Holder = Pick<AskQuestionsRequest, "agent" | "lease_id" | "epoch">;

export function visitUnder(state: SessionState, holder: Holder, hash: Visit["hash"]): Visit {
  const { agent: stage, lease_id } = holder;
  refuseIfFenced(state, stage, holder);
  return {
    stage,
    answers: state.position.answers.filter(({ agent }) => agent === stage),
    effects: effectsInScope(state, stage).filter(({ seq }) => seq <= leaseSeq(lease_id)).length,
    decision: state.decision,
    hash,
  };
}

/** They open in one commit, so that a crash cannot leave a person with only some of them. */
export function decideQuestions(pending: PendingWrite, request: AskQuestionsRequest, hash: Visit["hash"]): void {
  const { agent, lease_id, questions, answered = [] } = request;
  const put = openingsFor(visitUnder(pending.state, request, hash), questions, answered);
  if (!Array.isArray(put)) decideStep(pending, { agent, lease_id, status: "failed", error: put });
  else for (const opening of put) decideOpenReview(pending, { ...opening, kind: "question", agent });
}
