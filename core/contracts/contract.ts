import type { Json, JsonObject } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import type { Reducer } from "../json/reducers.ts";
import { formatBytes, MEGABYTE } from "../limits.ts";
import type { FieldError } from "../protocol/common.ts";
import { END } from "../protocol/constants.ts";
import type { PipelineDefinition, StageDefinition } from "../protocol/pipeline.ts";
import { listErrors, Refusal } from "../refusal.ts";
import { compileGate, type Gate } from "./gate.ts";
import { compileSchema, SchemaError, type Validator } from "./validator.ts";

/** `entered` holds the texts that a person typed, which alone are held to `format`. */
export type Check = (value: Json, entered?: ReadonlySet<string>) => FieldError[];

export interface Stage {
  name: string;
  definition: StageDefinition;
  /** Where it may lead: stage names, or END. A branch leads nowhere: its fork does. */
  next: string[];
  /** Where it leads when a person goes on without choosing. */
  onward: string;
  /** The parallel branches that run in its place. */
  branches: string[];
  /** For a branch, the stage that it is part of. */
  fork?: string;
  gate?: Gate;
  checkInput: Check;
  checkOutput: Check;
}

/** A pipeline version, compiled. */
export interface Contract {
  name: string;
  version: string;
  definition: PipelineDefinition;
  first: string;
  /** Branches too. */
  stages: ReadonlyMap<string, Stage>;
  reducers: ReadonlyMap<string, Reducer>;
  checkStart: Check;
}

/** A pipeline without stages gives its sessions a name and its other rules, and says nothing of who goes next. */
export function declaresStages(contract: Contract | null | undefined): boolean {
  return (contract?.stages.size ?? 0) > 0;
}

/** Every replica compiles each version that it meets, and keeps the result. */
const LARGEST_DEFINITION = 2 * MEGABYTE;

export function compileContract(name: string, version: string, definition: PipelineDefinition): Contract {
  if (measure(definition as Json).bytes > LARGEST_DEFINITION) {
    const errors = [{ path: "", message: `is larger than ${formatBytes(LARGEST_DEFINITION)}` }];
    throw new Refusal("invalid_pipeline", `The pipeline ${errors[0]?.message}. Check less in its schemas.`, { errors });
  }
  const errors: FieldError[] = [];
  const stages = new Map<string, Stage>();
  const names = definition.stages.map((stage) => stage.name);
  const add = (stage: StageDefinition, path: string, place: Pick<Stage, "next" | "onward" | "fork">): void => {
    errors.push(...denialErrors(stage, path, place.fork === undefined ? [...names, END] : []));
    if (stages.has(stage.name)) errors.push({ path: `${path}/name`, message: "is the name of an earlier stage" });
    stages.set(stage.name, { ...compileStage(stage, path, errors), ...place });
  };

  definition.stages.forEach((stage, index) => {
    const path = `/stages/${index}`;
    errors.push(...transitionErrors(stage, path, names));
    const following = names[index + 1] ?? END;
    const next = nextOf(stage, following);
    add(stage, path, { next, onward: next.includes(following) ? following : (next.at(-1) ?? END) });
    for (const [place, branch] of stage.parallel?.entries() ?? []) {
      add(branch, `${path}/parallel/${place}`, { next: [], onward: END, fork: stage.name });
    }
  });
  const checkStart = compileCheck(definition.input, "/input", errors);

  if (errors.length > 0) {
    throw new Refusal("invalid_pipeline", `The pipeline was not registered: ${listErrors(errors)}.`, { errors });
  }
  const reducers = new Map(Object.entries(definition.reducers ?? {}));
  return { name, version, definition, first: names[0] ?? END, stages, reducers, checkStart };
}

export function nextOf({ next }: StageDefinition, following: string): string[] {
  return next?.length === 0 ? [END] : [...new Set(next ?? [following])];
}

function transitionErrors(stage: StageDefinition, path: string, names: string[]): FieldError[] {
  const errors = (stage.next ?? []).flatMap((target, choice) => {
    const known = target === END || names.includes(target);
    return known ? [] : [{ path: `${path}/next/${choice}`, message: `names no stage: there is no "${target}"` }];
  });
  if (!stage.parallel) return errors;
  for (const field of ["output", "writes", "timeout_ms"] as const) {
    if (stage[field] !== undefined)
      errors.push({ path: `${path}/${field}`, message: "belongs on each of its branches" });
  }
  if (new Set(stage.next).size > 1) {
    errors.push({
      path: `${path}/next`,
      message: "cannot be a choice, as no one branch decides: add a stage that chooses",
    });
  }
  return errors;
}

function compileStage(stage: StageDefinition, path: string, errors: FieldError[]): Omit<Stage, "next" | "onward"> {
  return {
    name: stage.name,
    definition: stage,
    branches: stage.parallel?.map((branch) => branch.name) ?? [],
    gate: gateOf(stage, `${path}/hold`, errors),
    checkInput: compileCheck(stage.input, `${path}/input`, errors),
    checkOutput: compileCheck(stage.output, `${path}/output`, errors),
  };
}

function gateOf(stage: StageDefinition, path: string, errors: FieldError[]): Gate | undefined {
  const gate = typeof stage.hold === "string" ? { at: stage.hold } : stage.hold;
  if (!gate) return undefined;
  if (gate.reserved && gate.team === undefined) errors.push({ path: `${path}/reserved`, message: "needs a team" });
  if (gate.due_at !== undefined && gate.deadline_ms !== undefined)
    errors.push({ path: `${path}/due_at`, message: "cannot go with deadline_ms: give one of them" });
  if (gate.default && gate.deadline_ms === undefined) {
    errors.push({ path: `${path}/deadline_ms`, message: "is required with a default action" });
  }
  return tryCompileSchema(gate.when ?? true, `${path}/when`, errors) ? compileGate(gate, stage) : undefined;
}

function denialErrors({ hold }: StageDefinition, path: string, targets: string[]): FieldError[] {
  const target = typeof hold === "object" ? hold.on_deny : undefined;
  if (target === undefined || targets.includes(target)) return [];
  const message =
    targets.length === 0
      ? "cannot be on a branch, as no one branch decides where the run goes: put the gate on its fork"
      : `names no stage: there is no "${target}"`;
  return [{ path: `${path}/hold/on_deny`, message }];
}

function compileCheck(schema: JsonObject | boolean | undefined, path: string, errors: FieldError[]): Check {
  if (schema === undefined) return () => [];
  const validate = tryCompileSchema(schema, path, errors);
  return (value, entered) => validate?.(value, "/payload", entered) ?? [];
}

/** Compiles a user's schema, or adds to `errors` what is wrong with it. */
export function tryCompileSchema(schema: JsonObject | boolean, path: string, errors: FieldError[]): Validator | null {
  try {
    return compileSchema(schema);
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    errors.push({ path: path + (error.path ?? ""), message: `is not a usable schema: ${error.message}` });
    return null;
  }
}
