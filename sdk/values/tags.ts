// What JSON has no form for is stored as an object with one key, which names its type: `{"$Set": ["a"]}`.
// Stored sessions hold these names. Each begins with a capital, as none of MongoDB's or JSON Schema's does.

import { JsonError } from "../../core/json/json-error.ts";
import { isPlain } from "../../core/json/loss.ts";
import { hasToJson } from "../../core/json/text.ts";
import { fromBase64, toBase64 } from "../platform/bytes.ts";

export type Tagged = [tag: string, held: unknown];

const NUMBER_LISTS = [Int8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
const LISTS = [...NUMBER_LISTS, Float32Array, Float64Array, BigInt64Array, BigUint64Array];
const COLLECTIONS = [Set, Map, ...LISTS];

function text(held: unknown): string {
  if (typeof held !== "string") throw new TypeError("it must be text");
  return held;
}

function list(held: unknown): never[] {
  if (!Array.isArray(held)) throw new TypeError("it must be a list");
  return held as never[];
}

function valid<Value>(value: Value, held: unknown, invalid: string): Value {
  if (String(value) === invalid && held !== invalid) throw new TypeError(`it reads as ${invalid}`);
  return value;
}

const READERS: Record<string, (held: unknown) => unknown> = {
  $Undefined: () => undefined,
  $Number: (held) => valid(Number(text(held)), held, "NaN"),
  $BigInt: (held) => BigInt(/^-?\d+$/.test(String(held)) ? String(held) : Number.NaN),
  $Date: (held) => valid(new Date(text(held)), held, "Invalid Date"),
  $URL: (held) => new URL(text(held)),
  $RegExp: (held) => new RegExp(list(held)[0] ?? "", list(held)[1]),
  $Error: (held) => {
    const { name, message, ...fields } = held as Error;
    return Object.assign(Object.defineProperty(new Error(message), "name", { value: name }), fields);
  },
  $Set: (held) => new Set(list(held)),
  $Map: (held) => new Map(list(held)),
  $Bytes: (held) => fromBase64(text(held)),
  $Buffer: (held) => globalThis.Buffer?.from(text(held), "base64") ?? fromBase64(text(held)),
  $ArrayBuffer: (held) => fromBase64(text(held)).buffer,
  ...Object.fromEntries(LISTS.map((List) => [`$${List.name}`, (held: unknown) => new List(list(held))])),
  // A program's own object that looks like one of these, as its entries.
  $Object: (held) => Object.fromEntries(list(held)),
};

export function isTag(key: string): boolean {
  return key[0] === "$" && Object.hasOwn(READERS, key);
}

/** Where the text does not match, the value has no tag in it. */
export const ANY_TAG = /"\$[A-Z]/;

/** A subclass of a collection has more to it than its tag would keep, so it gets one only `orSubclass`. */
export function taggedForm(value: unknown, orSubclass = false): Tagged | undefined {
  if (typeof value === "bigint") return ["$BigInt", String(value)];
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ["$Number", String(value)];
  if (typeof value !== "object" || value === null || Array.isArray(value) || isPlain(value)) return undefined;
  if (value instanceof Date) return ["$Date", value.toJSON() ?? "Invalid Date"];
  if (value instanceof URL) return ["$URL", value.href];
  if (value instanceof Uint8Array) return [hasToJson(value) ? "$Buffer" : "$Bytes", toBase64(value)];
  if (value instanceof ArrayBuffer) return ["$ArrayBuffer", toBase64(new Uint8Array(value))];
  if (value instanceof RegExp && value.constructor === RegExp) return ["$RegExp", [value.source, value.flags]];
  const type = COLLECTIONS.find((Type) => (orSubclass ? value instanceof Type : value.constructor === Type));
  return type && [`$${type.name}`, [...(value as Iterable<unknown>)]];
}

/** `held` has been read already. It throws, naming the path, on a tag that an edit has spoilt. */
export function fromTagged([tag, held]: Tagged, path: string): unknown {
  try {
    return READERS[tag]?.(held);
  } catch (cause) {
    throw new JsonError("invalid_json", `The ${tag} at ${path} cannot be read: ${(cause as Error).message}`, { path });
  }
}
