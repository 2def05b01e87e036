import { z } from "zod";
import { waitingApproval } from "../admin/audit.ts";
import {
  change,
  effect,
  expectedFields,
  fieldError,
  jsonValue,
  label,
  note,
  pageQuery,
  wholeNumber,
} from "../common.ts";
import { containing, ours, sessionId } from "../contents.ts";
import { action, effectChoice, sessionStatus } from "../session.ts";
import { card } from "./card.ts";
import { repair } from "./repair.ts";
import { reviewKind } from "./review.ts";

export const TREND_HOURS = 24;
/** A fix of no more reviews than this, without try_first, is applied before it answers. */
export const MOST_APPLIED_AT_ONCE = 200;
export const MOST_RESULTS = 2000;

export const cause = z
  .object({
    cause: ours,
    title: z.string().describe("That of its oldest open review"),
    pipeline: ours.nullable(),
    agent: ours.nullable(),
    kind: reviewKind,
    count: z.int(),
    oldest_at: ours,
    trend: z.array(z.int()).describe(`How many happened in each of the last ${TREND_HOURS} hours, oldest first`),
    saved_fixes: z.int(),
  })
  .meta({ id: "Cause" });
export type Cause = z.infer<typeof cause>;

export const causeQuery = pageQuery.extend({ pipeline: label().optional(), team: label().optional() });
export type CauseQuery = z.infer<typeof causeQuery>;

/** The decision that a fix makes on each of its reviews. */
export const fixRepair = repair.extend({
  answer: jsonValue.optional(),
  next: containing("ours", label()).optional(),
  effects: effectChoice.optional(),
  note: note.optional(),
});
export type FixRepair = z.infer<typeof fixRepair>;

export const fixRequest = fixRepair.extend({
  cause: label(),
  review_ids: z
    .array(label())
    .max(100_000)
    .optional()
    .describe("Default: every open review of the cause. Required to approve approvals, questions, proposals or flags"),
  team: containing("ours", label()).optional().describe("Without review_ids: only those in this team's view"),
  expected_seqs: z
    .record(label(), wholeNumber())
    .optional()
    .describe("By review: refuses a session that has moved since the preview"),
  dry_run: z.boolean().optional(),
  try_first: z.boolean().optional().describe("Applies it to one session, and goes on only if that one recovers"),
});
export type FixRequest = z.infer<typeof fixRequest>;

export const recovery = z.enum(["recovered", "failed_again", "running", "ended"]);
export type Recovery = z.infer<typeof recovery>;

export const fixResult = z
  .object({
    review_id: ours,
    session_id: sessionId.nullable(),
    outcome: z.enum(["would_apply", "applied", "queued", "refused"]),
    diff: z.array(change),
    errors: z.array(fieldError),
    seq: z.int().optional().describe("In a preview: the seq that it was made at"),
    effects: z
      .array(effect)
      .optional()
      .describe("In a preview: what the stage has already done outside, and what the edit would cross"),
    crosses_effects: z
      .literal(true)
      .optional()
      .describe("In a preview: it will be refused unless the fix says `effects`"),
    card: card.optional().describe("In a preview: what the review showed at `seq`"),
    denial: action.optional().describe("In a preview of an approval or a question: the action that says no"),
    claimed_by: ours.optional().describe("In a preview: someone else who has claimed the review"),
    approval_id: waitingApproval,
    recovery: recovery.optional().describe("Once applied: what became of the session"),
    session_status: sessionStatus.optional(),
  })
  .meta({ id: "FixResult" });
export type FixResult = z.infer<typeof fixResult>;

export const fixStatus = z.enum(["trying", "running", "stopped", "done"]);
export type FixStatus = z.infer<typeof fixStatus>;

export const fixAnswer = z.object({
  fix_id: ours.nullable().describe("Null for a dry run"),
  status: fixStatus.nullable(),
  total: z.int(),
  results: z.array(fixResult).describe(`The first ${MOST_RESULTS}, or fewer where they are large`),
});
export type FixAnswer = z.infer<typeof fixAnswer>;

export const fixCounts = z.object({
  total: z.int(),
  queued: z.int().describe("Untouched so far"),
  refused: z.int(),
  first_approved: z
    .int()
    .optional()
    .describe("Under four eyes: those of `refused` that still wait for a second person"),
  applied: z.int(),
  recovered: z.int().describe("Got past the stage that had stopped them, and have not failed since"),
  failed_again: z.int(),
  waiting: z.int().optional().describe("Those of `recovered` that now wait for a person"),
  running: z.int(),
  held: z.int().optional().describe("Those of `running` that wait for a person before they can get past the stage"),
  ended: z.int().describe("Rejected or cancelled"),
});
export type FixCounts = z.infer<typeof fixCounts>;

const aboutCause = {
  cause: ours,
  title: z.string(),
  pipeline: ours.nullable(),
  for_people: z.boolean().describe("Its cause is one of approvals, questions, proposals or flags"),
  repair: fixRepair,
  created_at: ours,
};

export const fix = z
  .object({
    fix_id: ours,
    ...aboutCause,
    actor: ours,
    actor_id: ours.describe("The account or key that started it"),
    status: fixStatus,
    reason: z.string().nullable().describe("Why it stopped"),
    counts: fixCounts,
  })
  .meta({ id: "Fix" });
export type Fix = z.infer<typeof fix>;

export const fixQuery = pageQuery.extend({ cause: label().optional() });
export type FixQuery = z.infer<typeof fixQuery>;

export const saveFixRequest = fixRepair.extend({ name: label(100), cause: label() });
export type SaveFixRequest = z.infer<typeof saveFixRequest>;

export const automationRequest = z.strictObject({
  daily_cap: wholeNumber(1, 100_000)
    .optional()
    .describe("The most reviews that it takes in 24 hours. Unset turns it off"),
  expected: expectedFields(z.object({ daily_cap: z.int().nullable() })),
});
export type AutomationRequest = z.infer<typeof automationRequest>;

export const savedFix = z
  .object({
    saved_fix_id: ours.describe("Also the id of the fix that records what it did by itself"),
    name: z.string(),
    ...aboutCause,
    created_by: ours,
    daily_cap: z.int().nullable().describe("Set where it applies by itself"),
  })
  .meta({ id: "SavedFix" });
export type SavedFix = z.infer<typeof savedFix>;
