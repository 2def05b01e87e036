import type { Contract } from "../contracts/contract.ts";
import { diffJson } from "../json/diff.ts";
import { jsonIdentical } from "../json/equal.ts";
import { getOwn, isJsonObject, type JsonObject } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import { applyPatch, type Patch, PatchError } from "../json/patch.ts";
import { childPointer, parsePointer } from "../json/pointer.ts";
import { ReducerError, reduce } from "../json/reducers.ts";
import { formatBytes, type Limits } from "../limits.ts";
import type { FieldError } from "../protocol/common.ts";
import { Refusal } from "../refusal.ts";

// An upper bound on each payload's size, carried from one to the next, so that a step is checked against
// the limit by measuring its change alone.
const sizeBounds = new WeakMap<JsonObject, number>();

/** Applies a patch within the limits, or refuses it. */
export function patchPayload(payload: JsonObject, patch: Patch, limits: Limits): JsonObject {
  const bound = (sizeBounds.get(payload) ?? measure(payload).bytes) + mostGrowth(patch, limits);
  const fits = bound <= limits.payloadBytes;
  try {
    const patched = applyPatch(payload, patch, fits ? {} : { maxBytes: limits.payloadBytes, maxDepth: limits.depth });
    if (!isJsonObject(patched)) throw new PatchError("The payload must stay an object", patch.length - 1, "");
    if (fits) sizeBounds.set(patched, bound);
    return patched;
  } catch (error) {
    if (!(error instanceof PatchError)) throw error;
    if (error.limit === "bytes") throw payloadTooLarge(limits);
    const errors = [{ path: `/payload${error.path}`, message: error.message }];
    throw new Refusal(error.limit ? "too_deep" : "patch_failed", `${error.message}. Nothing was changed.`, { errors });
  }
}

export function payloadTooLarge(limits: Limits): Refusal {
  const detail = `The payload would be larger than ${formatBytes(limits.payloadBytes)}. Keep bulky values elsewhere and store a reference, or raise HOLDSHORT_MAX_PAYLOAD_MB.`;
  return new Refusal("payload_too_large", detail);
}

/** Infinity where only applying the patch can tell. */
function mostGrowth(patch: Patch, limits: Limits): number {
  let bytes = 0;
  for (const operation of patch) {
    if (operation.op === "copy" || operation.op === "move") return Number.POSITIVE_INFINITY;
    if (operation.op === "remove" || operation.op === "test") continue;
    const size = measure(operation.value);
    if (operation.path.split("/").length - 1 + size.depth > limits.depth) return Number.POSITIVE_INFINITY;
    bytes += size.bytes + measure(operation.path).bytes + 2;
  }
  return bytes;
}

/** The change that an output makes through its reducers. A value that a reducer cannot take is added to `errors`. */
export function outputPatch(
  payload: JsonObject,
  output: JsonObject,
  contract: Pick<Contract, "reducers"> | null,
  errors: FieldError[],
): Patch {
  return Object.entries(output).flatMap(([key, incoming]): Patch => {
    const path = childPointer("", key);
    const current = getOwn(payload, key);
    const reducer = contract?.reducers.get(key) ?? "replace";
    if (reducer === "append" && Array.isArray(current)) {
      return (Array.isArray(incoming) ? incoming : [incoming]).map((value) => ({
        op: "add",
        path: `${path}/-`,
        value,
      }));
    }
    try {
      const value = reduce(reducer, current, incoming);
      return current === undefined ? [{ op: "add", path, value }] : diffJson(current, value, path);
    } catch (error) {
      if (!(error instanceof ReducerError)) throw error;
      errors.push({ path: `/payload${path}`, message: `does not fit its reducer: ${error.message}` });
      return [];
    }
  });
}

/** The top-level keys that a patch writes to, or null if it replaces the whole payload. */
export function keysWritten(patch: Patch): Set<string> | null {
  const keys = new Set<string>();
  for (const operation of patch) {
    if (operation.op === "test") continue;
    for (const pointer of operation.op === "move" ? [operation.from, operation.path] : [operation.path]) {
      const [key] = parsePointer(pointer);
      if (key === undefined) return null;
      keys.add(key);
    }
  }
  return keys;
}

export function keysChanged(before: JsonObject, after: JsonObject, patch: Patch): string[] {
  const keys = keysWritten(patch) ?? new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].filter((key) => !jsonIdentical(getOwn(before, key), getOwn(after, key)));
}
