import { z } from "zod";
import { diffJson } from "@/core/json/diff.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "@/core/json/json.ts";
import { applyPatch, type Patch } from "@/core/json/patch.ts";
import { rebase } from "@/core/json/rebase.ts";
import { JsonError, parseJson, stringifyJson } from "@/core/json/text.ts";
import { patch as patchSchema } from "@/core/protocol/common.ts";

const unsavedSchema = z.object({
  /** The head that the operator has seen, which the repair names as `expected_seq`. */
  seenSeq: z.int(),
  revertTo: z.int().nullable(),
  /** The JSON editor's text or the form's patch, and the checkpoint that it was made over. */
  edit: z.object({ baseSeq: z.int(), text: z.string().optional(), patch: patchSchema.optional() }).nullable(),
  note: z.string(),
});
export type UnsavedRepair = z.infer<typeof unsavedSchema>;

export function blankRepair(seenSeq: number): UnsavedRepair {
  return { seenSeq, revertTo: null, edit: null, note: "" };
}

export function readUnsaved(stored: string | null): UnsavedRepair | undefined {
  try {
    return unsavedSchema.parse(parseJson(stored ?? ""));
  } catch {
    return undefined;
  }
}

export type ParsedPayload = { payload: JsonObject; mistake?: undefined } | { payload?: undefined; mistake: string };

export function parsePayload(text: string): ParsedPayload {
  try {
    const payload = parseJson(text);
    return isJsonObject(payload) ? { payload } : { mistake: "The payload must be an object, in { and }." };
  } catch (error) {
    if (error instanceof JsonError) return { mistake: error.message };
    throw error;
  }
}

/** Makes the same edit to another checkpoint's payload. Where both changed a value, the edit wins. */
export function carryEdit(text: string, typedOver: JsonObject, target: JsonObject): string {
  const { payload } = parsePayload(text);
  return payload ? stringifyJson(rebase(target, typedOver, payload), 2) : text;
}

/** `carryEdit` for the form's patch. */
export function editedPayload(patch: Patch, madeOver: JsonObject, target: JsonObject): JsonObject {
  const edited = applyPatch(madeOver, patch);
  return (madeOver === target ? edited : rebase(target, madeOver, edited)) as JsonObject;
}

/** A patch can add a key only at the end, so keeping a new key where it was typed would rewrite all that follow. */
function inKeyOrderOf(base: Json | undefined, edited: Json): Json {
  if (base === edited) return edited;
  if (Array.isArray(base) && Array.isArray(edited) && base.length === edited.length) {
    return edited.map((item, index) => inKeyOrderOf(base[index], item));
  }
  if (!isJsonObject(base) || !isJsonObject(edited)) return edited;
  const ordered: JsonObject = {};
  for (const key of new Set([...Object.keys(base), ...Object.keys(edited)])) {
    const value = getOwn(edited, key);
    if (value !== undefined) setOwn(ordered, key, inKeyOrderOf(getOwn(base, key), value));
  }
  return ordered;
}

export function patchOf(base: JsonObject, edited: JsonObject): Patch | undefined {
  const patch = diffJson(base, inKeyOrderOf(base, edited));
  return patch.length > 0 ? patch : undefined;
}
