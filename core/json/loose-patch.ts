import { isJsonObject, type JsonObject } from "./json.ts";
import { applyPatch, type Patch, PatchError } from "./patch.ts";
import { isWithin } from "./pointer.ts";

/** For a payload that the patch was not written for, such as the one before a held step: what does not fit is left out. */
export function patchedLoosely(payload: JsonObject, patch: Patch): JsonObject {
  return patch.reduce((kept, operation) => {
    try {
      const patched = applyPatch(kept, [operation]);
      return isJsonObject(patched) ? patched : kept;
    } catch (error) {
      if (error instanceof PatchError) return kept;
      throw error;
    }
  }, payload);
}

export function movedPath(path: string, patch: Patch): string {
  return patch.reduce(
    (now, operation) =>
      operation.op === "move" && isWithin(now, operation.from)
        ? operation.path + now.slice(operation.from.length)
        : now,
    path,
  );
}
