import { jsonEqual } from "../json/equal.ts";
import { isJsonNumber, isJsonObject, type Json } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import { toPlain } from "../json/plain.ts";
import { valueAt } from "../json/pointer.ts";
import { rebase } from "../json/rebase.ts";

/** AG-UI's client holds numbers as doubles. This gives those that it merely handed back the digits that they had. */
export function withDigitsOf<Value extends Json>(original: Json | undefined, returned: Value): Value {
  const rounded = toPlain(original ?? null) as Json;
  // A number that is given by itself is meant as it is written.
  const isUntouched = original === undefined || rounded === original || typeof returned !== "object";
  if (isUntouched) return returned;
  // One that was moved is known by its value, unless another rounds to the same.
  const byDouble = new Map<Json, Json>();
  mapNumbers(original, (number) => {
    const double = Number(number);
    const isLong = !jsonEqual(number, double) && jsonEqual(byDouble.get(double) ?? number, number);
    byDouble.set(double, isLong ? number : double);
    return number;
  });
  return mapNumbers(rebase(original, rounded, returned), (number) => byDouble.get(number) ?? number) as Value;
}

function mapNumbers(value: Json, map: (number: Json) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapNumbers(item, map));
  if (!isJsonObject(value)) return isJsonNumber(value) ? map(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapNumbers(item, map)]));
}

/** The same for a front end's patch that writes an object or a list back whole. */
export function patchWithDigitsOf(payload: Json, patch: Patch): Patch {
  return patch.map((operation) => {
    const inserts = operation.op === "add" && Array.isArray(valueAt(payload, operation.path.replace(/\/[^/]*$/, "")));
    if (!("value" in operation) || inserts) return operation;
    return { ...operation, value: withDigitsOf(valueAt(payload, operation.path), operation.value) };
  });
}
