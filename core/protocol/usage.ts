import { z } from "zod";
import { jsonObject, label, wholeNumber } from "./common.ts";
import { MOST_AGENTS } from "./constants.ts";
import { ours } from "./contents.ts";

export const tokens = z.object({ input_tokens: z.int(), output_tokens: z.int(), total_tokens: z.int() });

export const sessionUsage = tokens
  .extend({ by_agent: z.array(tokens.extend({ agent: ours })).describe(`The first ${MOST_AGENTS} that spent any`) })
  .meta({ id: "SessionUsage" });
export type SessionUsage = z.infer<typeof sessionUsage>;

export const budget = z
  .strictObject({
    steps: wholeNumber(1).optional().describe("The most steps, failed ones included"),
    tokens: wholeNumber(1).optional().describe("The most tokens, in and out together"),
  })
  .refine(({ steps, tokens }) => (steps ?? tokens) !== undefined, "must give steps, tokens or both")
  .meta({ id: "Budget" });
export type Budget = z.infer<typeof budget>;

export const ownBudget = budget.optional().describe("For a session that starts here. Its pipeline's applies as well");

export const usageRequest = z.strictObject({
  agent: label(),
  usage: jsonObject.describe("Token counts, as a model's provider gives them"),
});
export type UsageRequest = z.infer<typeof usageRequest>;
