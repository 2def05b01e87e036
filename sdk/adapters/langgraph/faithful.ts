import { BaseMessage } from "@langchain/core/messages";
import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { setOwn } from "../../../core/json/json.ts";
import { formatPointer } from "../../../core/json/pointer.ts";
import { fromBase64, toBase64 } from "../../platform/bytes.ts";

// LangGraph's serialiser gives up on a bigint, turns a Date into text and NaN into null, and empties a Set that is
// inside a message. So such values are given to it as `{[TYPE]: name, value}`. Stored threads hold these names.

const TYPE = "__holdshort_type__";

const LISTS = {
  Int8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

const MAKERS = new Map<unknown, (value: never) => unknown>([
  ["bigint", BigInt],
  ["number", Number],
  ["Date", (text: string | null) => new Date(text ?? Number.NaN)],
  ["URL", (text: string) => new URL(text)],
  ["Set", (items: unknown[]) => new Set(items)],
  ["Map", (entries: [unknown, unknown][]) => new Map(entries)],
  ["Uint8Array", fromBase64],
  ["ArrayBuffer", (text: string) => fromBase64(text).buffer],
  ["Object", Object.fromEntries],
  ...Object.entries(LISTS).map(([name, List]) => [name, (items: never[]) => new List(items)] as const),
]);

function partsOf(value: unknown): [name: string, inner: unknown] | undefined {
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ["number", String(value)];
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  if (Object.hasOwn(value, TYPE)) return ["Object", Object.entries(value)];
  if (Object.getPrototypeOf(value) === Object.prototype) return undefined;
  if (value instanceof Date) return ["Date", value.toJSON()];
  if (value instanceof URL) return ["URL", value.href];
  if (value instanceof Set) return ["Set", [...value]];
  if (value instanceof Map) return ["Map", [...value]];
  if (value instanceof Uint8Array) return ["Uint8Array", toBase64(value)];
  if (value instanceof ArrayBuffer) return ["ArrayBuffer", toBase64(new Uint8Array(value))];
  const [name] = Object.entries(LISTS).find(([, List]) => value instanceof List) ?? [];
  return name === undefined ? undefined : [name, [...(value as Iterable<unknown>)]];
}

export class CircularValue extends TypeError {
  readonly path: string;

  constructor(path: string, within = "a value") {
    super(`Holdshort cannot store ${within}: ${path} refers back to an object that contains it`);
    this.path = path;
  }
}

/** The value as JSON can hold it. What needs no change is not copied. */
export function tag(value: unknown, path: string[] = [], above = new Set<unknown>()): unknown {
  const parts = partsOf(value);
  if (!parts && (typeof value !== "object" || value === null)) return value;
  if (above.has(value)) throw new CircularValue(formatPointer(path));
  above.add(value);
  const tagged = parts ? { [TYPE]: parts[0], value: tagInside(parts[1], path, above) } : tagInside(value, path, above);
  above.delete(value);
  return tagged;
}

function tagInside(given: unknown, path: string[], above: Set<unknown>): unknown {
  // A message's own toJSON would already have emptied its Dates and Sets.
  const isMessage = hasToJson(given) && BaseMessage.isInstance(given);
  const value = hasToJson(given) && !isMessage ? given.toJSON() : given;
  if (typeof value !== "object" || value === null || value instanceof Error) return value;
  let copy: Record<string, unknown> | undefined;
  for (const [key, part] of Object.entries(value)) {
    if (isMessage && key === "lc_kwargs") continue;
    path.push(key);
    const tagged = tag(part, path, above);
    path.pop();
    if (tagged === part) continue;
    copy ??= Array.isArray(value) ? [...value] : Object.setPrototypeOf({ ...value }, Object.getPrototypeOf(value));
    setOwn(copy as Record<string, unknown>, key, tagged);
  }
  return copy ?? value;
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown } | null)?.toJSON === "function";
}

/** Undoes `tag`, in place, on a value that has just been read. Messages have become instances again by then. */
export function untag(value: unknown, seen = new Map<unknown, unknown>()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  seen.set(value, value);
  const fields = value as Record<string, unknown>;
  for (const [key, part] of Object.entries(fields)) {
    const real = untag(part, seen);
    if (real !== part) setOwn(fields, key, real);
  }
  const make = MAKERS.get(fields[TYPE]);
  if (make) seen.set(value, make(fields.value as never));
  return seen.get(value);
}

export function faithful(serde: SerializerProtocol): SerializerProtocol {
  return {
    dumpsTyped: async (value) => serde.dumpsTyped(value instanceof Uint8Array ? value : tag(value)),
    async loadsTyped(type, data) {
      const value = await serde.loadsTyped(type, data);
      return type === "json" && (typeof data !== "string" || data.includes(TYPE)) ? untag(value) : value;
    },
  };
}
