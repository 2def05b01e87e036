import { typeOf, VALUE_TYPES, type ValueType } from "@/components/json/preview.ts";
import { isJsonNumber, type Json, type JsonObject, setOwn } from "@/core/json/json.ts";
import { numberFromText } from "@/core/json/number.ts";
import { JsonError, parseJson, stringifyJson } from "@/core/json/text.ts";
import { type Shape, shapeOf } from "./shape.ts";

export type Control = ValueType | "choice" | "long" | "json";
export type Reading = { value: Json | undefined } | { mistake: string };

/** The controls that suit a shape, the likeliest first. */
export function controlsFor({ types, options }: Shape): Control[] {
  if (options) return ["choice", "json"];
  const allowed = VALUE_TYPES.filter((type) => !types || types.includes(type));
  return [...allowed.flatMap((type): Control[] => (type === "string" ? [type, "long"] : [type])), "json"];
}

export function controlFor(shape: Shape, value: Json | undefined): Control {
  if (shape.options) return "choice";
  const controls = controlsFor(shape);
  // A browser's text fields rewrite carriage returns.
  if (typeof value === "string" && value.includes("\r") && controls.includes("string")) return "json";
  if (value !== undefined && controls.includes(typeOf(value))) return typeOf(value);
  if (shape.opaque) return "json";
  if (!shape.types && shape.declared.length + shape.required.length > 0) return "object";
  return controls[0] ?? "json";
}

export function readNumber(text: string): Reading {
  const trimmed = text.trim();
  if (/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(trimmed)) return { value: numberFromText(trimmed) };
  return { mistake: "must be a number, such as 42 or 0.5" };
}

export function readJson(text: string): Reading {
  try {
    return { value: parseJson(text) };
  } catch (error) {
    if (error instanceof JsonError) return { mistake: `is not JSON: ${error.message}` };
    throw error;
  }
}

/** The same content as another type, where nothing is lost on the way. */
export function convert(value: Json | undefined, to: Control): Json | undefined {
  if (value === undefined || value === null) return undefined;
  if (to === "array") return Array.isArray(value) ? value : [value];
  if (to === "string" || to === "long")
    return typeof value !== "object" || isJsonNumber(value) ? String(value) : undefined;
  if (typeof value !== "string") return typeOf(value) === to ? value : undefined;
  const read = readJson(value);
  return "value" in read && read.value !== undefined && typeOf(read.value) === to ? read.value : undefined;
}

export function blankFor(control: Control, { options }: Shape): Json {
  const blanks = { string: "", long: "", number: 0, boolean: false, object: {}, array: [], null: null, json: null };
  return control === "choice" ? (options?.[0] ?? null) : blanks[control];
}

/** Schemas can refer to themselves. */
const DEEPEST_START = 8;

/** What an empty form starts from: the schema's defaults, in the groups that must be there. */
export function startingValue(shape: Shape, depth = 0): Json | undefined {
  if (shape.default !== undefined) return shape.default;
  const control = controlFor(shape, undefined);
  if (control === "array") return [];
  if (control !== "object" || depth > DEEPEST_START) return undefined;
  const value: JsonObject = {};
  for (const key of shape.declared) {
    const inner = shapeOf(shape.child(key));
    const start = shape.required.includes(key) ? startingValue(inner, depth + 1) : inner.default;
    if (start !== undefined) setOwn(value, key, start);
  }
  return value;
}

export function optionLabel(option: Json): string {
  if (typeof option === "boolean") return option ? "Yes" : "No";
  return typeof option === "string" && option.trim() !== "" ? option : stringifyJson(option);
}

/** A copy that shares every other value. Undefined removes the key. */
export function withKey(object: JsonObject, key: string, value: Json | undefined): JsonObject {
  const copy = { ...object };
  if (value === undefined) delete copy[key];
  else setOwn(copy, key, value);
  return copy;
}
