import { z } from "zod";
import { REDUCERS, type Reducer } from "../state/reducers.ts";
import { identifier, jsonObject, jsonSchema, label } from "./common.ts";

/** In a stage's `next`: the session may complete here. */
export const END = "$end";

export const stageDefinition = z.strictObject({
  name: label().refine((name) => name !== END, `must not be ${END}`),
  description: z.string().optional(),
  input: jsonSchema.optional().describe("What it needs of the payload"),
  output: jsonSchema.optional().describe("What its output must be"),
  next: z.array(label()).optional().describe(`Default: the following stage. ${END} completes the session`),
  hold: z.enum(["before", "after"]).optional().describe("An approval gate"),
});
export type StageDefinition = z.infer<typeof stageDefinition>;

const reducers = jsonObject
  .superRefine((byKey, check) => {
    for (const [key, reducer] of Object.entries(byKey)) {
      if (!REDUCERS.includes(reducer as Reducer)) {
        check.addIssue({ code: "custom", path: [key], message: `must be one of ${REDUCERS.join(", ")}` });
      }
    }
  })
  .meta({ type: "object", additionalProperties: { enum: [...REDUCERS] } }) as z.ZodType<Record<string, Reducer>>;

export const pipelineDefinition = z
  .strictObject({
    description: z.string().optional(),
    input: jsonSchema.optional().describe("What a session's first payload must be"),
    stages: z.array(stageDefinition).min(1, "must hold at least one stage").max(500),
    reducers: reducers.optional(),
  })
  .meta({ id: "PipelineDefinition" });
export type PipelineDefinition = z.infer<typeof pipelineDefinition>;

export const pipelineAddress = z.object({ name: identifier(), version: identifier() });

export const pipelineVersion = pipelineDefinition
  .extend({ name: z.string(), version: z.string(), created_at: z.string() })
  .meta({ id: "PipelineVersion" });
export type PipelineVersion = z.infer<typeof pipelineVersion>;
