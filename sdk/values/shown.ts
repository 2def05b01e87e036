// People see and edit a JSON copy of a live value, and what they change gets its types back.
// This runs inside Temporal's sandbox too, where `instanceof` fails and there is no base64.

import { jsonEqual, jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, isExactNumber, isJsonNumber, isJsonObject, type Json } from "../../core/json/json.ts";
import { isPlain, lostInJson, typeName } from "../../core/json/loss.ts";
import { toBigInt } from "../../core/json/number.ts";
import { toNative } from "../../core/json/plain.ts";
import { childPointer } from "../../core/json/pointer.ts";
import { hasToJson, parseJson, stringifyJson, stringifyWithoutLoss } from "../../core/json/text.ts";
import { MASKS } from "../../core/masking/patterns.ts";

const BYTES = "hex:";
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
/** Leaves room under the server's limit for the slot and the request around a value. */
const DEEPEST = 150;

/** An object that is nothing more than its fields. */
export function hasFields(value: unknown): value is Record<string, unknown> {
  return typeName(value) === "Object" && !hasToJson(value) && !lostInJson(value);
}

export function itemsOf(value: unknown): unknown[] | undefined {
  return ["Array", "Set", "Map"].includes(typeName(value)) ? [...(value as Iterable<unknown>)] : undefined;
}

function like(original: unknown, items: unknown[]): unknown {
  if (typeName(original) === "Set") return new Set(items);
  return typeName(original) === "Map" ? new Map(items as [unknown, unknown][]) : items;
}

/** A step runs later than it is called, and by then the workflow may have changed what it passed. */
export function snapshot<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (copies.has(value)) return copies.get(value) as Value;
  // Where it contains itself, the inner one stays as it is.
  copies.set(value, value);
  const copy = (inner: unknown): unknown => snapshot(inner, copies);
  const items = itemsOf(value);
  let made: unknown = value;
  if (items) made = like(value, items.map(copy));
  else if (typeName(value) === "Date") made = new Date(Number(value));
  else if (typeName(value) === "Uint8Array") made = Uint8Array.prototype.slice.call(value);
  else if (isPlain(value)) made = withFields(value, Object.entries(value as object), copy);
  copies.set(value, made);
  return made as Value;
}

function withFields<Field>(model: unknown, fields: [string, Field][], make: (field: Field, key: string) => unknown) {
  const made = Object.fromEntries(fields.map(([key, field]) => [key, make(field, key)]));
  return Object.setPrototypeOf(made, Object.getPrototypeOf(model)) as unknown;
}

/**
 * As JSON has it, but bytes are hexadecimal and a Set is a list. By default it never fails, and the copy suits any JSON
 * parser: a bigint is its digits in a text, and a Map is a list of pairs. An `exact` copy has a bigint as a number, and
 * throws, with the path, on whatever else JSON would lose.
 */
export function shown(value: unknown, exact = false): Json {
  function copy(part: unknown, above: unknown[]): unknown {
    if (typeof part !== "object" || part === null) return exact ? part : shownLeaf(part);
    if (above.includes(part) || above.length > DEEPEST) {
      if (exact) throw new TypeError(`The arguments nest more than ${DEEPEST} levels deep, or contain themselves`);
      return above.includes(part) ? "[itself]" : "[nested too deeply]";
    }
    const within = [...above, part];
    try {
      if (typeName(part) === "Uint8Array") return BYTES + Array.from(part as Uint8Array, (byte) => HEX[byte]).join("");
      if (exact && !hasFields(part) && !["Array", "Set"].includes(typeName(part))) return part;
      if (hasToJson(part)) return copy(part.toJSON(), within);
      const items = itemsOf(part);
      if (items) return items.map((item) => copy(item, within));
      const fields = Object.entries(part).filter(([, field]) => field !== undefined);
      if (fields.length === 0 && !exact && !isPlain(part)) return String(part);
      return Object.fromEntries(fields.map(([key, field]) => [key, copy(field, within)]));
    } catch (error) {
      if (exact) throw error;
      return "[cannot be shown]";
    }
  }
  return exact ? parseJson(stringifyWithoutLoss(copy(value, []))) : (copy(value, []) as Json);
}

function shownLeaf(value: unknown): Json {
  if (value === undefined || value === null) return null;
  if (typeof value === "boolean" || Number.isFinite(value)) return value === 0 ? 0 : (value as Json);
  return typeof value === "function" ? "[a function]" : String(value);
}

/**
 * The value that an edited copy stands for. Each part that was left alone is the original, and the rest keep their
 * types. It throws, with the path, where a type cannot hold the edit.
 */
export function restored(whole: unknown, editedWhole: Json, exact = false, root = ""): unknown {
  function restore(original: unknown, copy: Json | undefined, edited: Json, path: string): unknown {
    if (jsonIdentical(copy, edited)) return original;
    if (edited === null) return null;
    const refuse = (fault: string): never => {
      throw new TypeError(`${path || "the argument"} ${fault}`);
    };
    const type = typeName(original);
    if (type === "BigInt") return wholeNumberIn(edited) ?? refuse("must be a whole number");
    if (type === "Date") return dateIn(edited) ?? refuse("must be a date");
    if (type === "Uint8Array") {
      const bytes = bytesIn(edited) ?? refuse(`must be bytes, as in ${BYTES}00ff`);
      return ((original as Uint8Array).constructor as Uint8ArrayConstructor).from(bytes);
    }
    if (isJsonNumber(edited) && isExactNumber(original)) return edited;
    if (isJsonNumber(edited) && type === "Number") {
      const nearest = Number(edited);
      const isKept = jsonEqual(edited, nearest) || jsonEqual(edited, copy);
      return isKept ? nearest : refuse(`would be rounded from ${edited} to ${nearest}`);
    }
    const items = itemsOf(original);
    if (items && Array.isArray(copy) && Array.isArray(edited)) {
      if (type === "Map" && !edited.every((pair) => Array.isArray(pair) && pair.length === 2))
        refuse("must be a list of pairs");
      // An item that only moved is still the same item.
      const places = new Map(copy.map((item, place) => [stringifyJson(item), place]));
      const list = edited.map((item, place) => {
        const moved = jsonIdentical(copy[place], item) ? place : places.get(stringifyJson(item));
        const source = moved ?? Math.min(place, items.length - 1);
        return restore(items[source], copy[source], item, `${path}/${place}`);
      });
      return like(original, list);
    }
    if (hasFields(original) && isJsonObject(copy) && isJsonObject(edited)) {
      return withFields(original, Object.entries(edited), (field, key) =>
        restore(getOwn(original, key), getOwn(copy, key), field, childPointer(path, key)),
      );
    }
    if (typeof original === "object" && original !== null && type !== "Array" && !isPlain(original))
      refuse(`is an instance of ${original.constructor.name}, which cannot be made from this edit`);
    if (stringifyJson(edited).match(MASKS)) refuse("is masked for this key: use an agent's key");
    return exact ? toNative(edited) : edited;
  }
  return restore(whole, shown(whole, exact), editedWhole, root);
}

function wholeNumberIn(edited: Json): bigint | undefined {
  if (isJsonNumber(edited)) return toBigInt(edited);
  return typeof edited === "string" && /^-?\d+$/.test(edited) ? BigInt(edited) : undefined;
}

/** `Date` alone would make something of almost any text with a digit in it. */
function dateIn(edited: Json): Date | undefined {
  const isDate = typeof edited === "string" && /^\d{4}-\d\d-\d\d/.test(edited) && !Number.isNaN(Date.parse(edited));
  return isDate ? new Date(edited) : undefined;
}

function bytesIn(edited: Json): number[] | undefined {
  if (typeof edited !== "string" || !edited.startsWith(BYTES)) return undefined;
  const digits = edited.slice(BYTES.length);
  if (digits.length % 2 === 1 || /[^\da-f]/i.test(digits)) return undefined;
  return (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** A copy that is cut down to fit, and says so. Paths into what is left are those of the whole. */
export function abridged(value: Json, most: number): Json {
  if (typeof value === "string")
    return value.length > most ? `${value.slice(0, most)}… [${value.length - most} more characters not shown]` : value;
  if (!Array.isArray(value) && !isJsonObject(value)) return value;
  const entries = Object.entries(value);
  if (entries.length > most) return `[${entries.length} items not shown]`;
  if (Array.isArray(value)) return value.map((item) => abridged(item, most));
  return Object.fromEntries(entries.map(([key, field]) => [key, abridged(field, most)]));
}
