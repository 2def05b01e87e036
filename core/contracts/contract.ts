import type { FieldError } from "../protocol/common.ts";
import { END, type PipelineDefinition, type StageDefinition } from "../protocol/pipeline.ts";
import { listErrors, Refusal } from "../refusal.ts";
import type { Json, JsonObject } from "../state/json.ts";
import type { Reducer } from "../state/reducers.ts";
import { compileSchema, SchemaError, type Validator } from "./validator.ts";

export type Check = (value: Json) => FieldError[];

export interface Stage {
  name: string;
  definition: StageDefinition;
  /** Where it may lead: stage names, or END. */
  next: string[];
  /** Where it leads when a person goes on without choosing. */
  onward: string;
  checkInput: Check;
  checkOutput: Check;
}

/** A pipeline version, compiled. */
export interface Contract {
  name: string;
  version: string;
  definition: PipelineDefinition;
  first: string;
  stages: ReadonlyMap<string, Stage>;
  reducers: ReadonlyMap<string, Reducer>;
  checkStart: Check;
}

export function compileContract(name: string, version: string, definition: PipelineDefinition): Contract {
  const errors: FieldError[] = [];
  const stages = new Map<string, Stage>();
  const names = definition.stages.map((stage) => stage.name);

  definition.stages.forEach((stage, index) => {
    const path = `/stages/${index}`;
    if (stages.has(stage.name)) errors.push({ path: `${path}/name`, message: "is the name of an earlier stage" });
    stage.next?.forEach((target, choice) => {
      if (target !== END && !names.includes(target)) {
        errors.push({ path: `${path}/next/${choice}`, message: `names no stage: there is no "${target}"` });
      }
    });
    const following = names[index + 1] ?? END;
    const next = stage.next?.length === 0 ? [END] : [...new Set(stage.next ?? [following])];
    stages.set(stage.name, {
      name: stage.name,
      definition: stage,
      next,
      onward: next.includes(following) ? following : (next.at(-1) ?? END),
      checkInput: compileCheck(stage.input, `${path}/input`, errors),
      checkOutput: compileCheck(stage.output, `${path}/output`, errors),
    });
  });
  const checkStart = compileCheck(definition.input, "/input", errors);

  if (errors.length > 0) {
    throw new Refusal("invalid_pipeline", `The pipeline was not registered: ${listErrors(errors)}.`, { errors });
  }
  const reducers = new Map(Object.entries(definition.reducers ?? {}));
  return { name, version, definition, first: names[0] ?? END, stages, reducers, checkStart };
}

function compileCheck(schema: JsonObject | boolean | undefined, path: string, errors: FieldError[]): Check {
  if (schema === undefined) return () => [];
  const validate = tryCompileSchema(schema, path, errors);
  return (value) => validate?.(value, "/payload") ?? [];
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
