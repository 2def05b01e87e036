import type { Contract } from "../../contracts/contract.ts";
import { shorten } from "../../json/describe.ts";
import { isJsonObject, type Json, type JsonObject, setOwn } from "../../json/json.ts";
import { applyPatch, type PatchOperation } from "../../json/patch.ts";
import { formatPointer, parsePointer, valueAt } from "../../json/pointer.ts";
import { stringifyJson } from "../../json/text.ts";
import type { FieldError } from "../../protocol/common.ts";
import { dueStages, type SessionState } from "../state.ts";
import type { FieldChange } from "./field-history.ts";
import { type PastValue, putBack } from "./restore.ts";

const QUOTED = 80;

/** What a rule may ask of a session's fields. `state` is the rule's own, which may be ahead of what is stored. */
export interface FieldFacts {
  /** What `restore` sets a path to: its latest value other than the present one, and a good one where it has had one. */
  valueToRestore(state: SessionState, contract: Contract | null, path: string): PastValue | undefined;
  /** Those of the paths that an agent has changed, on the line of history that leads to `state`. */
  writtenByAgents(state: SessionState, paths: string[]): string[];
}

/** Sets a path, making the objects on the way to it where they are gone. A value from history takes `putBack`. */
export function setValue(payload: JsonObject, path: string, value: Json): PatchOperation {
  const tokens = parsePointer(path);
  if (valueAt(payload, tokens) !== undefined) return { op: "replace", path, value };
  const parent = tokens.slice(0, -1);
  if (valueAt(payload, parent) != null) return { op: "add", path, value };
  return setValue(payload, formatPointer(parent), { [tokens.at(-1) ?? ""]: value });
}

export function inputErrors(state: SessionState, contract: Contract | null, payload: Json): FieldError[] {
  return dueStages(state).flatMap((stage) => contract?.stages.get(stage)?.checkInput(payload) ?? []);
}

/** Whether a value can be put back at `path`, and the stages that are due would then find no fault there. */
export function accepts(state: SessionState, contract: Contract | null, path: string, past: PastValue): boolean {
  const operation = putBack(state.payload, path, past);
  if ("blockedBy" in operation) return false;
  const errors = inputErrors(state, contract, applyPatch(state.payload, [operation]));
  return !errors.some((error) => `${error.path}/`.startsWith(`/payload${path}/`));
}

/** Who left a field as it is: `enrich removed it at step 2; it was "Initech".` */
export function explainField(last: FieldChange | undefined): string {
  if (!last) return "No step has written it.";
  const { actor, before, after } = last;
  const when = last.step_index === undefined ? `at checkpoint ${last.seq}` : `at step ${last.step_index}`;
  if (last.kind === "start") return `The session began with ${quote(after)}.`;
  if (after === undefined) return `${actor} removed it ${when}; it was ${quote(before)}.`;
  if (before === undefined) return `${actor} set it to ${quote(after)} ${when}.`;
  return `${actor} changed it to ${quote(after)} ${when}; it was ${quote(before)}.`;
}

function quote(value: Json | undefined): string {
  if (typeof value === "string") return JSON.stringify(shorten(value, QUOTED));
  return shorten(stringifyJson(opening(value ?? null, { left: QUOTED + 1 })), QUOTED);
}

/** The first few values inside a value. Each takes a character or more, so its text begins as the whole one's does. */
function opening(value: Json, values: { left: number }): Json {
  values.left -= 1;
  if (typeof value === "string") return value.slice(0, QUOTED + 1);
  if (Array.isArray(value))
    return value.slice(0, QUOTED).flatMap((item) => (values.left > 0 ? [opening(item, values)] : []));
  if (!isJsonObject(value)) return value;
  const fields: JsonObject = {};
  for (const key of Object.keys(value).slice(0, QUOTED)) {
    if (values.left > 0) setOwn(fields, key, opening(value[key] ?? null, values));
  }
  return fields;
}
