import { z } from "zod";
import type { Notes } from "../traces/notes.ts";
import {
  change,
  effectReport,
  jsonObject,
  jsonValue,
  pageQuery,
  patch,
  payload,
  pointer,
  rawRequest,
  wholeNumber,
} from "./common.ts";
import { allOurs, ours, sessionId } from "./contents.ts";
import { artifactCheck } from "./delegation.ts";
import { doings, splice } from "./doings.ts";
import { handoffFacts } from "./handoff.ts";
import { verdict } from "./reviews/call.ts";
import { conflict, reviewKind, reviewOpening } from "./reviews/review.ts";
import { action, inability, stepError, stepLogItem, stepStatus, userContext } from "./session.ts";
import { budget } from "./usage.ts";

export const answer = z.object({
  agent: ours.nullable(),
  key: z.string(),
  approved: z.boolean(),
  answer: jsonValue,
  note: z.string().nullable(),
  actor: ours,
  verdict: verdict.optional(),
  data: jsonValue.optional().describe("The question's data, which is all that the answer covers"),
});
export type Answer = z.infer<typeof answer>;

export const branchResult = z.object({
  output: payload,
  removed: z.array(z.string()).optional(),
  base: z.int().describe("The checkpoint that the branch read"),
  outdated: z
    .array(z.string())
    .optional()
    .describe("After a fork or migration: its keys that had changed since it read them"),
});
export type BranchResult = z.infer<typeof branchResult>;

const ending = z.enum(["completed", "rejected", "cancelled"]);

const copies = z.object({ graph: ours, keys: z.array(z.string()).describe("The payload keys that they come from") });
export type Copies = z.infer<typeof copies>;

/** Where a run stands in its pipeline. It goes back with a revert, as the envelope does. */
export const position = z
  .object({
    stage: ours.nullable(),
    ended: ending.nullable(),
    copies: z.array(copies).optional().describe("An engine has handed due steps values that no edit reaches"),
    from: ours.optional().describe("The stage that led here"),
    origins: allOurs<Record<string, string>>()
      .meta({ type: "object" })
      .optional()
      .describe("For each stage that a migration renamed, the name that its effect keys are made from"),
    visits: allOurs<Record<string, number>>().meta({ type: "object" }),
    cleared: z.array(ours).describe("Stages whose gate was approved on this visit"),
    ruled: z.array(ours).optional().describe("Stages whose gate a rule has approved on this visit"),
    asked: z.array(ours).optional().describe("Stages whose gate has asked on this visit, and had no yes"),
    answers: z.array(answer).describe("Questions answered on this visit"),
    branches: z
      .array(z.object({ name: ours, result: branchResult.nullable() }))
      .describe("The parallel branches under way, in declared order, each with its result once it is in"),
  })
  .meta({ id: "Position" });
export type Position = z.infer<typeof position>;

/** A step's or a merge's change that may not go on before a person has let it. */
export const heldChange = z.object({
  agent: ours,
  seq: z.int().describe("The entry that made it; 0 where a fork inherited it"),
  step_index: z.int().optional(),
  review_id: ours.optional().describe("The review that last asked about it"),
  required: z.literal(true).optional().describe("It needs an approval, whatever the gate now makes of the payload"),
  conflicts: z.array(conflict).optional(),
  undo: patch.optional().describe("What takes it out of the payload. A branch's result is not in it yet"),
  position: position.optional().describe("Where the run stood before it"),
});
export type HeldChange = z.infer<typeof heldChange>;

// An entry records what happened and what followed from it, so replaying needs no pipeline.
const common = {
  seq: z.int(),
  actor: ours,
  timestamp: ours,
  recorded_at: ours.optional().describe("The server's time, where the caller gave its own timestamp"),
  note: z.string().optional(),
  usage: jsonObject.optional().describe("The tokens that its actor spent, on a step or between steps"),
  duration_ms: z.int().optional(),
  over_budget: budget.optional().describe("The limits that the session has reached with it"),
  record: jsonObject.optional().describe("What an outside engine needs to carry on from here"),
  base: z.string().optional().describe("That record holds all that it needs of earlier entries, and has this key"),
  forward_only: z.literal(true).optional().describe("That engine cannot go back, so the session takes no revert"),
  cannot: z.array(inability).optional().describe("What else that engine cannot carry out"),
  stalled_after_ms: z.int().optional().describe("How long that engine's process may be silent from now on"),
  runs: z.array(z.string()).optional().describe("That engine's runs that are under way, if they changed"),
  traced: allOurs<Notes>()
    .meta({ type: "object" })
    .optional()
    .describe("It was made from OpenTelemetry spans. These are Holdshort's own notes for placing the next ones"),
  user_context: userContext.optional().describe("Where a later span has named a traced session's user or task"),
  first_approved_by: ours.optional().describe("Under four eyes, the other person"),
  patch: patch.optional().describe("Its change to the payload"),
  position: position.optional().describe("Where the run stands, if that changed other than by going on"),
  to: ours.optional().describe("The stage that became due"),
  forks: z.array(ours).optional().describe("The branches of that stage"),
  branch: ours.optional().describe("The one parallel branch that it concerns"),
  result: branchResult.nullish().describe("That branch's result, kept apart until the merge; null takes it back"),
  discards: z.array(z.int()).optional().describe("The steps whose changes it turned down"),
  discards_inherited: z.array(z.int()).optional().describe("The same by step_index, for steps that a fork inherited"),
  held: z.array(heldChange).optional().describe("Every change that is held after it, where that list changed"),
  ends: ending.optional(),
  ends_when_idle: z.boolean().optional().describe("Whether the session completes once no review or call is left"),
  call: z
    .object({
      call_id: ours,
      scope: ours.describe("Stands for its effect key"),
      started_with: jsonObject.optional().describe("Its arguments, where this is its start"),
      result: jsonValue.optional(),
      error: z.string().optional(),
    })
    .optional()
    .describe("The start or the outcome of a call that was made through POST /calls"),
  epoch: z.int().optional().describe("The new epoch, where it rose"),
  renews: z.array(ours).optional().describe("Stage visits that got a new effect key"),
  keeps: z.array(z.int()).optional().describe("For an engine: the entries whose effects it crossed, to count as done"),
  repeats: z.array(z.int()).optional().describe("For an engine: those whose effects it crossed, to be done again"),
  delegation: artifactCheck.optional().describe("Where it records a sub-agent's artifact"),
  opens: z.array(reviewOpening).optional(),
  amends: z.array(reviewOpening).optional().describe("Open reviews, as they read in another version"),
  closes: z.array(ours).optional().describe("Reviews that ended with the session"),
};

const received = {
  raw: rawRequest.optional().describe("The handoff as it was received, up to 64 KB, where something was restored"),
  digest: ours.optional().describe("Tells the same handoff when it is sent again"),
};

export const entry = z
  .discriminatedUnion("kind", [
    z.object({
      ...common,
      kind: z.literal("start"),
      session_id: sessionId,
      pipeline: ours.nullable(),
      pipeline_version: ours,
      user_context: userContext,
      payload,
      forked_from: z.object({ session_id: sessionId, seq: z.int() }).optional(),
      unrecorded: z.literal(true).optional().describe("It was forked from a checkpoint that has a `payload_note`"),
      budget: budget.optional(),
      used: z
        .object({ steps: z.int(), tokens: z.int() })
        .optional()
        .describe("How much of its budget a fork begins with"),
      patched: z.array(pointer).optional().describe("The paths that a fork's patch changed"),
      step_log: z.array(stepLogItem).optional().describe("What a fork inherits"),
    }),
    z.object({
      ...common,
      kind: z.literal("step"),
      status: stepStatus,
      step_index: z.int(),
      output: payload.optional().describe("Kept only where it was not applied"),
      artifact: jsonValue.optional().describe("A merged artifact, as its sub-agent returned it"),
      unapplied_patch: patch.optional(),
      violation: z.literal(true).optional().describe("It was sent as passed, and broke its contract"),
      error: stepError.optional(),
      effects: z.array(effectReport).optional(),
      metadata: jsonObject.optional(),
      retry_at: ours.optional(),
      handoff: handoffFacts.optional(),
      sent_index: z.int().optional().describe("The step_index that its handoff gave, where that was taken"),
      ...received,
    }),
    z.object({ ...common, kind: z.literal("handoff"), handoff: handoffFacts, ...received }),
    z.object({ ...common, kind: z.literal("edit"), review_id: ours.optional() }),
    z.object({
      ...common,
      kind: z.literal("revert"),
      review_id: ours.optional(),
      parent: z.int().describe("The checkpoint that the session went back to"),
      pipeline_version: ours,
      position,
      steps_kept: z.int(),
      steps_restored: z.array(stepLogItem),
    }),
    z.object({
      ...common,
      kind: z.literal("decision"),
      review_id: ours,
      action,
      answer: jsonValue.optional(),
      verdict: verdict.optional(),
      ask_again: z.literal(true).optional().describe("It takes back the answers that its review lists"),
      revert_to: z.int().optional(),
      based_on: z.int().optional().describe("The checkpoint that it was made on"),
      fix_id: ours.optional(),
      rule: ours.optional().describe("The rule that made it"),
      by_user: z.literal(true).optional().describe("The session's own user made it, and its agent passed it on"),
      answered: answer.optional().describe("As the stage that asked will get it"),
      skips: ours.optional().describe("The stage that is logged as skipped"),
      attaches: z.literal(true).optional().describe("It attached the handoff that its review kept"),
      grants: z.literal(true).optional().describe("It lets the run spend one more budget's worth"),
      clears: ours.optional().describe("The stage whose gate was approved"),
    }),
    z.object({
      ...common,
      kind: z.literal("merge"),
      writers: z.array(z.object({ key: z.string(), agents: z.array(ours) })),
    }),
    z.object({
      ...common,
      kind: z.literal("migration"),
      review_id: ours.optional(),
      from: ours,
      pipeline_version: ours,
    }),
    z.object({ ...common, kind: z.literal("review") }),
    z.object({ ...common, kind: z.literal("record") }),
    z.object({
      ...common,
      kind: z.literal("effect"),
      effects: z.array(effectReport),
      scope: ours.describe("Stands for the effect key that they were made under"),
    }),
    z.object({
      ...common,
      kind: z.literal("lease_lost"),
      stage: ours,
      reason: z.enum(["expired", "released"]),
    }),
    z.object({ ...common, kind: z.literal("cancel") }),
  ])
  .meta({ id: "Entry" });
export type Entry = z.infer<typeof entry>;
export type EntryKind = Entry["kind"];
export type EntryOf<Kind extends EntryKind> = Extract<Entry, { kind: Kind }>;

// Masking it again would take a value that was cut short for a secret of its own.
const summary = ours.optional().describe("One line on what it did, always masked. Every step has one");

const listing = z.object({ abandoned: z.boolean().describe("A revert left it behind"), summary });

// Schemas that hold an entry name their types, or the SDK's declarations would spell out its 260 KB again for each.
export const listedEntry: z.ZodIntersection<typeof entry, typeof listing> = entry.and(listing);
export type ListedEntry = z.infer<typeof listedEntry>;

/** An entry without its bulk, for drawing long histories. */
export const timelineItem = z.object({
  seq: z.int(),
  kind: allOurs<EntryKind>(),
  actor: ours,
  timestamp: ours,
  abandoned: z.boolean().describe("A revert left it off the live line of history"),
  keys: z.array(z.string()).describe("The first few payload keys that it touched"),
  note: z.string().optional(),
  status: stepStatus.optional(),
  step_index: z.int().optional(),
  summary,
  aside: z.string().optional().describe("What came with its speaker's name, such as `thought`"),
  has_error: z.literal(true).optional().describe("It failed, or one of its tools did"),
  has_effects: z.literal(true).optional(),
  calls: z.array(ours).optional().describe("A digest of each tool call that it made"),
  splices: z.array(splice).optional(),
  folds: z.enum(["always", "once_ended"]).optional().describe("It is bookkeeping, or is once its actor has a step"),
  tokens: z.int().optional(),
  duration_ms: z.int().optional(),
  action: action.optional(),
  attaches: z.literal(true).optional(),
  grants: z.literal(true).optional(),
  handoff: handoffFacts.optional(),
  review_id: ours.optional(),
  fix_id: ours.optional(),
  first_approved_by: ours.optional(),
  parent: z.int().optional(),
  stage: ours.optional().describe("The stage that was skipped, or whose lease was lost"),
  branch: ours.optional(),
  forks: z.array(ours).optional(),
  versions: allOurs<[string, string]>().optional().describe("A migration's old and new version"),
  forked_from: z.object({ session_id: sessionId, seq: z.int() }).optional(),
  opens: z
    .array(z.object({ review_id: ours, kind: reviewKind, title: z.string(), budget: budget.optional() }))
    .optional(),
});
export type TimelineItem = z.infer<typeof timelineItem>;

export const entryQuery = pageQuery.extend({ from: wholeNumber().optional().describe("The seq to start at") });
export type EntryQuery = z.infer<typeof entryQuery>;

export const listEntriesQuery = entryQuery.extend({
  summaries: z.literal("none").optional().describe("Leaves them out, which is quicker"),
});
export type ListEntriesQuery = z.infer<typeof listEntriesQuery>;

export const entryDetail: z.ZodObject<{
  entry: typeof entry;
  changes: z.ZodArray<typeof change>;
  doings: z.ZodOptional<typeof doings>;
}> = z
  .object({
    entry,
    changes: z.array(change),
    doings: doings.optional().describe("Where its changes do not show its messages"),
  })
  .meta({ id: "EntryDetail" });
export type EntryDetail = z.infer<typeof entryDetail>;
