import { z } from "zod";
import { effectReport, identifier, jsonObject, label, note, patch, payload, timestamp, wholeNumber } from "./common.ts";
import { ours } from "./contents.ts";
import { openReviewRequest } from "./reviews/review.ts";
import { routing } from "./reviews/routing.ts";
import { action, inability, sessionStatus, stepError, stepStatus, userContext } from "./session.ts";
import { ownBudget } from "./usage.ts";

const actions = z.array(action).optional().describe("The only decisions that the engine can carry out, besides reject");

const runName = z.string().min(1, "must not be empty").max(2000);

/** One thing that an outside engine did, with whatever it needs to carry on from there. */
export const recordItem = z.strictObject({
  actor: label(),
  record: jsonObject.describe("The engine's own, kept on the entry and never read by Holdshort"),
  patch: patch.optional(),
  base: label()
    .optional()
    .describe(
      "Its record holds all that the engine needs of earlier entries. A key to find it by, which sorts by time",
    ),
  steps: z
    .array(
      z.strictObject({
        agent: label(),
        status: stepStatus,
        error: stepError.optional(),
        key: label().optional().describe("Opens a review under this key: for a passed step, an approval"),
        actions,
        ...routing.shape,
        usage: jsonObject.optional().describe("The tokens that it spent"),
        duration_ms: wholeNumber().optional(),
        started_at: timestamp.optional().describe("For an engine without a clock: its duration is counted from this"),
        effects: z.array(effectReport).optional().describe("What it did to the outside world, such as a tool call"),
      }),
    )
    .max(10_000)
    .optional()
    .describe("The last of them carries the record and the patch"),
  effects: z.array(effectReport).optional().describe("Those of no one step. They go on the entry that has the record"),
  usage: jsonObject.optional().describe("Tokens that no step accounts for, such as those of a model's turn"),
  duration_ms: wholeNumber().optional().describe("How long that took"),
  goes_on: z
    .literal(true)
    .optional()
    .describe("A step or a model call is about to begin. If the budget is used up, its review opens"),
  questions: z
    .array(
      openReviewRequest
        .pick({ title: true, data: true, call: true, response_schema: true, agent: true, key: true })
        .extend({
          actions,
          ...routing.shape,
          due_at: timestamp.optional().describe("When it is skipped, if nobody has decided"),
          user_may_approve: z.literal(true).optional().describe("The session's own user may approve its call"),
        }),
    )
    .max(1000)
    .optional(),
  gate: z
    .strictObject({ agent: label(), key: label(), actions, ...routing.shape })
    .optional()
    .describe("Opens an approval, under this key, before that agent runs"),
  forward_only: z.literal(true).optional().describe("The engine cannot go back, so reverts are refused from now on"),
  cannot: z
    .array(inability.exclude(["revert", "fork", "edit_copies", "edit", "cancel", "resume"]))
    .optional()
    .describe("What else is refused from now on"),
  run: runName.optional().describe("Which run this is, where several may share the session. It ends with the last"),
  closes: z.array(runName).optional().describe("Open reviews that the engine has gone past, by their key or their run"),
  user_approves: z
    .array(z.strictObject({ review_id: identifier(), user_id: label(500).optional(), note: note.optional() }))
    .max(1000)
    .optional()
    .describe("Questions opened with user_may_approve whose calls that user has approved, as they were shown"),
  user_answers: z
    .array(identifier())
    .max(1000)
    .optional()
    .describe("Reviews in `closes` whose questions the session's user has answered, with anything but a no"),
  status: z
    .enum(["running", "completed", "cancelled"])
    .optional()
    .describe("Where the run now stands. A flagged session refuses all but cancelled"),
  restarts: z.literal(true).optional().describe("A new run, which may follow one that the engine itself cancelled"),
});
export type RecordItem = z.infer<typeof recordItem>;

/** The actor on what a user answers in their own chat. */
export const SESSIONS_USER = "the session's user";

export const LONGEST_SILENCE_MS = 7 * 24 * 3_600_000;

export const recordRequest = z.strictObject({
  expected_seq: wholeNumber().optional().describe("Left out to start the session, or to add to it as it stands"),
  user_context: userContext.optional().describe("Needed to start the session"),
  pipeline: identifier().optional().describe("For a session that starts here: a pipeline without stages"),
  budget: ownBudget,
  stalled_after_ms: wholeNumber(1, LONGEST_SILENCE_MS)
    .optional()
    .describe("From now on, a running session that gets no record or heartbeat for this long has a stalled review"),
  items: z.array(recordItem).min(1).max(1000),
});
export type RecordRequest = z.infer<typeof recordRequest>;

export const baseQuery = z.object({
  at: wholeNumber().optional().describe("Only a base at or before this seq"),
  before: z.string().max(2000).optional().describe("Only a base whose key sorts before this"),
});
export type BaseQuery = z.infer<typeof baseQuery>;

export const baseAnswer = z.object({
  seq: z.int().describe("The entry to read from: the base, or 0 if there is none"),
  next_seq: z.int().nullable().describe("The base that follows"),
  pipeline: ours.nullable(),
  payload: payload.nullable().describe("As it stood after the base"),
});
export type BaseAnswer = z.infer<typeof baseAnswer>;

export const recordAnswer = z.object({
  seq: z.int(),
  epoch: z.int(),
  status: sessionStatus,
  opened: z.array(ours).describe("The reviews that the last item opened"),
  has_budget: z.literal(true).optional().describe("It has a budget, so wait for each answer before more begins"),
  over_budget: z.literal(true).optional().describe("The budget is used up: send goes_on before anything more begins"),
  held_by: ours.optional().describe("The budget's open review. Nothing more may begin until it is approved"),
  updated_at: ours,
});
export type RecordAnswer = z.infer<typeof recordAnswer>;
