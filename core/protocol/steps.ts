import { z } from "zod";
import { jsonObject, label, problem } from "./common.ts";
import { ours } from "./contents.ts";
import { leaseNext, sentLease } from "./lease.ts";
import { sessionStatus, stepRequest } from "./session.ts";

export const stepReport = stepRequest.extend({
  lease_next: leaseNext.optional().describe("Also lease the stage that this step makes due, in the same commit"),
});
export type StepReport = z.infer<typeof stepReport>;

export const stepAnswer = z
  .object({
    seq: z.int(),
    epoch: z.int(),
    step_index: z.int(),
    status: sessionStatus,
    review_id: ours.nullable().describe("The review that this step opened, or else the session's oldest"),
    next: z.array(ours),
    lease: sentLease.optional().describe("With lease_next, where the step made a stage due that the worker takes"),
  })
  .meta({ id: "StepAnswer" });
export type StepAnswer = z.infer<typeof stepAnswer>;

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
