import { z } from "zod";
import { diffJson, rebase } from "@/core/state/diff.ts";
import { isJsonObject, type JsonObject } from "@/core/state/json.ts";
import type { Patch } from "@/core/state/patch.ts";
import { JsonError, parseJson, stringifyJson } from "@/core/state/text.ts";

const draftSchema = z.object({
  /** The head that the operator has seen, which the repair names as `expected_seq`. */
  seenSeq: z.int(),
  revertTo: z.int().nullable(),
  /** What was typed, and the checkpoint that it was typed over. */
  edit: z.object({ baseSeq: z.int(), text: z.string() }).nullable(),
  note: z.string(),
});
export type RepairDraft = z.infer<typeof draftSchema>;

export function blankDraft(seenSeq: number): RepairDraft {
  return { seenSeq, revertTo: null, edit: null, note: "" };
}

export function readDraft(stored: string | null): RepairDraft | undefined {
  try {
    return draftSchema.parse(parseJson(stored ?? ""));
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

export function patchOf(base: JsonObject, edited: JsonObject): Patch | undefined {
  const patch = diffJson(base, edited);
  return patch.length > 0 ? patch : undefined;
}
