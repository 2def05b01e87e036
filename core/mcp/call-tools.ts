import { z } from "zod";
import { identifier } from "../protocol/common.ts";
import { ownRouting } from "../protocol/reviews/routing.ts";
import { type CallAnswer, finishCallRequest, startCallRequest } from "../protocol/reviews/run-call.ts";
import { stepError } from "../protocol/session.ts";
import { at, pipelineFor, type Tool, tool } from "./tool.ts";
import { waitForReview, waitSeconds } from "./waiting.ts";

const ids = { session_id: identifier(), call_id: identifier().describe("As start_call gave it") };

const HINTS: Partial<Record<CallAnswer["status"], string>> = {
  run: "Make the call now, once, with exactly these arguments. Then send what it gave to finish_call.",
  waiting: "Do not make the call: a person has yet to decide. Repeat start_call unchanged.",
  running: "Do not make the call: it has been started. Send its result to finish_call, or repeat start_call shortly.",
  done: "Do not make the call: it is done, and this is its result.",
  denied: "Do not make the call.",
};

/** For the calls that an agent makes of its other tools. */
export const CALL_TOOLS: Tool[] = [
  tool({
    name: "start_call",
    title: "Have a call approved, and make it only once",
    description:
      "Use this before any call of another tool that changes the world, such as a payment. It asks a person, waits, " +
      "and gives a status. Only on `run` make the call, with exactly the `arguments` that come back, and then call " +
      "finish_call. `done` gives the result of a call that has been made, or a person's answer in its place. " +
      "`denied` gives the reason. On `waiting` or `running`, or if this times out, repeat it unchanged.",
    input: z.strictObject({
      session_id: identifier().describe("It is started if there is none, and then ends with its last call"),
      ...startCallRequest.pick({ call: true, title: true, pipeline: true, user_context: true }).shape,
      ...ownRouting.shape,
      key: startCallRequest.shape.key.describe(
        "A name for this call, such as refund-A-1042. Use the same one whenever you mean the same call",
      ),
      needs_approval: z.boolean().optional().describe("False only records the call, without asking. Default: true"),
      wait_seconds: waitSeconds,
    }),
    writes: true,
    async run({ needs_approval: when, wait_seconds, pipeline, ...request }, call) {
      const body = { ...request, when, pipeline: pipelineFor(call, pipeline), budget: call.budget };
      const start = (): Promise<CallAnswer> => call.send({ method: "POST", path: "/calls", body });
      let answer = await start();
      if (answer.review_id && (await waitForReview(call, answer.review_id, wait_seconds)).status !== "open")
        answer = await start();
      return { ...answer, hint: HINTS[answer.status] };
    },
  }),
  tool({
    name: "finish_call",
    title: "Record a call's result",
    description:
      "Record the `result` or the `error` of a call that start_call told you to run. Without this, a person has to " +
      "find out whether it ran. It is safe to repeat.",
    input: z.strictObject({ ...ids, ...finishCallRequest.shape, error: stepError.optional() }),
    writes: true,
    run: ({ session_id, call_id, ...body }, { send }) =>
      send({ method: "POST", path: at`/sessions/${session_id}/calls/${call_id}/result`, body }),
  }),
  tool({
    name: "withdraw_call",
    title: "Withdraw a call",
    description: "Take back a call that is still `waiting` and is no longer wanted, so that nobody is asked about it.",
    input: z.strictObject(ids),
    writes: true,
    async run({ session_id, call_id }, { send }) {
      await send({ method: "DELETE", path: at`/sessions/${session_id}/calls/${call_id}/question` });
      return { session_id, call_id };
    },
  }),
];
