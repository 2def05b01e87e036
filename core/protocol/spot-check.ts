import { z } from "zod";
import { label, note, pageQuery, wholeNumber } from "./common.ts";
import { DEFAULT_MARK_LABEL, LONGEST_MARK_LABEL } from "./constants.ts";
import { ours, sessionId } from "./contents.ts";
import { mark } from "./mark.ts";

const status = z.enum(["open", "right", "wrong"]);

export const spotCheck = z
  .object({
    check_id: ours,
    status,
    rule: ours,
    team: ours.nullable(),
    session_id: sessionId,
    pipeline: ours.nullable(),
    review_id: ours.nullable().describe("The review that the rule approved. Null for a completed session"),
    seq: z.int().describe("The checkpoint to look at: the rule's decision, or where the session completed"),
    title: z.string().nullable().describe("That of the review's card"),
    preview: z.string().nullable().describe("The card's first values, or else what the run was about"),
    mark: mark.nullable().describe("What it ended in, which says who looked and when"),
    created_at: ours,
  })
  .meta({ id: "SpotCheck" });
export type SpotCheck = z.infer<typeof spotCheck>;

export const spotCheckQuery = pageQuery.extend({
  status: status.optional().describe("Default: any"),
  team: label().optional(),
  rule: label().optional(),
  pipeline: label().optional(),
  session_id: label().optional(),
});
export type SpotCheckQuery = z.infer<typeof spotCheckQuery>;

export const finding = z.strictObject({
  status: status.exclude(["open"]),
  expected_seq: wholeNumber().optional().describe("The check's seq as you saw it"),
  seq: wholeNumber().optional().describe("The entry to mark. Default: the rule's decision, or the last step"),
  label: label(LONGEST_MARK_LABEL).optional().describe(`Only for what is wrong. Default: ${DEFAULT_MARK_LABEL}`),
  note: note.optional(),
});
export type Finding = z.infer<typeof finding>;

export const MOST_CHECKS_COUNTED = 10_000;

export const openChecks = z.object({
  count: z.int(),
  teams: z.array(ours),
  rules: z.array(ours),
  pipelines: z.array(ours),
});
export type OpenChecks = z.infer<typeof openChecks>;

export const spotCheckCounts = z
  .object({
    by_rule: z.array(z.object({ rule: ours, open: z.int(), right: z.int(), wrong: z.int() })),
    sampled: z.boolean().describe(`Whether only the latest ${MOST_CHECKS_COUNTED} were read`),
  })
  .describe("The spot checks that were drawn in this time");
export type SpotCheckCounts = z.infer<typeof spotCheckCounts>;
