import { getOwn, isExactNumber, isJsonObject, type Json, setOwn } from "../../core/json/json.ts";
import { JsonError } from "../../core/json/json-error.ts";
import { lostInJson } from "../../core/json/loss.ts";
import { numberFromText } from "../../core/json/number.ts";
import { toNative } from "../../core/json/plain.ts";
import { childPointer } from "../../core/json/pointer.ts";
import { hasToJson, parseJson, stringifyJson } from "../../core/json/text.ts";
import { fromBase64, toBase64 } from "../platform/bytes.ts";

// What JSON has no form for is stored as an object with one key, which names its type: `{"$Set": ["a"]}`.

/** Says what stands in the place of something that cannot be stored, or throws. */
export type Unstorable = (what: string, path: string) => Json;

export const markUnstored: Unstorable = (what) => ({ $Unstored: what });

export const refuseUnstorable: Unstorable = (what, path) => {
  throw new JsonError("invalid_json", `${what}${path && ` at ${path}`} cannot be stored`, { path });
};

const NUMBER_LISTS = [Int8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
const LISTS = [...NUMBER_LISTS, Float32Array, Float64Array, BigInt64Array, BigUint64Array];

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
  $undefined: () => undefined,
  $Number: (held) => valid(Number(text(held)), held, "NaN"),
  $BigInt: (held) => BigInt(typeof held === "string" ? Number.NaN : (held as number)),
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
  // A program's own object that looks like one of these, as its one entry.
  $Object: (held) => Object.fromEntries([list(held)]),
};

function taggedForm(value: unknown): [tag: string, held: unknown] | undefined {
  if (value === undefined) return ["$undefined", true];
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? ["$BigInt", Number(value)] : undefined;
  if (typeof value === "number") {
    if (Object.is(value, -0)) return ["$Number", "-0"];
    return Number.isFinite(value) && toNative(value) === value ? undefined : ["$Number", String(value)];
  }
  if (typeof value !== "object" || value === null || Array.isArray(value) || isPlain(value)) return undefined;
  if (value instanceof Date) return ["$Date", value.toJSON() ?? "Invalid Date"];
  if (value instanceof URL) return ["$URL", value.href];
  if (value instanceof Uint8Array) return [hasToJson(value) ? "$Buffer" : "$Bytes", toBase64(value)];
  if (value instanceof ArrayBuffer) return ["$ArrayBuffer", toBase64(new Uint8Array(value))];
  // A subclass has more to it than these would keep.
  const { constructor: type } = value;
  if (value instanceof RegExp && type === RegExp) return ["$RegExp", [value.source, value.flags]];
  if (value instanceof Error && !hasToJson(value))
    return ["$Error", { ...value, name: value.name, message: value.message }];
  const isList = [Set, Map, ...LISTS].some((List) => List === type);
  return isList ? [`$${type.name}`, [...(value as Iterable<unknown>)]] : undefined;
}

export function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function tagOf(stored: Json): [tag: string, held: Json] | undefined {
  const [first, second] = isJsonObject(stored) ? Object.entries(stored) : [];
  return first && !second && (first[0] === "$Unstored" || Object.hasOwn(READERS, first[0])) ? first : undefined;
}

/**
 * A value in the form that `fromStored` reads. A class's instance becomes its JSON, which is what a model is told of
 * it. Where code will read it, give `exactly`, and it is unstorable instead.
 */
export function toStored(value: unknown, exactly?: Unstorable): Json {
  const unstorable = exactly ?? refuseUnstorable;
  const above = new Set<unknown>();
  function store(part: unknown, path: string): Json {
    if (above.has(part)) return unstorable("A reference to itself", path);
    if (typeof part !== "object" || part === null) return convert(part, path);
    above.add(part);
    const stored = convert(part, path);
    above.delete(part);
    return stored;
  }
  function convert(part: unknown, path: string): Json {
    const [tag, held] = taggedForm(part) ?? [];
    if (tag) return { [tag]: store(held, childPointer(path, tag)) };
    if (typeof part === "bigint") return numberFromText(String(part));
    if (typeof part === "function" || typeof part === "symbol") return unstorable(`A ${typeof part}`, path);
    if (typeof part !== "object" || part === null || isExactNumber(part)) return part as Json;
    if (Array.isArray(part)) return Array.from(part, (item, index) => store(item, `${path}/${index}`));
    if (!exactly && hasToJson(part)) return store(part.toJSON(), path);
    if (!isPlain(part) && (exactly || lostInJson(part)))
      return unstorable(`An instance of ${part.constructor?.name || "a class"}`, path);
    const fields: Record<string, Json> = {};
    for (const [key, child] of Object.entries(part)) {
      if (child !== undefined && (exactly || typeof child !== "function"))
        setOwn(fields, key, store(child, childPointer(path, key)));
    }
    const lookalike = tagOf(fields);
    return lookalike ? { $Object: lookalike } : fields;
  }
  return store(value ?? null, "");
}

/** `unstored` gives what belongs in a place that was marked. It throws, naming the path, on a tag that was spoilt. */
export function fromStored(stored: Json, unstored?: (what: string, path: string) => unknown, path = ""): unknown {
  const read = (child: Json, key: string): unknown => fromStored(child, unstored, childPointer(path, key));
  if (Array.isArray(stored)) return stored.map((item, index) => read(item, String(index)));
  if (!isJsonObject(stored)) return toNative(stored);
  const [tag, held = null] = tagOf(stored) ?? [];
  if (!tag) return Object.fromEntries(Object.entries(stored).map(([key, child]) => [key, read(child, key)]));
  const reader = getOwn(READERS, tag);
  if (!reader) return unstored?.(String(held), path);
  const inside = read(held, tag);
  try {
    return reader(inside);
  } catch (cause) {
    throw new JsonError("invalid_json", `The ${tag} at ${path} cannot be read: ${(cause as Error).message}`, { path });
  }
}

/** For what is JSON by nature, such as a schema. */
export function toJson(value: unknown): Json {
  return parseJson(stringifyJson(value));
}
