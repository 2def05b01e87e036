import type { AnswersQuery, LeaveRequest, ThreadAnswers, TurnAnswer, TurnRequest } from "../../core/protocol/thread.ts";
import { isBound, planOf, raisedSince } from "../../core/threads/plan.ts";
import { leave, type Turn, turnOf } from "../../core/threads/turns.ts";
import { ThreadWrite } from "../../core/threads/writing.ts";
import { type Caller, onBehalfOf } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { standingOf } from "../sessions/records.ts";
import { resumeValues } from "./questions.ts";
import { readThread, writeThread } from "./using.ts";

/** It never waits. A repeat finds that the caller has the turn, so it needs no idempotency key. */
export async function takeTurn(
  runtime: Runtime,
  caller: Caller,
  id: string,
  request: TurnRequest,
): Promise<TurnAnswer> {
  const { resumer } = request;
  let answer: TurnAnswer | undefined;
  await writeThread(runtime, onBehalfOf(caller), id, {
    about: "turn",
    request,
    async decide(pending, history) {
      const source = { runtime, state: pending.state };
      const turn = turnOf(pending.state, history, request);
      const stalled_after_ms = turn.is === "to_knock_on" ? turn.silenceMs : request.stalled_after_ms;
      const write = new ThreadWrite(pending, history, { resumer, stalled_after_ms });
      const op = RECORDED_AS[turn.is];
      if (op) write.add({ actor: "graph", record: { op, resumer } });
      answer = await standingOf(runtime, pending.state);
      if (turn.is === "to_wait_for") answer.wait_ms = turn.waitMs;
      else if (turn.is !== "to_knock_on") {
        const verdicts = await resumeValues(source, raisedSince(history, -1).filter(isBound));
        const was_cut_off = history.resumer === resumer && history.cutOff !== undefined;
        answer.plan = { ...planOf(history), verdicts, was_cut_off };
      }
      return write;
    },
  });
  return answer as TurnAnswer;
}

const RECORDED_AS: Partial<Record<Turn["is"], "take" | "knock">> = { free: "take", to_knock_on: "knock" };

export async function leaveTurn(
  runtime: Runtime,
  caller: Caller,
  { session_id, resumer }: { session_id: string; resumer: string },
  request: LeaveRequest,
): Promise<void> {
  await writeThread(runtime, onBehalfOf(caller), session_id, {
    about: "leave",
    request,
    decide(pending, history) {
      const write = new ThreadWrite(pending, history, request);
      leave(write, resumer);
      return write;
    },
  });
}

/** LangGraph hands a resume value to whatever is asked in that place, so only what was just asked again is answered. */
export function getAnswers(runtime: Runtime, id: string, { since, as_of }: AnswersQuery): Promise<ThreadAnswers> {
  return readThread(runtime, id, async (history, source) => {
    const raised = history.hasOpenReviews ? [] : raisedSince(history, since).filter((one) => !isBound(one));
    return { seq: history.seq, values: await resumeValues(source, raised, as_of) };
  });
}
