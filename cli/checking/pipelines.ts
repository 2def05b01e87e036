import { existsSync } from "node:fs";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { asText, findKey } from "../../core/json/spelling.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { type PipelineDefinition, pipelineDefinition } from "../../core/protocol/pipeline.ts";
import { listErrors, Refusal } from "../../core/refusal.ts";
import { messageOf } from "../../sdk/errors.ts";
import { InputError } from "../files/input-error.ts";
import { importModule, isPipeline } from "../modules.ts";

export interface PipelineFile {
  name: string | undefined;
  version: string | undefined;
  definition: PipelineDefinition;
}

export function isModule(file: string): boolean {
  return /\.[cm]?[jt]s$/i.test(file);
}

export function isDefinition(record: Json): record is JsonObject {
  const isHandoff = (object: JsonObject): boolean =>
    ["session_id", "user_context", "step_log", "agent_metadata", "payload"].some((name) => findKey(object, name));
  const own = ["stages", "four_eyes", "sensitive", "reducers"];
  return isJsonObject(record) && own.some((field) => Object.hasOwn(record, field)) && !isHandoff(record);
}

/** The body of the PUT route, or its answer. */
export function readDefinition({ name, version, created_at: _at, ...body }: JsonObject): PipelineFile {
  try {
    return { name: asText(name), version: asText(version), definition: parseRequest(pipelineDefinition, body) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new InputError(`it is not a pipeline definition: ${listErrors(error.facts.errors ?? [])}`);
  }
}

/** Runs the module, and gives each SDK pipeline that it exports as a definition with its name and version. */
export async function loadModule(file: string): Promise<Json[]> {
  if (!existsSync(file)) throw new InputError("cannot be read: there is no such file");
  let definitions: Json[];
  try {
    const exports = await importModule(file);
    const values = [...Object.values(exports), ...Object.values(exports.default ?? {})];
    definitions = [...new Set(values)].filter(isPipeline).map(({ name, contract: { version, definition } }) => {
      return parseJson(stringifyJson({ name, version, ...definition }));
    });
  } catch (error) {
    throw new InputError(messageOf(error));
  }
  if (definitions.length === 0) throw new InputError("the module exports no pipeline");
  return definitions;
}
