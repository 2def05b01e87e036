import { z } from "zod";
import { jsonObject, jsonSchema, jsonValue, label, wholeNumber } from "../common.ts";
import { ours, sessionId } from "../contents.ts";
import { stepError } from "../session.ts";
import { call } from "./call.ts";
import { createReviewRequest } from "./review.ts";
import { ownRouting } from "./routing.ts";

export const startCallRequest = createReviewRequest
  .pick({ session_id: true, pipeline: true, budget: true, user_context: true, done: true, data: true })
  .extend({
    ...ownRouting.shape,
    key: label(500).describe("Your id for this call, such as the framework's. A repeat finds the same call"),
    call: call.extend({ name: label() }),
    title: createReviewRequest.shape.title.optional().describe("Default: Allow NAME?"),
    when: jsonSchema
      .optional()
      .describe(
        "Asks only about arguments that fit this schema, or that it cannot judge. False only records the call. " +
          "Arguments that do not fit call.parameters are always asked about",
      ),
    doubt: z.string().optional().describe("Why you cannot judge the call. A person is then asked, and is told this"),
    checks_edits: z.boolean().optional().describe("Gives you an edit to check before the call counts as started"),
    checked: z
      .strictObject({
        edit_seq: z.int(),
        fault: z.string().optional().describe("Why it cannot run. The person is asked again, and is told this"),
      })
      .optional()
      .describe("What you found of the edit that the status `edited` gave you"),
    rounds_numbers: z.boolean().optional().describe("Refuses an edit with a number that a double cannot hold"),
    in_doubt_after_ms: wholeNumber(0, 3_600_000)
      .optional()
      .describe("How old a start without a result must be for this repeat to ask a person about it. Default: 2000"),
  });
export type StartCallRequest = z.infer<typeof startCallRequest>;

export const finishCallRequest = z.strictObject({
  result: jsonValue.optional().describe("What the call gave"),
  error: stepError.nullish().describe("Why it failed"),
});
export type FinishCallRequest = z.infer<typeof finishCallRequest>;

export const callAnswer = z
  .object({
    session_id: sessionId,
    call_id: ours,
    status: z
      .enum(["run", "waiting", "running", "done", "denied", "failed", "edited"])
      .describe(
        "run: make it now, and send its result. waiting: ask again once review_id is decided. " +
          "running: another caller is making it, so ask again shortly. failed: its error has been recorded. " +
          "edited: only with checks_edits; check the arguments, and ask again with checked",
      ),
    review_id: ours.optional(),
    arguments: jsonObject.optional().describe("With run or edited: what to make it with"),
    edit_seq: z.int().optional().describe("With edited: the decision that made the edit"),
    edited: z.boolean().optional().describe("With run: whether a person changed them"),
    result: jsonValue.optional().describe("With done: what it gave, or a person's answer in its place"),
    masked: z
      .boolean()
      .optional()
      .describe("With edited or done: the arguments or the result are masked for your key, so do not use them"),
    reason: z.string().optional().describe("With denied: what to tell the agent"),
  })
  .meta({ id: "CallAnswer" });
export type CallAnswer = z.infer<typeof callAnswer>;
