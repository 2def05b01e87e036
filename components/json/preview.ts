import { countOf } from "@/components/ui/words.ts";
import { shorten } from "@/core/json/describe.ts";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import { untyped } from "@/core/json/typed.ts";

const PREVIEW_LENGTH = 160;
const SHORT_TEXT = 60;

export const VALUE_TYPES = ["string", "number", "boolean", "object", "array", "null"] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

export function typeOf(value: Json): ValueType {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  if (isJsonObject(value)) return "object";
  return typeof value === "string" ? "string" : typeof value === "boolean" ? "boolean" : "number";
}

/** How many items or fields it has. */
export function sizeOf(typed: Json | undefined): number {
  const value = untyped(typed);
  return Array.isArray(value) ? value.length : isJsonObject(value) ? Object.keys(value).length : 0;
}

export function sizeInWords(value: Json): string {
  return countOf(sizeOf(value), Array.isArray(value) ? "item" : "field");
}

export function isLongText(value: Json | undefined): value is string {
  return typeof value === "string" && (value.length > SHORT_TEXT || value.includes("\n"));
}

/** One line for a value of any size. Text is quoted, so that `"2"` and `2` look different. */
export function previewOf(typed: Json): string {
  const value = untyped(typed);
  if (Array.isArray(value)) return value.length === 0 ? "[]" : `[${countOf(value.length, "item")}]`;
  if (typeof value === "string") return JSON.stringify(shorten(value, PREVIEW_LENGTH));
  if (!isJsonObject(value)) return String(value);
  const keys = Object.keys(value);
  if (keys.length === 0) return "{}";
  const named = keys.slice(0, 4).map((key) => shorten(key, 24));
  return `{${named.join(", ")}${keys.length > named.length ? `, +${keys.length - named.length}` : ""}}`;
}
