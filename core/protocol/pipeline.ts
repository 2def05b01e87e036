import { z } from "zod";
import { REDUCERS, type Reducer } from "../json/reducers.ts";
import { sensitivePaths } from "./admin/masking.ts";
import { identifier, jsonObject, jsonSchema, label, patch, pointer, wholeNumber } from "./common.ts";
import { END } from "./constants.ts";
import { containing, ours } from "./contents.ts";
import { ownRouting } from "./reviews/routing.ts";
import { budget } from "./usage.ts";

const stageName = containing("ours", label());
const side = z.enum(["before", "after"]);

export const gateDefinition = z.strictObject({
  at: side,
  when: jsonSchema.optional().describe("Holds only a payload that fits this schema, or that it cannot judge"),
  if_missing: z.enum(["hold", "pass"]).optional().describe("Where a field that `when` tests is missing. Default: hold"),
  title: label(500).optional().describe("The card's title, with pointers into the payload: Refund {/amount}"),
  show: z
    .array(z.union([pointer, z.strictObject({ path: pointer, label: label().optional() })]))
    .min(1)
    .max(100)
    .optional()
    .describe("The card's fields. Default: what `when` and the stage's input name, or after a stage its change"),
  editable: z.array(pointer).max(100).optional().describe("The only paths that its decision may change. Default: any"),
  on_deny: stageName.optional().describe(`The stage, or ${END}, where the run goes on after a skip. Default: the next`),
  deadline_ms: wholeNumber(1).optional().describe("After this long the review is overdue"),
  default: z.enum(["approve", "skip", "reject"]).optional().describe("The action taken at the deadline"),
  ...ownRouting.shape,
});
export type GateDefinition = z.infer<typeof gateDefinition>;

const branchDefinition = z.strictObject({
  name: stageName.refine((name) => name !== END, `must not be ${END}`),
  description: z.string().optional(),
  input: jsonSchema.optional().describe("What it needs of the payload"),
  output: jsonSchema.optional().describe("What its output must be"),
  writes: z.array(z.string()).optional().describe("The only top-level keys that it may change"),
  hold: z
    .union([side, gateDefinition], { error: 'must be "before", "after" or a gate such as {"at": "before"}' })
    .optional()
    .describe("An approval gate"),
  timeout_ms: wholeNumber(1).optional().describe("From when it becomes due, or is leased, to a stalled review"),
  systems: z.array(label()).optional().describe("Outside systems whose ids it must map as external ids"),
});

export const stageDefinition = branchDefinition.extend({
  next: z.array(stageName).optional().describe(`Default: the following stage. ${END} completes the session`),
  parallel: z.array(branchDefinition).min(1).max(100).optional().describe("Branches that run in its place"),
});
export type StageDefinition = z.infer<typeof stageDefinition>;

export const migrationDefinition = z.strictObject({
  from: containing("ours", identifier()),
  patch: patch.optional(),
  stages: z.record(stageName, stageName).optional().describe("Stages that were renamed, from the old name to the new"),
});
export type MigrationDefinition = z.infer<typeof migrationDefinition>;

const reducers = containing("ours", jsonObject)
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
    stages: z.array(stageDefinition).max(500).default([]).describe("Without any, any agent may log any step"),
    reducers: reducers.optional(),
    sensitive: sensitivePaths.optional(),
    four_eyes: z.boolean().optional().describe("Every decision and change needs a second person, except to stop a run"),
    budget: budget.optional().describe("What a session may spend before a person is asked whether it goes on"),
    migrate: migrationDefinition.optional().describe("How a session of an earlier version becomes one of this"),
  })
  .meta({ id: "PipelineDefinition" });
export type PipelineDefinition = z.infer<typeof pipelineDefinition>;
/** A definition as it is sent, which may leave out its stages. */
export type PipelineRequest = Omit<PipelineDefinition, "stages"> & { stages?: StageDefinition[] };

export const pipelineAddress = z.object({ name: identifier(), version: identifier() });

export const pipelineVersion = pipelineDefinition
  .extend({ stages: z.array(stageDefinition), name: ours, version: ours, created_at: ours })
  .meta({ id: "PipelineVersion" });
export type PipelineVersion = z.infer<typeof pipelineVersion>;

export const pipelineWarning = z.object({
  name: ours,
  version: ours,
  changes: z.array(z.string()).describe("How it holds less than the version before it"),
  actor: ours,
  created_at: ours,
});
export type PipelineWarning = z.infer<typeof pipelineWarning>;
