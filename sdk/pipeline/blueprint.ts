import type { z } from "zod";
import { stringifyJson } from "../../core/json/text.ts";
import { END } from "../../core/protocol/constants.ts";
import type {
  GateDefinition,
  MigrationDefinition,
  PipelineDefinition,
  StageDefinition,
} from "../../core/protocol/pipeline.ts";
import { routingIn } from "../../core/protocol/reviews/routing-fields.ts";
import type { Budget } from "../../core/protocol/usage.ts";
import type { Written } from "../client/types.ts";
import { sha256 } from "../platform/bytes.ts";
import { allowingOtherKeys, toCondition, toJsonSchema } from "./json-schema.ts";
import type { Reducers } from "./payload-types.ts";
import { checkStage, isSchemaOrAbsent, type Parallel, type Stage } from "./stage.ts";

/** A pipeline as it was declared, without its types. */
export interface Blueprint {
  name: string;
  version?: string;
  description?: string;
  fourEyes?: boolean;
  budget?: Budget;
  sensitive?: string[];
  input?: z.ZodType;
  reducers?: Reducers;
  migrate?: Written<MigrationDefinition>;
  stages: readonly (Stage | Parallel)[];
}

/** What the server is told of a pipeline. */
export interface Contract {
  version: string;
  definition: Written<PipelineDefinition>;
}

export const DERIVED_VERSION_PREFIX = "auto-";

/** A checked copy of a stage's options, as the worker runs it. */
export function toStage(name: string, options: unknown): Stage {
  const stage: Stage = { ...(options as Omit<Stage, "name">), name };
  checkStage(stage);
  stage.input &&= allowingOtherKeys(stage.input);
  return stage;
}

export function toParallel(name: string, branches: object, settings: object | undefined): Parallel {
  const stages = Object.entries(branches ?? {}).map(([branch, options]) => toStage(branch, options));
  if (stages.length === 0) throw new TypeError(`Stage "${name}": \`parallel\` needs at least one branch`);
  const chooser = stages.find((stage) => stage.next !== undefined);
  if (chooser) throw new TypeError(`Branch "${chooser.name}" cannot have a \`next\`: add a stage that chooses`);
  const denier = stages.find((stage) => denialOf(stage).length > 0);
  if (denier) throw new TypeError(`Branch "${denier.name}" cannot have an \`onDeny\`: put the gate on "${name}"`);
  return { ...settings, name, branches: stages };
}

export function withStage(blueprint: Blueprint, stage: Stage | Parallel): Blueprint {
  const stages = [...blueprint.stages, stage];
  const names = stages.flatMap(withBranches).map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new TypeError(`Pipeline "${blueprint.name}" already has a stage "${twice}"`);
  for (const { name, hold } of withBranches(stage)) {
    if (typeof hold === "object" && !isSchemaOrAbsent(hold.when)) {
      throw new TypeError(`Stage "${name}": \`hold.when\` must be a zod 4 schema`);
    }
  }
  return { ...blueprint, stages };
}

function withBranches(stage: Stage | Parallel): (Stage | Parallel)[] {
  return "branches" in stage ? [stage, ...stage.branches] : [stage];
}

/** The stages that have code: branches, and not the stage that they are part of. */
export function runnableStages({ stages }: Blueprint): Stage[] {
  return stages.flatMap((stage) => ("branches" in stage ? stage.branches : [stage]));
}

export function contractOf(blueprint: Blueprint): Contract {
  const { version, description, input, reducers, migrate, stages } = blueprint;
  checkTargets(blueprint);
  const definition = {
    description,
    // `start` stores the payload as it was parsed.
    input: input && toJsonSchema(input, "output"),
    stages: stages.map(definitionOf),
    reducers,
    migrate,
    sensitive: blueprint.sensitive,
    four_eyes: blueprint.fourEyes || undefined,
    budget: blueprint.budget,
  };
  return { version: version ?? DERIVED_VERSION_PREFIX + digest(stringifyJson(definition)), definition };
}

function denialOf({ hold }: Stage | Parallel): string[] {
  return typeof hold === "object" && hold.onDeny !== undefined ? [hold.onDeny] : [];
}

function checkTargets({ name: pipeline, stages, migrate }: Blueprint): void {
  const targets = [...stages.map(({ name }) => name), END];
  for (const stage of stages) {
    const { name, next = [] } = stage;
    const unknown = [...next, ...denialOf(stage)].find((target) => !targets.includes(target));
    if (unknown === undefined) continue;
    throw new TypeError(`Stage "${name}" cannot lead to "${unknown}". ${pipeline} has: ${targets.join(", ")}`);
  }
  const names = stages.flatMap(withBranches).map(({ name }) => name);
  const unknown = Object.values(migrate?.stages ?? {}).find((target) => !names.includes(target));
  if (unknown !== undefined) throw new TypeError(`\`migrate.stages\` names "${unknown}", which ${pipeline} lacks`);
}

function definitionOf(stage: Stage | Parallel): Written<StageDefinition> {
  const { name, description, next } = stage;
  const hold = gateOf(stage);
  if ("branches" in stage) return { name, description, hold, next, parallel: stage.branches.map(definitionOf) };
  const input = stage.input && toJsonSchema(stage.input, "input");
  const output = stage.output && toJsonSchema(stage.output, "output");
  return { name, description, input, output, hold, next, writes: writesOf(stage), systems: stage.systems };
}

function gateOf({ hold }: Stage | Parallel): Written<GateDefinition> | GateDefinition["at"] | undefined {
  if (typeof hold !== "object") return hold;
  const { title, show, editable, onDeny: on_deny, ifMissing: if_missing } = hold;
  const when = hold.when && toCondition(allowingOtherKeys(hold.when));
  return {
    at: hold.at,
    when,
    deadline_ms: hold.deadlineMs,
    default: hold.default,
    title,
    show,
    editable,
    on_deny,
    if_missing,
    ...routingIn(hold),
  };
}

export function writesOf({ writes, output }: Stage): readonly string[] | undefined {
  const def = (output as z.core.$ZodTypes | undefined)?._zod.def;
  return (
    writes ?? (def?.type === "object" && def.catchall?._zod.def.type === "never" ? Object.keys(def.shape) : undefined)
  );
}

export function digest(text: string): string {
  return sha256(text, "hex").slice(0, 12);
}
