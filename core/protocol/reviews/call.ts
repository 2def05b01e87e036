import { z } from "zod";
import { jsonObject, jsonSchema, jsonValue } from "../common.ts";

export const ALLOWANCES = ["approve", "edit", "respond", "skip"] as const;
export type Allowance = (typeof ALLOWANCES)[number];

export const call = z
  .strictObject({
    name: z.string().min(1, "must not be empty").max(500),
    arguments: jsonObject,
    parameters: jsonSchema.optional().describe("What edited arguments must fit"),
    allow: z.array(z.enum(ALLOWANCES)).optional().describe("What a person may do with it. Default: all"),
  })
  .meta({ id: "Call" });
export type Call = z.infer<typeof call>;

/** What a decision tells the agent to do with its call or question. */
export const verdict = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("run"), arguments: jsonObject }),
    z.object({ kind: z.literal("result"), result: jsonValue.describe("Stands for the call, which does not run") }),
    z.object({ kind: z.literal("answer"), answer: jsonValue.describe("As it was sent, or true where none was") }),
    z.object({ kind: z.literal("deny"), reason: z.string().nullable() }),
  ])
  .meta({ id: "Verdict" });
export type Verdict = z.infer<typeof verdict>;
