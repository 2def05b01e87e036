import { isJsonNumber, type Json } from "./json.ts";

/** Cuts users' text to a length that suits an error message. */
export function shorten(text: string, length = 40): string {
  return text.length > length ? cutOff(text.slice(0, length)) : text;
}

const HALF_A_MASK = /\[(?:m|ma|mas|mask|maske|masked(?::[\da-f]*)?)?$/;

/** The start of a text, marked as such. Half a mask is dropped, since masking would take it for a secret of its own. */
export function cutOff(start: string): string {
  return `${start.toWellFormed().replace(HALF_A_MASK, "")}…`;
}

/** Any text as a name that the server takes for a step, an actor or an effect. */
export function asLabel(text: string, length = 190): string {
  const label = shorten(text, length)
    .toWellFormed()
    .replace(/\p{Cc}/gu, " ");
  return label.trim() === "" ? "agent" : label;
}

/** Names a value in a message: `the text "82"`, `the number 7`, `an array`. */
export function describeValue(value: Json | undefined): string {
  if (value === undefined) return "missing";
  if (value === null || typeof value === "boolean") return String(value);
  if (typeof value === "string") return `the text ${JSON.stringify(shorten(value))}`;
  if (isJsonNumber(value)) return `the number ${shorten(String(value))}`;
  return Array.isArray(value) ? "an array" : "an object";
}

/** JSON Schema's types, for people who are not programmers. */
export const TYPE_WORDS: Record<string, string> = {
  number: "a number",
  integer: "a whole number",
  string: "text",
  boolean: "yes or no",
  array: "a list",
  object: "a group of fields",
  null: "empty",
};
