import { BaseMessage } from "@langchain/core/messages";
import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import { childPointer, formatPointer } from "../../../core/json/pointer.ts";
import { hasToJson } from "../../../core/json/text.ts";
import { ANY_TAG, fromTagged, isTag, type Tagged, taggedForm } from "../../values/tags.ts";

// LangGraph's serialiser gives up on a bigint, turns a Date into text and NaN into null, and empties a Set that is
// inside a message. So such values are given to it tagged.

export class CircularValue extends TypeError {
  readonly path: string;

  constructor(path: string, within = "a value") {
    super(`Holdshort cannot store ${within}: ${path} refers back to an object that contains it`);
    this.path = path;
  }
}

/** The value as JSON can hold it. What needs no change is not copied. */
export function tag(value: unknown, path: string[] = [], above = new Set<unknown>()): unknown {
  const form = taggedForm(value, true);
  if (!form && (typeof value !== "object" || value === null)) return value;
  if (above.has(value)) throw new CircularValue(formatPointer(path));
  above.add(value);
  const tagged = form ? withTag(form, path, above) : tagInside(value, path, above);
  above.delete(value);
  return tagged;
}

function withTag([name, held]: Tagged, path: string[], above: Set<unknown>): unknown {
  return { [name]: tag(held, path, above) };
}

function tagInside(given: unknown, path: string[], above: Set<unknown>): unknown {
  // A message's own toJSON would already have emptied its Dates and Sets.
  const isMessage = hasToJson(given) && BaseMessage.isInstance(given);
  const value = hasToJson(given) && !isMessage ? given.toJSON() : given;
  if (typeof value !== "object" || value === null || value instanceof Error) return value;
  let copy: Record<string, unknown> | undefined;
  const entries = Object.entries(value);
  for (const [key, part] of entries) {
    if (isMessage && key === "lc_kwargs") continue;
    // Beside keys that JSON leaves out, it would be read as a tag too.
    const written =
      isTag(key) && entries.filter(([, one]) => !["undefined", "function", "symbol"].includes(typeof one));
    if (written && written.length <= 1) return withTag(["$Object", written], path, above);
    if (typeof part === "string") continue;
    path.push(key);
    const tagged = tag(part, path, above);
    path.pop();
    if (tagged === part) continue;
    copy ??= Array.isArray(value) ? [...value] : Object.setPrototypeOf({ ...value }, Object.getPrototypeOf(value));
    setOwn(copy as Record<string, unknown>, key, tagged);
  }
  return copy ?? value;
}

/** Undoes `tag`, in place, on a value that has just been read. Messages have become instances again by then. */
export function untag(value: unknown, path = "", seen = new Map<unknown, unknown>()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  seen.set(value, value);
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields);
  for (const key of keys) {
    const part = fields[key];
    const real = typeof part === "object" ? untag(part, childPointer(path, key), seen) : part;
    if (real !== part) setOwn(fields, key, real);
  }
  const [name = ""] = keys;
  if (keys.length === 1 && isTag(name)) seen.set(value, fromTagged([name, fields[name]], path));
  return seen.get(value);
}

const faithfuls = new WeakSet<SerializerProtocol>();

export function faithful(serde: SerializerProtocol): SerializerProtocol {
  const wrapped: SerializerProtocol = {
    dumpsTyped: async (value) => serde.dumpsTyped(value instanceof Uint8Array ? value : tag(value)),
    async loadsTyped(type, data) {
      const value = await serde.loadsTyped(type, data);
      return type === "json" && (typeof data !== "string" || ANY_TAG.test(data)) ? untag(value) : value;
    },
  };
  faithfuls.add(wrapped);
  return wrapped;
}

/** A copy of a value that this serialiser would write just as it is, which saves writing and parsing its text. */
export function plainCopy(serde: SerializerProtocol, value: unknown): Json | undefined {
  return faithfuls.has(serde) ? copyIfPlain(value, DEEPEST_COPY) : undefined;
}

/** A value that contains itself ends here too. */
const DEEPEST_COPY = 32;
/** To LangGraph's serialiser, to `tag` or to an assignment, these mean more than a key does. */
const SPECIAL_KEY = /^(\$|(lc|lg_name|__proto__)$)/;

function copyIfPlain(value: unknown, depth: number): Json | undefined {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0) ? value : undefined;
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value !== "object" || depth === 0 || hasToJson(value)) return undefined;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Array.prototype) {
    const items: Json[] = [];
    for (const item of value as unknown[]) {
      const copy = copyIfPlain(item, depth - 1);
      if (copy === undefined) return undefined;
      items.push(copy);
    }
    return items;
  }
  if (prototype !== Object.prototype && prototype !== null) return undefined;
  const fields: JsonObject = {};
  for (const [key, part] of Object.entries(value)) {
    const copy = SPECIAL_KEY.test(key) ? undefined : copyIfPlain(part, depth - 1);
    if (copy === undefined) return undefined;
    fields[key] = copy;
  }
  return fields;
}
