import type { Contract, Stage } from "../contracts/contract.ts";
import { keysNamed } from "../contracts/schema-parts.ts";
import { jsonIdentical } from "../json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { applyPatch } from "../json/patch.ts";
import { childPointer, isWithin } from "../json/pointer.ts";
import { ReducerError, reduce } from "../json/reducers.ts";
import type { FieldError } from "../protocol/common.ts";
import { outputPatch } from "./payload.ts";

// An output that waits for a person, as a proposal or as a branch's result, is shown and edited as the payload that it
// would make. These go from one to the other.

/** The payload with an output in it, less the values that their reducers cannot take. Those are added to `errors`. */
export function withOutput(
  payload: JsonObject,
  output: JsonObject,
  contract: Pick<Contract, "reducers"> | null,
  errors: FieldError[] = [],
): JsonObject {
  return { ...(applyPatch(payload, outputPatch(payload, output, contract, errors)) as JsonObject) };
}

function tryReduce(contract: Contract | null, key: string, current: Json | undefined, value: Json): Json | undefined {
  try {
    return reduce(contract?.reducers.get(key) ?? "replace", current, value);
  } catch (error) {
    if (error instanceof ReducerError) return undefined;
    throw error;
  }
}

/** What an output must give a key to take it from `current` to `wanted`. Undefined where its reducer allows nothing. */
export function outputFor(
  contract: Contract | null,
  key: string,
  current: Json | undefined,
  wanted: Json,
): Json | undefined {
  const reducer = contract?.reducers.get(key);
  const tail = reducer === "append" && Array.isArray(current) && Array.isArray(wanted) && wanted.slice(current.length);
  const difference = reducer === "sum" && Number((Number(wanted) - Number(current ?? 0)).toPrecision(15));
  const value = tail || (difference !== false && Number.isFinite(difference) ? difference : wanted);
  return jsonIdentical(tryReduce(contract, key, current, value), wanted) ? value : undefined;
}

/** Splits an edited view into the output that now waits, and the payload that the rest of the edit leaves. */
export function splitEdit(
  contract: Contract | null,
  { payload, output }: { payload: JsonObject; output: JsonObject },
  edited: JsonObject,
): { payload: JsonObject; output: JsonObject } {
  const view = withOutput(payload, output, contract);
  const split = { payload: { ...edited }, output: {} as JsonObject };
  for (const [key, sent] of Object.entries(output)) {
    const [current, wanted] = [getOwn(payload, key), getOwn(edited, key)];
    const isUntouched = jsonIdentical(wanted, getOwn(view, key));
    const value = isUntouched ? sent : wanted === undefined ? undefined : outputFor(contract, key, current, wanted);
    if (value === undefined) continue;
    // One item that was appended by itself is still one item.
    const isOneItem = contract?.reducers.get(key) === "append" && !Array.isArray(sent) && Array.isArray(value);
    setOwn(split.output, key, isOneItem && value.length === 1 && !Array.isArray(value[0]) ? (value[0] as Json) : value);
    if (current === undefined) delete split.payload[key];
    else setOwn(split.payload, key, current);
  }
  return split;
}

/** How a payload falls short of standing in for a stage's output. A reducer may give a key another type there. */
export function outputFaults(
  stage: Stage,
  { reducers }: Contract,
  payload: JsonObject,
  entered?: ReadonlySet<string>,
): FieldError[] {
  const named = keysNamed(stage.definition.output);
  const own = Object.fromEntries(Object.entries(payload).filter(([key]) => named.has(key)));
  const reduced = Object.keys(own).filter((key) => (reducers.get(key) ?? "replace") !== "replace");
  const isReduced = (path: string): boolean => reduced.some((key) => isWithin(path, childPointer("/payload", key)));
  return stage.checkOutput(own, entered).filter(({ path }) => !isReduced(path));
}

/** An output is one part of the payload, and a reducer may give its keys another type there. */
export function asPartOfPayload(output: Json | undefined, { reducers }: Contract): Json | undefined {
  if (!isJsonObject(output)) return undefined;
  const { additionalProperties: _others, properties, ...rest } = output;
  const declared = Object.entries(isJsonObject(properties) ? properties : {});
  return { ...rest, properties: Object.fromEntries(declared.filter(([key]) => reducers.get(key) !== "append")) };
}
