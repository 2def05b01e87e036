import { z } from "zod";
import { isJsonObject, type JsonObject } from "../json/json.ts";
import {
  change,
  effect,
  effectReport,
  fieldError,
  identifier,
  jsonObject,
  jsonValue,
  label,
  note,
  pageQuery,
  patch,
  payload,
  searchText,
  timestamp,
  wholeNumber,
} from "./common.ts";
import { containing, contents, ours, sessionId } from "./contents.ts";
import { verdict } from "./reviews/call.ts";
import { budget, ownBudget, sessionUsage } from "./usage.ts";

export const SESSION_STATUSES = ["running", "waiting", "completed", "rejected", "cancelled"] as const;
export const sessionStatus = z.enum(SESSION_STATUSES);
export type SessionStatus = z.infer<typeof sessionStatus>;

export const stepStatus = z.enum(["passed", "failed", "skipped"]);
export type StepStatus = z.infer<typeof stepStatus>;

const ACTIONS = ["approve", "retry", "skip", "reject"] as const;
export const action = z.enum(ACTIONS);
export type Action = z.infer<typeof action>;

/** What a framework may be unable to carry out. It is then refused, and the dashboard does not offer it. */
export const inability = z.enum([
  "revert",
  "fork",
  "keep_effects",
  "take_long_answers",
  "take_long_edits",
  "edit_past_calls",
  "add_arguments",
  "edit_copies",
  "edit",
  "cancel",
  "resume",
]);
export type Inability = z.infer<typeof inability>;

export type UserContext = JsonObject & { user_id: string; originating_task: string };

const anchors = z.object({ user_id: label(500), originating_task: z.string().regex(/\S/, "must not be blank") });

export const userContext = z
  .custom<UserContext>(isJsonObject, {
    error: ({ input }) => (input === undefined ? "is required" : "must be an object"),
    abort: true,
  })
  .superRefine((context, check) => {
    for (const { path, message, code } of anchors.safeParse(context).error?.issues ?? []) {
      const wrongType = context[String(path[0])] == null ? "is required" : "must be text";
      check.addIssue({ code: "custom", path, message: code === "invalid_type" ? wrongType : message });
    }
  })
  .meta({
    id: "UserContext",
    type: "object",
    required: ["user_id", "originating_task"],
    properties: { user_id: { type: "string" }, originating_task: { type: "string" }, source: { type: "string" } },
  })
  .register(contents, { content: "user_context" });

/** For a request that fills in what is left out. */
export const partialContext = containing(
  "user_context",
  jsonObject.superRefine((given, check) => {
    for (const { path, message } of userContext.safeParse({ user_id: "-", originating_task: "-", ...given }).error
      ?.issues ?? [])
      check.addIssue({ code: "custom", path, message });
  }),
).meta({ type: "object" });

export const stepError = z
  .looseObject({
    message: z.string(),
    type: z.string().nullish(),
    stack: z.string().nullish(),
    errors: z.array(fieldError).optional().describe("The fields at fault, where the agent knows them"),
  })
  .meta({ id: "StepError" });
export type StepError = z.infer<typeof stepError>;

export type EffectReport = z.infer<typeof effectReport>;
export type Effect = z.infer<typeof effect>;

export const stepLogItem = z
  .object({
    agent: ours,
    step_index: z.int(),
    status: stepStatus,
    timestamp: ours,
    seq: z.int(),
    error: z.object({ message: z.string(), type: z.string().optional() }).optional(),
    discarded: z.literal(true).optional().describe("A person turned its change down"),
  })
  .meta({ id: "StepLogItem" });
export type StepLogItem = z.infer<typeof stepLogItem>;

export const decision = z
  .object({
    review_id: ours,
    action,
    actor: ours,
    note: z.string().nullable(),
    answer: jsonValue,
    verdict: verdict.nullable().describe("For a call or question: what its agent is to do"),
    revert_to: z.int().nullable(),
    timestamp: ours,
    seq: z.int().nullable(),
  })
  .meta({ id: "Decision" });
export type Decision = z.infer<typeof decision>;

const standing = {
  session_id: sessionId,
  pipeline: ours.nullable(),
  pipeline_version: ours,
  user_context: userContext,
  status: sessionStatus,
  seq: z.int(),
  epoch: z.int(),
  next: z.array(ours).describe("The stages that are due"),
  review_id: ours.nullable().describe("The oldest open review"),
  created_at: ours,
  updated_at: ours,
};

export const payloadNote = ours
  .optional()
  .describe("Says so, where an import did not record the payload as it was here");

export const session = z
  .object({
    ...standing,
    step_log: z.array(stepLogItem),
    payload,
    payload_note: payloadNote,
    review_ids: z.array(ours).describe("Every open review, oldest first"),
    decision: decision.nullable().describe("The latest decision"),
    cannot: z
      .array(inability)
      .optional()
      .describe("Where a framework drives it, or it was traced: what cannot be done"),
    runs: z.array(z.string()).optional().describe("Where that framework names its runs: those that are under way"),
    usage: sessionUsage.optional().describe("The tokens spent in it, those of steps that a revert abandoned included"),
    budget: budget.optional().describe("Its own, where it was started with one. Its pipeline's applies as well"),
    over_budget: z.literal(true).optional().describe("Its budget is used up, so nothing more may run without a yes"),
    stalled: z.literal(true).optional().describe("It waits only because its process is silent, so a resume may go on"),
  })
  .meta({ id: "Session" });
export type Session = z.infer<typeof session>;

/** A session without the two parts that can be large. */
export const sessionHead = session.omit({ payload: true, step_log: true });
export type SessionHead = z.infer<typeof sessionHead>;

export const about = z
  .string()
  .nullable()
  .describe("What the run was about, where its originating_task does not say. It follows a few seconds after a write");

export const sessionSummary = z.object({ ...standing, about, step_count: z.int() }).meta({ id: "SessionSummary" });
export type SessionSummary = z.infer<typeof sessionSummary>;

export const sessionQuery = pageQuery.extend({
  stages: z.literal("none").optional().describe("Only those without a pipeline, or on a version without stages"),
  status: sessionStatus.optional(),
  pipeline: label().optional(),
  pipeline_version: label().optional(),
  user_id: label(500).optional(),
  since: timestamp.optional().describe("Started at or after"),
  until: timestamp.optional().describe("Started before"),
  q: searchText.optional().describe("Words, or phrases in double quotes, in the ids, the user_context or the payload"),
});
export type SessionQuery = z.infer<typeof sessionQuery>;

export const startRequest = z.strictObject({
  session_id: identifier().optional(),
  user_context: userContext,
  pipeline: identifier().optional(),
  pipeline_version: label().optional().describe("Default: the pipeline's newest. Without a pipeline, a free label"),
  payload: payload.optional(),
  budget: ownBudget,
  timestamp: timestamp.optional(),
});
export type StartRequest = z.infer<typeof startRequest>;

const stepFacts = {
  agent: label(),
  status: stepStatus,
  output: payload.optional().describe("Its top-level keys go into the payload through their reducers"),
  patch: patch.optional(),
  error: stepError.optional(),
  effects: z.array(effectReport).optional(),
  note: note.optional(),
  usage: jsonObject.optional(),
  metadata: jsonObject.optional(),
  timestamp: timestamp.optional(),
  duration_ms: wholeNumber().optional(),
  hold: z.boolean().optional().describe("Whether to open a review. Default: true for a failed step"),
};

export const stepRequest = z.strictObject({
  ...stepFacts,
  next: label().optional().describe("Where the stage has a choice"),
  done: z.boolean().optional().describe("Completes a session that has no pipeline"),
  expected_seq: wholeNumber().optional(),
  epoch: wholeNumber().optional(),
  base_seq: wholeNumber().optional().describe("The checkpoint that the agent read"),
  lease_id: label().optional().describe("The step ends this lease"),
  timed_out: z.boolean().optional().describe("With a failed step that is held: its review is of kind stalled"),
  retry_in_ms: wholeNumber().optional().describe("With a failed step that is not held: when to lease the stage again"),
});
export type StepRequest = z.infer<typeof stepRequest>;

export const effectChoice = z
  .enum(["same", "new"])
  .describe("For stages that run again: keep their effect keys, or give them new ones. Required to cross an effect");

export const changeRequest = z.strictObject({
  expected_seq: wholeNumber(),
  revert_to: wholeNumber().optional(),
  patch: patch.optional(),
  effects: effectChoice.optional(),
  note: note.optional(),
  dry_run: z.boolean().optional(),
});
export type ChangeRequest = z.infer<typeof changeRequest>;

export const crossedEffects = z.array(effect).describe("The recorded effects that its edit or revert crosses");

export const changeAnswer = session
  .extend({ effects: crossedEffects.optional().describe("In a dry run: the effects that it would cross") })
  .meta({ id: "ChangeAnswer" });
export type ChangeAnswer = z.infer<typeof changeAnswer>;

export const cancelRequest = z.strictObject({ expected_seq: wholeNumber().optional(), note: note.optional() });
export type CancelRequest = z.infer<typeof cancelRequest>;

export const forkRequest = z.strictObject({
  at: wholeNumber().optional().describe("The checkpoint. Default: the head"),
  session_id: identifier().optional().describe("For the new session"),
  patch: patch.optional(),
  hold: z.boolean().optional().describe("Starts it flagged, so that nothing runs before a person says so"),
  note: note.optional(),
});
export type ForkRequest = z.infer<typeof forkRequest>;

export const importRequest = z.strictObject({
  session: startRequest.omit({ pipeline: true, budget: true }).extend({ session_id: identifier() }),
  steps: z
    .array(z.strictObject({ ...stepFacts, step_index: wholeNumber().optional() }))
    .describe("History: a step's patch is applied whatever its status, and only the last step can be held"),
  complete: z.boolean().optional().describe("Completes the session, unless its last step is held"),
  transcript: z
    .literal(true)
    .optional()
    .describe("Its steps only divide its messages, so an earlier import that ended with the same payload is the same"),
});
export type ImportRequest = z.infer<typeof importRequest>;

export const importAnswer = z
  .object({ session_id: sessionId, status: sessionStatus, seq: z.int(), review_id: ours.nullable() })
  .meta({ id: "ImportAnswer" });
export type ImportAnswer = z.infer<typeof importAnswer>;

export const revertPreview = z
  .object({
    changes: z.array(change).describe("From the payload now to the checkpoint's"),
    payload_note: payloadNote,
    steps: z.array(stepLogItem).describe("The steps that are abandoned"),
    effects: z.array(effect).describe("What those steps did to the outside world, and may do again"),
    next: z.array(ours).describe("The stages that would be due"),
  })
  .meta({ id: "RevertPreview" });
export type RevertPreview = z.infer<typeof revertPreview>;
