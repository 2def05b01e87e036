import type { Json } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import { toPlain } from "../json/plain.ts";
import { valueAt } from "../json/pointer.ts";
import { rebase } from "../json/rebase.ts";

/** AG-UI's client holds numbers as doubles. This gives those that it merely handed back the digits that they had. */
export function withDigitsOf<Value extends Json>(original: Json | undefined, returned: Value): Value {
  const rounded = toPlain(original ?? null) as Json;
  // A number that is given by itself is meant as it is written.
  const isUntouched = original === undefined || rounded === original || typeof returned !== "object";
  return isUntouched ? returned : (rebase(original, rounded, returned) as Value);
}

/** The same for a front end's patch that writes an object or a list back whole. */
export function patchWithDigitsOf(payload: Json, patch: Patch): Patch {
  return patch.map((operation) => {
    const inserts = operation.op === "add" && Array.isArray(valueAt(payload, operation.path.replace(/\/[^/]*$/, "")));
    if (!("value" in operation) || inserts) return operation;
    return { ...operation, value: withDigitsOf(valueAt(payload, operation.path), operation.value) };
  });
}
