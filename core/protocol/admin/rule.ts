import { z } from "zod";
import { expectedFields, jsonSchema, label, wholeNumber } from "../common.ts";
import { DEFAULT_DAILY_CAP, MOST_RULES } from "../constants.ts";
import { containing } from "../contents.ts";
import { namedItems } from "../parse.ts";
import { reviewKind } from "../reviews/review.ts";
import { routing } from "../reviews/routing.ts";

const LONGEST_DUE_MS = 366 * 86_400_000;

export const rule = containing(
  "ours",
  z.strictObject({
    name: label(100),
    on: z
      .enum(["review", "completed"])
      .optional()
      .describe("Default: a review that opens. Or a session that completes"),
    match: z
      .strictObject({
        pipeline: label().optional(),
        kind: reviewKind.optional(),
        agent: label().optional(),
        call: label(500).optional().describe("A call's name"),
      })
      .optional()
      .describe("Exact values. Default: any"),
    when: jsonSchema.optional().describe("On a call's arguments, a question's data, or else the payload"),
    then: z.strictObject({
      action: z.enum(["approve", "deny"]).optional(),
      reason: label(2000).optional().describe("The decision's note, which a denied agent gets"),
      daily_cap: wholeNumber(1, 1_000_000)
        .optional()
        .describe(`How many it may decide in a day (UTC). The rest go to people. Default ${DEFAULT_DAILY_CAP}`),
      ...routing.shape,
      due_in_ms: wholeNumber(1, LONGEST_DUE_MS).optional(),
      spot_check: z
        .number()
        .gt(0, "must be above 0")
        .max(1)
        .optional()
        .describe("The share of its approvals, or of completed sessions, that a person looks at afterwards"),
    }),
  }),
).meta({ id: "Rule" });
export type Rule = z.infer<typeof rule>;

export const rules = z.strictObject({ rules: z.array(rule).max(MOST_RULES).describe("The first that fits is taken") });
export type Rules = z.infer<typeof rules>;

export const rulesChange = rules.extend({
  expected: expectedFields(rules),
  dry_run: z.boolean().optional().describe("Saves nothing, and says what they would have done to past reviews"),
});
namedItems.add(rulesChange, { list: "rules", noun: "rule" });
export type RulesChange = z.infer<typeof rulesChange>;
