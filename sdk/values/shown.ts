// A workflow's values are whatever its converter can carry. People see and edit a JSON copy, which must never fail it.

import { jsonIdentical } from "../../core/json/equal.ts";
import { isJsonObject, type Json } from "../../core/json/json.ts";

const BYTES = "hex:";
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
/** Leaves room under the server's limit for the slot and the request around a value. */
const DEEPEST = 150;

/** `instanceof` fails across the edge of Temporal's sandbox. */
function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (tagOf(value) !== "Object") return false;
  const prototype: object | null = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function itemsOf(value: unknown): unknown[] | undefined {
  return ["Array", "Set", "Map"].includes(tagOf(value)) ? [...(value as Iterable<unknown>)] : undefined;
}

function like(original: unknown, items: unknown[]): unknown {
  if (tagOf(original) === "Set") return new Set(items);
  return tagOf(original) === "Map" && items.every(Array.isArray) ? new Map(items as [unknown, unknown][]) : items;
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
  else if (tagOf(value) === "Date") made = new Date(Number(value));
  else if (tagOf(value) === "Uint8Array") made = Uint8Array.prototype.slice.call(value);
  else if (isPlain(value)) made = withFields(value, Object.entries(value), copy);
  copies.set(value, made);
  return made as Value;
}

function withFields<Field>(model: unknown, fields: [string, Field][], make: (field: Field, key: string) => unknown) {
  const made = Object.fromEntries(fields.map(([key, field]) => [key, make(field, key)]));
  return Object.setPrototypeOf(made, Object.getPrototypeOf(model)) as unknown;
}

/** As JSON has it, but a bigint is its digits, bytes are hexadecimal, a Set is a list, and a Map is a list of pairs. */
export function shown(value: unknown, within: unknown[] = []): Json {
  if (value === undefined || value === null) return null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  if (typeof value === "function") return "[a function]";
  if (typeof value !== "object") return String(value);
  if (within.includes(value)) return "[itself]";
  if (within.length > DEEPEST) return "[nested too deeply]";
  const path = [...within, value];
  try {
    if (tagOf(value) === "Uint8Array") return BYTES + Array.from(value as Uint8Array, (byte) => HEX[byte]).join("");
    if (hasToJson(value)) return shown(value.toJSON(), path);
    const items = itemsOf(value);
    if (items) return items.map((item) => shown(item, path));
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    if (fields.length === 0 && !isPlain(value)) return String(value);
    return Object.fromEntries(fields.map(([key, field]) => [key, shown(field, path)]));
  } catch {
    return "[cannot be shown]";
  }
}

function hasToJson(value: object): value is { toJSON(): unknown } {
  return "toJSON" in value && typeof value.toJSON === "function";
}

/** The value that an edited copy stands for. Each part that was left alone is the original, and the rest keep their types. */
export function restored(original: unknown, edited: Json): unknown {
  if (jsonIdentical(shown(original), edited)) return original;
  const tag = tagOf(original);
  if (typeof edited === "string" || typeof edited === "number") {
    const text = String(edited);
    if (tag === "BigInt" && /^-?\d+$/.test(text)) return BigInt(text);
    if (tag === "Date" && /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text))) return new Date(text);
    return tag === "Uint8Array" ? (bytesIn(text) ?? edited) : edited;
  }
  const items = itemsOf(original);
  if (items && Array.isArray(edited)) {
    // An item that only moved is still the same item.
    const copies = items.map((item) => JSON.stringify(shown(item)));
    const places = new Map(copies.map((copy, place) => [copy, place]));
    const source = (item: Json, place: number): unknown => {
      const copy = JSON.stringify(item);
      return items[copies[place] === copy ? place : (places.get(copy) ?? Math.min(place, items.length - 1))];
    };
    return like(
      original,
      edited.map((item, place) => restored(source(item, place), item)),
    );
  }
  if (tag !== "Object" || hasToJson(original as object) || !isJsonObject(edited)) return edited;
  const fields = original as Record<string, unknown>;
  return withFields(original, Object.entries(edited), (field, key) =>
    Object.hasOwn(fields, key) ? restored(fields[key], field) : field,
  );
}

function bytesIn(text: string): Uint8Array | undefined {
  const digits = text.slice(BYTES.length);
  if (!text.startsWith(BYTES) || digits.length % 2 === 1 || /[^\da-f]/i.test(digits)) return undefined;
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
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
