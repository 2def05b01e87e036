import { getOwn, isJsonNumber, type Json, type JsonObject } from "./json.ts";

// Other programs' records spell one field in many ways.

function bare(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The key that stands for `name`: itself, or another spelling such as `sessionId` for `session_id`. */
export function findKey(object: JsonObject, name: string): string | undefined {
  if (Object.hasOwn(object, name)) return name;
  // Most keys differ in their first letter, which is far cheaper to see.
  const first = name.charCodeAt(0) | 0x20;
  return Object.keys(object).find((key) => {
    const letter = key.charCodeAt(0) | 0x20;
    const bothLetters = letter >= 0x61 && letter <= 0x7a && first >= 0x61 && first <= 0x7a;
    return (letter === first || !bothLetters) && bare(key) === bare(name);
  });
}

/** The value under the first of these names that has one. Null counts as none. */
export function readField(object: JsonObject, ...names: string[]): Json | undefined {
  for (const name of names) {
    const key = findKey(object, name);
    const value = key === undefined ? undefined : getOwn(object, key);
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

/** An id or name as text, since files often hold them as numbers. */
export function asText(value: Json | undefined): string | undefined {
  if (isJsonNumber(value)) return String(value);
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

/** A word of a fixed vocabulary, such as a status, whatever its case. */
export function asWord(value: Json | undefined): string {
  return typeof value === "string" ? value.trim().toLowerCase() : "";
}
