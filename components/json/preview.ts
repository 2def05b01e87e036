import { countOf } from "@/components/ui/words.ts";
import { shorten } from "@/core/json/describe.ts";
import { isJsonNumber, isJsonObject, type Json } from "@/core/json/json.ts";

export type ValueKind = "object" | "array" | "string" | "number" | "literal";

const PREVIEW_LENGTH = 160;
const SHORT_TEXT = 60;

export function kindOf(value: Json): ValueKind {
  if (Array.isArray(value)) return "array";
  if (isJsonObject(value)) return "object";
  if (typeof value === "string") return "string";
  return isJsonNumber(value) ? "number" : "literal";
}

export function isLongText(value: Json | undefined): value is string {
  return typeof value === "string" && (value.length > SHORT_TEXT || value.includes("\n"));
}

/** One line for a value of any size. Text is quoted, so that `"2"` and `2` look different. */
export function previewOf(value: Json): string {
  if (Array.isArray(value)) return value.length === 0 ? "[]" : `[${countOf(value.length, "item")}]`;
  if (typeof value === "string") return JSON.stringify(shorten(value, PREVIEW_LENGTH));
  if (!isJsonObject(value)) return String(value);
  const keys = Object.keys(value);
  if (keys.length === 0) return "{}";
  const named = keys.slice(0, 4).map((key) => shorten(key, 24));
  return `{${named.join(", ")}${keys.length > named.length ? `, +${keys.length - named.length}` : ""}}`;
}
