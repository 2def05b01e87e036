import { z } from "zod";
import {
  change,
  effect,
  fieldError,
  identifier,
  jsonSchema,
  jsonValue,
  label,
  note,
  pageQuery,
  patch,
  pathOfValues,
  payload,
  pointer,
  rawRequest,
  searchText,
  valueAtPath,
  wholeNumber,
} from "../common.ts";
import { REVIEW_KINDS, RULE_OUTCOMES, SECTIONS } from "../constants.ts";
import { containing, ours, sessionId } from "../contents.ts";
import { artifactCheck } from "../delegation.ts";
import { candidate } from "../handoff.ts";
import {
  about,
  action,
  crossedEffects,
  decision,
  effectChoice,
  partialContext,
  session,
  stepError,
} from "../session.ts";
import { budget, ownBudget } from "../usage.ts";
import { call, verdict } from "./call.ts";
import { card } from "./card.ts";
import { repair, suggestion } from "./repair.ts";
import { ownRouting, priority, routing } from "./routing.ts";

export const reviewKind = z.enum(REVIEW_KINDS);
export type ReviewKind = z.infer<typeof reviewKind>;

const section = z.enum(SECTIONS).describe("History is imported or traced, and is listed after live work");

export const reviewStatus = z.enum(["open", "decided"]);

/** The sort of thing that a review asks about settles what each action does; its kind only says why it was opened. */
export const subjectSort = z.enum([
  "failed_step",
  "passed_step",
  "gate",
  "question",
  "session",
  "merge",
  "migration",
  "proposal",
]);
export type SubjectSort = z.infer<typeof subjectSort>;

export const conflict = z
  .object({
    path: pathOfValues.describe("A JSON Pointer into the payload"),
    values: z.array(z.object({ agent: ours, value: valueAtPath.optional().describe("Absent if it removed the key") })),
  })
  .meta({ id: "Conflict" });
export type Conflict = z.infer<typeof conflict>;

/** An answer that a node had been given when it failed. */
export const givenAnswer = z
  .object({
    review_id: ours,
    title: z.string(),
    verdict,
    refused: z.literal(true).optional().describe("The node's own schema refused it, so any retry asks again"),
  })
  .meta({ id: "GivenAnswer" });
export type GivenAnswer = z.infer<typeof givenAnswer>;

const answers = z.array(givenAnswer).optional().describe("What the failed node had been told. See ask_again");

/** A review as the entry that opened it records it. */
export const reviewOpening = z
  .object({
    review_id: ours,
    kind: reviewKind,
    subject: subjectSort,
    title: z.string(),
    agent: ours.nullable(),
    errors: z.array(fieldError).optional(),
    data: jsonValue.optional(),
    call: call.optional(),
    earlier: z
      .object({ data: jsonValue })
      .optional()
      .describe("What was shown when the same question was last answered"),
    response_schema: jsonSchema.optional(),
    key: z.string().optional(),
    run: z.string().optional().describe("The engine's run that waits for it"),
    answers,
    call_id: ours.optional().describe("The call, made through POST /calls, that its decision is for"),
    rounds_numbers: z.literal(true).optional().describe("Whoever makes that call holds numbers as doubles"),
    branch: z.literal(true).optional().describe("It holds its own branch and the merge, but not the other branches"),
    conflicts: z.array(conflict).optional(),
    proposal: payload.optional().describe("An output that goes into the payload only on approval"),
    delegation: artifactCheck.optional(),
    budget: budget.optional().describe("The limits that the run has reached, where it asks whether to go past them"),
    migrate_to: ours.optional(),
    moves: patch.optional().describe("The fields that migrations have moved since its step failed"),
    due_at: ours.optional(),
    default_action: action.optional(),
    routing: routing.optional().describe("Whom its question or gate has asked for"),
    needs_person: z.literal(true).optional().describe("Its agent is in doubt, so no rule decides it"),
    user_may_approve: z.literal(true).optional().describe("Its agent may pass on a yes from the session's own user"),
    actions: z.array(action).optional().describe("The only decisions that its engine can carry out, besides reject"),
  })
  .meta({ id: "ReviewOpening" });
export type ReviewOpening = z.infer<typeof reviewOpening>;

export const reviewSummary = z
  .object({
    review_id: ours,
    session_id: sessionId.nullable(),
    pipeline: ours.nullable(),
    kind: reviewKind,
    status: reviewStatus,
    cause: ours,
    title: z.string(),
    preview: z.string().describe("One line with the first values of its card"),
    about,
    section,
    agent: ours.nullable(),
    created_at: ours,
    due_at: ours.nullable(),
    claimed_by: ours.nullable().describe("Null once the claim has expired"),
    claimed_until: ours.nullable(),
    assigned_to: ours.nullable(),
    priority,
    team: ours.nullable(),
    reserved: z.boolean().describe("Only the members of its team may decide it"),
    escalate_to: ours.nullable().describe("The team that gets it once it is overdue"),
    escalation: z
      .object({ from: ours.nullable().describe("The first team, which may still decide it"), at: ours })
      .nullable()
      .describe("Set once it has been escalated to `team`"),
    ruling: z
      .object({
        rule: ours,
        outcome: z.enum(RULE_OUTCOMES),
        note: z.string().nullable().describe("Why the rule did not decide"),
        routed_by: ours.nullable().describe("The rule whose routing applies"),
      })
      .nullable()
      .describe("What the rules made of it as it opened"),
    decision: decision.nullable(),
  })
  .meta({ id: "ReviewSummary" });
export type ReviewSummary = z.infer<typeof reviewSummary>;

export const review = reviewSummary
  .extend({
    summary: z.string().describe("Why the run stopped, in a plain sentence"),
    seq: z.int().nullable().describe("The entry that opened it"),
    session: session.nullable(),
    errors: z.array(fieldError),
    error: stepError.nullable(),
    answers,
    output: containing("payload", jsonValue).describe("A failed step's output, which was not applied"),
    raw: rawRequest.nullable().describe("The request as it was received"),
    card,
    data: jsonValue,
    call: call.nullable(),
    response_schema: jsonSchema.nullable(),
    conflicts: z.array(conflict),
    proposal: payload.nullable().describe("An output that goes into the payload only on approval"),
    delegation: artifactCheck.optional().describe("Where the proposal is an artifact: how it met its criteria"),
    budget: budget.optional().describe("Where it asks whether a run may spend more: the limits that it has reached"),
    suggestions: z.array(suggestion).describe("Repairs that pass the contract, best first"),
    default_action: action.nullable().describe("Taken at due_at if nobody has decided"),
    choices: z.array(ours).describe("Where going on leaves a choice of stages: those, the default first"),
    actions: z.array(action),
    denial: action.nullable().describe("For an approval or a question: the action that says no"),
    outcomes: z.partialRecord(action, z.string()).describe("What each action would do next"),
    effects: z.array(effect).describe("What this stage has already done to the outside world on this visit"),
    attachable: z.boolean().describe("It keeps a handoff that can be attached to a session"),
    candidates: z.array(candidate).describe("The sessions that such a handoff most likely belongs to, best first"),
    input_schema: jsonSchema.nullable().describe("What the stage that is due needs of the payload"),
  })
  .meta({ id: "Review" });
export type Review = z.infer<typeof review>;

export const reviewQuery = pageQuery.extend({
  status: reviewStatus.optional(),
  session_id: label().optional(),
  pipeline: label().optional(),
  cause: label().optional(),
  kind: reviewKind.optional(),
  section: section.optional(),
  priority: priority.optional(),
  assigned_to: label().optional(),
  team: label().optional().describe("Those that are with this team, or were escalated from it"),
  rule: label().optional().describe("The rule that its `ruling` names"),
  view: z
    .enum(["mine", "overdue", "second_person"])
    .optional()
    .describe("Open reviews that you have claimed or were assigned, that are past due, or that have a first approval"),
  q: searchText
    .optional()
    .describe("Words, or phrases in double quotes, in the review's title, error or id, or in its session"),
});
export type ReviewQuery = z.infer<typeof reviewQuery>;

export const openReviewRequest = z.strictObject({
  kind: z.enum(["flagged", "question"]),
  title: z.string().max(2000).regex(/\S/, "must not be blank"),
  note: note.optional(),
  data: jsonValue.optional(),
  call: call.optional().describe("The tool call that a question is about"),
  response_schema: jsonSchema.optional(),
  agent: label().optional().describe("Who asks"),
  key: label().optional().describe("The answer comes back under this key with the stage's next lease"),
  epoch: wholeNumber().optional(),
  lease_id: label().optional().describe("Asking ends this lease"),
  ...ownRouting.shape,
});
export type OpenReviewRequest = z.infer<typeof openReviewRequest>;

export const createReviewRequest = openReviewRequest.omit({ lease_id: true }).extend({
  kind: z.literal("question").optional(),
  session_id: identifier().optional().describe("It is started if there is none. Default: a new one"),
  pipeline: identifier()
    .optional()
    .describe("For a session that starts here: a pipeline without stages, or a new name"),
  budget: ownBudget,
  user_context: partialContext.optional().describe("For a session that starts here"),
  done: z
    .boolean()
    .optional()
    .describe("Whether the session completes once nothing in it is open. Default: true where this starts it"),
  // As ours, no mask in it is ever replaced by its secret.
  callback_url: containing("ours", label(2000))
    .optional()
    .describe("Where the verdict is posted once the review ends. An admin must have listed its host"),
});
export type CreateReviewRequest = z.infer<typeof createReviewRequest>;

export const decisionRequest = repair.extend({
  expected_seq: wholeNumber().optional().describe("Required, unless the review has no session"),
  revert_to: wholeNumber().optional(),
  pick: z.record(pointer, label()).optional().describe("For each path in conflict, the agent whose value to keep"),
  ticks: z.array(label()).max(100).optional().describe("The ids of an artifact's criteria that the person confirms"),
  answer: jsonValue.optional().describe("For a call: an object is its new arguments, and a text is its result"),
  ask_again: z.boolean().optional().describe("With retry: takes back the review's answers, so the node asks afresh"),
  next: label().optional().describe("Where going on leaves a choice of stages"),
  effects: effectChoice.optional(),
  note: note.optional(),
  dry_run: z.boolean().optional(),
});
export type DecisionRequest = z.infer<typeof decisionRequest>;

export const decisionAnswer = z
  .object({
    review,
    session: session.nullable(),
    diff: z.array(change).describe("What the decision does to the payload"),
    effects: crossedEffects,
    dry_run: z.boolean(),
  })
  .meta({ id: "DecisionAnswer" });
export type DecisionAnswer = z.infer<typeof decisionAnswer>;
