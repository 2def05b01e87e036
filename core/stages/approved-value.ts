// How a value of any type travels to a person as a call's arguments, and back.

import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import type { Call } from "../protocol/reviews/call.ts";

const ID_KEY = /^id$|[_-]id$|[a-z]I[dD]$|^ID$/;

/** Arguments are an object, so any other value goes under `value`. */
export function callFor(name: string, value: Json, schema: Call["parameters"]): Call {
  const allow: Call["allow"] = ["approve", "edit", "skip"];
  if (isJsonObject(value)) return { name, arguments: value, parameters: schema, allow };
  return { name, arguments: { value }, parameters: underValue(schema ?? {}), allow };
}

/** Whether approved arguments stand for a value that is no object. `proposed` is what the stage would show now. */
export function isWrapped(approved: JsonObject, proposed: Json): boolean {
  return Object.keys(approved).join() === "value" && !(isJsonObject(proposed) && Object.hasOwn(proposed, "value"));
}

function underValue(schema: Json): JsonObject {
  const moved = withRootMoved(schema);
  const { $defs, ...value } = isJsonObject(moved) ? moved : { allOf: [moved] };
  const whole = { type: "object", properties: { value }, required: ["value"], additionalProperties: false };
  return $defs === undefined ? whole : { ...whole, $defs };
}

/** A schema that refers to itself must go on doing so from its new place. */
function withRootMoved(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withRootMoved);
  if (!isJsonObject(schema)) return schema;
  const moved = Object.entries(schema).map(([key, inner]) => {
    const isOwn = key === "$ref" && typeof inner === "string" && /^#($|\/(?!\$defs\/))/.test(inner);
    return [key, isOwn ? `#/properties/value${inner.slice(1)}` : withRootMoved(inner)];
  });
  return Object.fromEntries(moved);
}

/**
 * A title without the amount that it quotes, so that another amount finds the same answer. Only a value's one number
 * is taken for an amount: among several, one may be what tells the items of a loop apart.
 */
export function withoutAmount(title: string, value: Json): string {
  const [amount, ...others] = numbersIn(value, "");
  if (amount === undefined || others.length > 0) return title;
  const isAmount = (text: string): boolean => Number(text.replaceAll(",", "")) === Math.abs(amount);
  return title.replace(/(?<![\w#-])\d(?:[\d,]*\d)?(?:\.\d+)?/g, (text) => (isAmount(text) ? "{}" : text));
}

function numbersIn(value: Json, key: string): number[] {
  if (isJsonNumber(value)) return ID_KEY.test(key) ? [] : [Number(value)];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => numbersIn(inner, name));
}
