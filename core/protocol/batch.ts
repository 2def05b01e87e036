import { z } from "zod";
import { jsonObject, label, problem } from "./common.ts";
import { stepAnswer } from "./session.ts";

export const MOST_STEPS_IN_A_BATCH = 200;

export const stepBatch = z.strictObject({
  steps: z
    .array(
      z.strictObject({
        session_id: label(500),
        idempotency_key: z.string().min(1).optional(),
        step: jsonObject.describe("As for POST /sessions/{id}/steps"),
      }),
    )
    .min(1)
    .max(MOST_STEPS_IN_A_BATCH),
});
export type StepBatch = z.infer<typeof stepBatch>;

export const stepBatchAnswer = z.object({
  results: z
    .array(z.object({ status: z.int(), body: z.union([stepAnswer, problem]) }))
    .describe("In the order sent: what each step would have got by itself"),
});
export type StepBatchAnswer = z.infer<typeof stepBatchAnswer>;
