import { z } from "zod";
import { jsonObject, jsonSchema, jsonValue, label, pointer, valueAtPath, wholeNumber } from "./common.ts";
import { containing, ours, sessionId } from "./contents.ts";

export const SPEC_VERSION = "1.0.0";

const MOST_ITEMS = 100;
const prose = z.string().max(20_000).regex(/\S/, "must not be blank");
const proseList = z.array(prose).max(MOST_ITEMS);
const paths = z.array(pointer).max(MOST_ITEMS).describe("JSON Pointers into the payload, such as /company");

const typesOrSchema = containing("json_schema", jsonValue);
const prompt = containing("prompt", z.string());

const named = { id: containing("ours", label()), text: prose.describe("Its line in the prompt") };
const schemaCriterion = z.strictObject({ ...named, kind: z.literal("schema"), schema: jsonSchema });
const assertionCriterion = z.strictObject({
  ...named,
  kind: z.literal("assertion"),
  path: containing("path", pointer).describe("A JSON Pointer into the artifact"),
  op: z.enum(["exists", "absent", "equals", "not_equals", "contains", "matches", "at_least", "at_most"]),
  value: valueAtPath.optional(),
});
const functionCriterion = z.strictObject({ ...named, kind: z.literal("function") });
const tickCriterion = z.strictObject({ ...named, kind: z.literal("tick") });
const forbiddenCriterion = z.strictObject({ ...named, kind: z.literal("forbidden") });
export type Assertion = Pick<z.infer<typeof assertionCriterion>, "path" | "op" | "value">;

export const criterion = z
  .discriminatedUnion("kind", [
    schemaCriterion,
    assertionCriterion,
    functionCriterion,
    tickCriterion,
    forbiddenCriterion,
  ])
  .meta({ id: "Criterion" });
export type Criterion = z.infer<typeof criterion>;

const criterionRequest = z.discriminatedUnion("kind", [
  schemaCriterion.partial({ id: true, text: true }),
  assertionCriterion.partial({ id: true, text: true }),
  functionCriterion.partial({ id: true }),
  tickCriterion.partial({ id: true }),
]);
export type CriterionRequest = z.infer<typeof criterionRequest>;

/** The id of a criterion that names none. */
export function criterionId(index: number): string {
  return `c${index + 1}`;
}

export const handoffSpec = z
  .strictObject({
    version: z.literal(SPEC_VERSION),
    target: z.string(),
    intent: z.string(),
    invariants: z.strictObject({
      pattern: z.string().nullable(),
      constraints: z.array(z.string()),
      dependencies: z.array(z.string()),
    }),
    interface: typesOrSchema,
    state: containing("chosen_state", jsonObject).describe("The value at each chosen path"),
    forbidden_patterns: z.array(z.string()),
    excluded_scope: z.array(z.string()),
    criteria: z.array(criterion),
  })
  .meta({ id: "HandoffSpec" });
export type HandoffSpec = z.infer<typeof handoffSpec>;

export const delegationRequest = z.strictObject({
  at: wholeNumber().optional().describe("The checkpoint to take the state from. Default: the latest"),
  paths,
  agent: label().describe("The sub-agent, as the step_log will name it"),
  into: label().describe("The payload key that the artifact goes into, through its reducer"),
  target: prose,
  intent: prose.describe("One goal"),
  invariants: z
    .strictObject({ pattern: prose.optional(), constraints: proseList.optional(), dependencies: proseList.optional() })
    .optional(),
  interface: typesOrSchema.optional().describe("Types as text, or a schema"),
  forbidden_patterns: z
    .array(z.string().min(1, "must not be empty").max(1000))
    .max(MOST_ITEMS)
    .optional()
    .describe("Regular expressions that no key or value of the artifact may match"),
  excluded_scope: proseList.optional(),
  criteria: z.array(criterionRequest).max(MOST_ITEMS).optional(),
  stage: label().optional().describe("The stage that delegates"),
  key: label().optional().describe("Finds the delegation again when that stage runs again"),
});
export type DelegationRequest = z.infer<typeof delegationRequest>;

export const artifactRequest = z.strictObject({
  artifact: jsonValue,
  results: z
    .array(z.strictObject({ id: label(), passed: z.boolean(), reason: z.string().max(20_000).optional() }))
    .max(MOST_ITEMS)
    .optional()
    .describe("What each function criterion gave. One without a result fails"),
  usage: jsonObject.optional(),
  lease_id: label().optional().describe("The delegating stage's lease"),
});
export type ArtifactRequest = z.infer<typeof artifactRequest>;

export const criterionResult = z
  .object({
    id: ours,
    text: z.string(),
    status: z.enum(["passed", "failed", "needs_tick"]),
    reason: z.string().optional(),
  })
  .meta({ id: "CriterionResult" });
export type CriterionResult = z.infer<typeof criterionResult>;

/** What an entry or a review records of an artifact. */
export const artifactCheck = z
  .object({
    delegation_id: ours,
    agent: ours,
    stage: ours.optional(),
    results: z.array(criterionResult),
  })
  .meta({ id: "ArtifactCheck" });
export type ArtifactCheck = z.infer<typeof artifactCheck>;

export const tokenCounts = z.object({
  spec: z.int().describe("The prompt, in o200k_base tokens"),
  history: z.int().describe("The whole envelope at that checkpoint, as compact JSON"),
  estimated: z.boolean().describe("A text was too long, or too unbroken, to count exactly"),
});
export type TokenCounts = z.infer<typeof tokenCounts>;

const delegationStatus = z.enum(["open", "in_review", "merged", "stale", "closed"]);
export type DelegationStatus = z.infer<typeof delegationStatus>;

export const delegationSummary = z
  .object({
    delegation_id: ours,
    session_id: sessionId,
    at: z.int(),
    agent: ours,
    stage: ours.nullable(),
    key: z.string().nullable(),
    into: z.string(),
    paths,
    title: z.string().describe("The start of its intent"),
    tokens: tokenCounts,
    status: delegationStatus,
    review_id: ours.nullable().describe("The review of its latest artifact"),
    created_at: ours,
  })
  .meta({ id: "DelegationSummary" });
export type DelegationSummary = z.infer<typeof delegationSummary>;

export const delegation = delegationSummary
  .extend({
    spec: handoffSpec,
    prompt,
    artifact: jsonValue.describe("The latest one, or null"),
    results: z.array(criterionResult).describe("How that artifact fared"),
  })
  .meta({ id: "Delegation" });
export type Delegation = z.infer<typeof delegation>;

export const artifactAnswer = z
  .object({
    status: z.enum(["merged", "in_review"]),
    results: z.array(criterionResult),
    review_id: ours.nullable(),
    seq: z.int(),
  })
  .meta({ id: "ArtifactAnswer" });
export type ArtifactAnswer = z.infer<typeof artifactAnswer>;

export const systemMessageQuery = z.object({ path: paths.min(1), at: wholeNumber().optional() });
export type SystemMessageQuery = z.infer<typeof systemMessageQuery>;

export const systemMessage = z.object({ role: z.literal("system"), content: prompt }).meta({ id: "SystemMessage" });
export type SystemMessage = z.infer<typeof systemMessage>;
