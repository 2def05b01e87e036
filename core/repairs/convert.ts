import { describeValue } from "../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json } from "../json/json.ts";
import type { PatchOperation } from "../json/patch.ts";
import { valueAt } from "../json/pointer.ts";
import { JsonError, parseJson } from "../json/text.ts";
import type { Conversion } from "../protocol/reviews/repair.ts";
import { listErrors, Refusal } from "../refusal.ts";

/** Only conversions that lose nothing and guess nothing: "1,200" and "yes" have none. */
export function converted(value: Json, to: Conversion["to"]): Json | undefined {
  if (to === "string")
    return typeof value === "string" || typeof value === "boolean" || isJsonNumber(value) ? String(value) : undefined;
  const read = typeof value === "string" ? readJson(to === "boolean" ? value.toLowerCase() : value) : value;
  if (to === "number") return isJsonNumber(read) ? read : undefined;
  if (to === "boolean") return typeof read === "boolean" ? read : undefined;
  if (to === "object") return isJsonObject(read) ? read : undefined;
  if (Array.isArray(read)) return read;
  return value === null ? undefined : [value];
}

// Models often wrap JSON in a Markdown fence.
function readJson(text: string): Json | undefined {
  const trimmed = text.trim();
  const fenced = trimmed.startsWith("```") && trimmed.endsWith("```");
  try {
    return parseJson(fenced ? trimmed.slice(3, -3).replace(/^json/, "") : trimmed);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

export function conversionOperation(root: Json, { path, to }: Conversion): PatchOperation {
  const found = valueAt(root, path);
  const value = found === undefined ? undefined : converted(found, to);
  if (value !== undefined) return { op: "replace", path, value };
  const errors = [
    { path: `/payload${path}`, message: `is ${describeValue(found)}, which cannot be converted to ${to}` },
  ];
  throw new Refusal("patch_failed", `${listErrors(errors)}. Nothing was changed.`, { errors });
}
