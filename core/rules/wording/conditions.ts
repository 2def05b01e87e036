import { entriesOf, listOf } from "../../contracts/schema-parts.ts";
import { jsonEqual } from "../../json/equal.ts";
import { getOwn, isJsonNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../../json/json.ts";

/** What the form can test, each with its words and the type that it asks of its field. */
export const COMPARISONS = {
  maximum: { type: "number", words: "is at most" },
  exclusiveMaximum: { type: "number", words: "is less than" },
  minimum: { type: "number", words: "is at least" },
  exclusiveMinimum: { type: "number", words: "is more than" },
  equals: { type: "number", words: "equals" },
  is: { type: "string", words: "is" },
  isNot: { type: "string", words: "is not" },
  oneOf: { type: "string", words: "is one of" },
  startsWith: { type: "string", words: "starts with" },
  contains: { type: "string", words: "contains" },
  yes: { type: "boolean", words: "is yes" },
  no: { type: "boolean", words: "is no" },
} as const;
export type Comparison = keyof typeof COMPARISONS;

export interface Condition {
  /** The keys that lead to its field. */
  keys: string[];
  comparison: Comparison;
  value: Json;
}

export const isUpperBound = (comparison: string): boolean => /^(m|exclusiveM)aximum$/.test(comparison);
export const isLowerBound = (comparison: string): boolean => /^(m|exclusiveM)inimum$/.test(comparison);

/** Keys joined by dots. A dot that is part of a key has a backslash before it. */
export function fieldOf(keys: string[]): string {
  return keys.map((key) => key.replace(/[\\.]/g, "\\$&")).join(".");
}

export function keysOf(field: string): string[] {
  return (field.trim().match(/(?:\\.|[^.])+/g) ?? []).map((key) => key.replace(/\\(.)/g, "$1"));
}

const SPECIAL = /[\\^$.*+?()[\]{}|]/g;

export function keywordsOf({ comparison, value }: Pick<Condition, "comparison" | "value">): JsonObject {
  if (isUpperBound(comparison) || isLowerBound(comparison)) return { [comparison]: value };
  if (comparison === "isNot") return { not: { const: value } };
  if (comparison === "oneOf") return { enum: value };
  if (comparison !== "startsWith" && comparison !== "contains") return { const: value };
  return { pattern: (comparison === "startsWith" ? "^" : "") + String(value).replace(SPECIAL, "\\$&") };
}

/** No two may use one keyword on the same field. */
export function whenOf(conditions: Condition[]): JsonObject | undefined {
  if (conditions.length === 0) return undefined;
  const root: JsonObject = {};
  for (const condition of conditions) {
    let schema = root;
    for (const key of condition.keys) {
      schema.properties ??= {};
      const properties = schema.properties as JsonObject;
      schema = (getOwn(properties, key) as JsonObject | undefined) ?? { type: "object" };
      setOwn(properties, key, schema);
    }
    Object.assign(schema, { type: COMPARISONS[condition.comparison].type }, keywordsOf(condition));
  }
  return root;
}

/** Undefined where the form cannot say exactly the same. */
export function conditionsOf(when: Json | undefined, keys: string[] = []): Condition[] | undefined {
  if (when === undefined) return [];
  if (!isJsonObject(when)) return undefined;
  const { type, ...tests } = when;
  const found = Object.entries(tests).flatMap(([keyword, value]): (Condition | undefined)[] => {
    if (keyword === "properties" && (type ?? "object") === "object" && Object.keys(tests).length === 1)
      return entriesOf(value).flatMap(([key, inner]) => conditionsOf(inner, [...keys, key]) ?? [undefined]);
    const test = testOf(keyword, value);
    const isNamed = keys.length > 0 && jsonEqual(keysOf(fieldOf(keys)), keys) && keys.every(fitsOnALine);
    // Any other keyword implies its type.
    const isTyped = test && (type ?? (keyword === "not" ? null : COMPARISONS[test.comparison].type));
    return [test && isNamed && isTyped === COMPARISONS[test.comparison].type ? { keys, ...test } : undefined];
  });
  return found.length > 0 && found.every((one) => one !== undefined) ? found : undefined;
}

/** Whether a text field gives it back as it is. */
export function fitsOnALine(value: Json | undefined): value is string {
  return typeof value === "string" && value !== "" && value === value.trim() && !/[\r\n]/.test(value);
}

/** What one keyword tests, if the form has a comparison for it. */
export function testOf(keyword: string, value: Json): Pick<Condition, "comparison" | "value"> | undefined {
  if (isUpperBound(keyword) || isLowerBound(keyword))
    return isJsonNumber(value) ? { comparison: keyword as Comparison, value } : undefined;
  if (keyword === "const" && typeof value === "boolean") return { comparison: value ? "yes" : "no", value };
  if (keyword === "const" && isJsonNumber(value)) return { comparison: "equals", value };
  if (keyword === "enum") return listOf(value).every(fitsOnALine) ? { comparison: "oneOf", value } : undefined;
  const literal = (typeof value === "string" ? value : "").replace(/^\^/, "").replace(/\\(.)/g, "$1");
  const candidates = [
    { comparison: "is", value },
    { comparison: "isNot", value: isJsonObject(value) ? (value.const ?? null) : null },
    { comparison: "startsWith", value: literal },
    { comparison: "contains", value: literal },
  ] as const;
  return candidates.find((test) => fitsOnALine(test.value) && jsonEqual(keywordsOf(test), { [keyword]: value }));
}
