import { tryCompileSchema } from "../../contracts/contract.ts";
import type { FieldError } from "../../protocol/common.ts";
import type { OpenReviewRequest, ReviewOpening } from "../../protocol/reviews/review.ts";
import { invalidField, listErrors, Refusal } from "../../refusal.ts";
import { askedRouting } from "../../rules/routing.ts";
import { refuseIfEnded, refuseIfFenced } from "../guards.ts";
import type { PendingWrite } from "../pending.ts";
import { dueStages, hasStages, type SessionState } from "../state.ts";
import { opening } from "./openings.ts";

type Asked = OpenReviewRequest & Pick<ReviewOpening, "needs_person">;

/** An agent asks a question, or a person flags the session. */
export function decideOpenReview(pending: PendingWrite, request: Asked & { done?: boolean }): void {
  const { state } = pending;
  const { kind, title, note, data, call, response_schema } = request;
  refuseIfFenced(state, request.agent, request);

  if (call && kind === "flagged") throw invalidField("/call", "belongs on a question");
  if (call && response_schema !== undefined)
    throw invalidField("/response_schema", "cannot go with a call: use its parameters");
  if (kind === "flagged") {
    const flag = opening(pending, {
      kind,
      subject: "session",
      agent: request.agent ?? null,
      title,
      data,
      ...askedRouting(request),
    });
    pending.append({ kind: "review", note, opens: [flag], epoch: state.epoch + 1 });
    return;
  }

  refuseIfEnded(state);
  const ends_when_idle = endingAsked(state, request.done);
  pending.append({
    kind: "review",
    actor: request.agent,
    note,
    opens: [questionOpening(pending, request)],
    ends_when_idle,
  });
}

export function questionOpening(pending: PendingWrite, request: Omit<Asked, "kind">): ReviewOpening {
  const { state } = pending;
  const { title, data, call, response_schema, key } = request;
  const errors: FieldError[] = [];
  if (response_schema !== undefined) tryCompileSchema(response_schema, "/response_schema", errors);
  if (call?.parameters !== undefined) tryCompileSchema(call.parameters, "/call/parameters", errors);
  if (errors.length > 0) throw new Refusal("invalid_request", `${listErrors(errors)}.`, { errors });
  // Among branches, a question that names no agent holds only the merge.
  const inParallel = state.position.branches.length > 0;
  const agent = request.agent ?? (inParallel ? null : (dueStages(state)[0] ?? null));
  const question = opening(pending, {
    kind: "question",
    subject: "question",
    agent,
    title,
    data,
    call,
    response_schema,
    key,
    needs_person: request.needs_person,
    ...askedRouting(request),
  });
  const answered = state.position.answers.findLast((answer) => answer.agent === agent && answer.key === key);
  if (answered?.data !== undefined) question.earlier = { data: answered.data };
  if (inParallel && agent === null) question.branch = true;
  return question;
}

/** What a request's `done` changes about when the session ends. */
export function endingAsked(state: SessionState, done: boolean | undefined): boolean | undefined {
  if (done && (hasStages(state) || state.hasRecords))
    throw invalidField("/done", "cannot be true here: this session's stages or framework say when it ends");
  return done === (state.endsWhenIdle ?? false) ? undefined : done;
}
