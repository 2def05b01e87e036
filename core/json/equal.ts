import { type ExactNumber, isJsonNumber, isJsonObject, type Json } from "./json.ts";
import { canonicalNumber, compareNumbers } from "./number.ts";
import { hasToJson, parseJson, stringifyJson } from "./text.ts";

/** Equality as RFC 6902 has it: key order is ignored and numbers compare by exact decimal value. */
export function jsonEqual(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || same(a, b, false);
}

/** Whether both write the same text: key order and the spelling of numbers count. */
export function jsonIdentical(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || same(a, b, true);
}

function same(first: Json | undefined, second: Json | undefined, asText: boolean): boolean {
  if (typeof first !== "object" && typeof second !== "object") return false;
  const pending = [first, second];
  while (pending.length > 0) {
    const b = pending.pop();
    const a = pending.pop();
    if (Array.isArray(a)) {
      if (!Array.isArray(b) || a.length !== b.length) return false;
      for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) pending.push(a[index], b[index]);
    } else if (isJsonObject(a)) {
      if (!isJsonObject(b)) return false;
      const keys = Object.keys(a);
      const otherKeys = Object.keys(b);
      if (keys.length !== otherKeys.length) return false;
      for (let index = 0; index < keys.length; index++) {
        const key = keys[index] as string;
        if (key !== otherKeys[index] && (asText || !Object.hasOwn(b, key))) return false;
        if (a[key] !== b[key]) pending.push(a[key], b[key]);
      }
    } else if (!isJsonNumber(a) || !isJsonNumber(b) || !sameNumber(a, b, asText)) {
      return false;
    }
  }
  return true;
}

function sameNumber(a: number | ExactNumber, b: number | ExactNumber, asText: boolean): boolean {
  return asText ? String(a) === String(b) : compareNumbers(a, b) === 0;
}

/** Text for fingerprints, with sorted keys and one spelling for each number: the same exactly for equal values. */
export function canonicalJson(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (isJsonNumber(value)) return canonicalNumber(value);
  if (typeof value === "bigint" || hasToJson(value)) return canonicalJson(parseJson(stringifyJson(value)));
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(fields[key])}`)
    .join(",")}}`;
}

/** How many items at the start, and then at the end, are identical in both arrays. */
export function sharedEnds(a: readonly Json[], b: readonly Json[]): { prefix: number; suffix: number } {
  const shorter = Math.min(a.length, b.length);
  let prefix = 0;
  while (prefix < shorter && jsonIdentical(a[prefix], b[prefix])) prefix++;
  let suffix = 0;
  while (prefix + suffix < shorter && jsonIdentical(a.at(-1 - suffix), b.at(-1 - suffix))) suffix++;
  return { prefix, suffix };
}
