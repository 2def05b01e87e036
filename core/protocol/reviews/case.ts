import { z } from "zod";
import {
  change,
  effect,
  jsonValue,
  label,
  madePointer,
  pageQuery,
  payload,
  pointer,
  rawRequest,
  timestamp,
  valueAtPath,
  wholeNumber,
} from "../common.ts";
import { containing, ours, sessionId } from "../contents.ts";
import { answer } from "../entry.ts";
import { action, decision, stepError, userContext } from "../session.ts";
import { call, verdict } from "./call.ts";
import { reviewKind } from "./review.ts";

export const CASE_FORMAT = 1;

const source = containing("source", z.enum(["payload", "arguments"]));

/** All that a stage was given, so that it can run again without a server. */
const recordedStep = z.object({
  session_id: sessionId,
  seq: z.int(),
  stage: ours,
  attempt: z.int(),
  effect_key: ours,
  user_context: userContext,
  payload,
  decision: decision.nullable(),
  effects: z.array(effect).describe("Those of its visit, later tries included"),
  answers: z.array(answer),
  artifacts: z.array(z.object({ key: ours, artifact: jsonValue })).describe("What its sub-agents returned"),
  error: z.string().optional().describe("What it failed with at the time"),
});
export type RecordedStep = z.infer<typeof recordedStep>;

const stop = z.object({
  session_id: sessionId,
  payload: payload.describe("The keys that came from elsewhere than the steps before. At the first stop, all of them"),
  steps: z.array(recordedStep.omit({ payload: true })).describe("None at the last stop, where the review's step stood"),
});
export type Stop = z.infer<typeof stop>;

const check = z.strictObject({
  path: containing("path", pointer),
  was: valueAtPath.optional().describe("The wrong value. Absent where there was none"),
  expected: valueAtPath.optional().describe("The right value. Absent where the person removed it"),
  list: z
    .object({ length: wholeNumber(), copies: wholeNumber() })
    .optional()
    .describe("Where they removed an item: how long the list should be, and how often it may still hold that item"),
});
export type Check = z.infer<typeof check>;

const expectation = z.strictObject({
  after_lead_up: z.literal(true).optional().describe("The lead-up runs first, and the steps get what it leaves"),
  steps: z.array(wholeNumber()).describe("Places in the case's steps. Several are branches, which are merged"),
  source: source.describe("What the checks read: the payload that the steps leave, or what step.approve proposes"),
  question: z.string().optional().describe("The key of that step.approve"),
  checks: z.array(check),
  next: ours.optional().describe("The stage that the person chose in place of the step's choice"),
});
export type Expectation = z.infer<typeof expectation>;

const about = { review_id: ours, session_id: sessionId.nullable() };

export const repairCase = z
  .object({
    type: z.literal("case"),
    format: z.literal(CASE_FORMAT),
    ...about,
    pipeline: ours.nullable(),
    pipeline_version: ours,
    cause: ours,
    title: z.string(),
    decision: decision.pick({ action: true, actor: true, note: true, timestamp: true }),
    expect: z
      .array(z.object({ any_of: z.array(expectation).min(1) }))
      .min(1)
      .describe("Each must be met. Where several stages could be mended to meet one, the likeliest is first"),
    not_tested: z.array(z.object({ path: madePointer, reason: ours })).describe("Corrections that no stage can make"),
    steps: z.array(recordedStep).min(1),
    lead_up: z.array(stop).describe("The last steps before the review, for a fault that lay further back"),
  })
  .meta({ id: "Case" });
export type Case = z.infer<typeof repairCase>;

export const leftOut = z.object({ type: z.literal("left_out"), ...about, reason: ours }).meta({ id: "LeftOut" });
export type LeftOut = z.infer<typeof leftOut>;

export const caseOrLeftOut = z.discriminatedUnion("type", [repairCase, leftOut]);

export const decisionFilter = z.object({
  review_id: label().optional(),
  pipeline: label().optional(),
  cause: label().optional(),
  kind: reviewKind.optional(),
  team: label().optional(),
  rule: label().optional(),
  fix_id: label().optional().describe("Only the reviews that this fix decided"),
  since: timestamp.optional().describe("Decided at or after this time"),
  until: timestamp.optional().describe("Decided before this time"),
});
export type DecisionFilter = z.infer<typeof decisionFilter>;

export const decisionQuery = decisionFilter.extend(pageQuery.shape);
export type DecisionQuery = z.infer<typeof decisionQuery>;

export interface CaseTally {
  cases: number;
  stages: string[];
  left_out: { reason: string; count: number }[];
  /** Why some of the corrections in those cases are not tested. */
  not_tested: string[];
  /** Only the newest decisions were counted. */
  more: boolean;
}

/** A decision as evaluation tools take it. */
export const decisionRecord = z
  .object({
    ...about,
    pipeline: ours.nullable(),
    pipeline_version: ours.nullable(),
    kind: reviewKind,
    cause: ours,
    title: z.string(),
    agent: ours.nullable(),
    opened_at: ours,
    input: payload.nullable().describe("The payload that the agent worked from"),
    proposal: z
      .object({
        output: payload.optional(),
        call: call.pick({ name: true, arguments: true }).optional(),
        data: jsonValue.optional().describe("A question's data"),
        stage: ours.optional().describe("The stage that waited to run"),
        error: stepError.pick({ message: true, type: true }).optional(),
        handoff: rawRequest.optional().describe("One that no session took"),
      })
      .describe("What the person was asked about"),
    decision: z.object({
      action,
      actor: ours,
      timestamp: ours,
      verdict: verdict.nullable(),
      revert_to: z.int().nullable(),
      first_approved_by: ours.optional(),
      fix_id: ours.optional(),
    }),
    correction: z.array(change.extend({ source })).describe("What they changed, in the payload or a call's arguments"),
    reason: z.string().nullable().describe("Their note"),
  })
  .meta({ id: "DecisionRecord" });
export type DecisionRecord = z.infer<typeof decisionRecord>;
