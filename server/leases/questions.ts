import type {
  AskedQuestions,
  AskQuestionsRequest,
  FindAnswerRequest,
  FoundAnswer,
} from "../../core/protocol/stage-questions.ts";
import { findAnswer } from "../../core/stages/questions.ts";
import { decideQuestions, visitUnder } from "../../core/stages/under-lease.ts";
import type { Caller } from "../caller.ts";
import { sha256 } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { readHead } from "../store/state.ts";
import { write } from "../store/write.ts";
import { dropLeaseIfLost } from "./writes.ts";

export async function lookUpAnswer(
  runtime: Runtime,
  sessionId: string,
  request: FindAnswerRequest,
): Promise<FoundAnswer> {
  const { state } = await readHead(runtime, sessionId);
  return findAnswer(visitUnder(state, request, sha256), request.question, request.earlier ?? []);
}

export async function askQuestions(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: AskQuestionsRequest,
): Promise<AskedQuestions> {
  const { state } = await write(runtime, caller, {
    sessionId,
    name: "questions",
    request,
    decide: (pending) => decideQuestions(pending, request, sha256),
  }).catch((error) => dropLeaseIfLost(runtime, request.lease_id, error));
  return { seq: state.seq, review_ids: state.reviews.map(({ review_id }) => review_id) };
}
