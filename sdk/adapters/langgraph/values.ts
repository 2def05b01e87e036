import { BaseMessage } from "@langchain/core/messages";
import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { isJsonObject, type Json } from "../../../core/json/json.ts";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";
import { fromBase64, toBase64 } from "../../platform/bytes.ts";
import { CircularValue, plainCopy } from "./faithful.ts";

const UTF8 = new TextDecoder();
const ENCODED = "__holdshort_encoded__";

/** What LangGraph's serialiser gives in place of a value that it cannot write. */
const GAVE_UP = '"[unable to serialize, circular reference is too complex to analyze]"';

export async function dump(serde: SerializerProtocol, value: unknown, name = "the checkpoint"): Promise<Json> {
  const plain = plainCopy(serde, value);
  if (plain !== undefined) return plain;
  const [type, bytes] = await Promise.resolve(serde.dumpsTyped(value)).catch((error) => {
    throw error instanceof CircularValue ? new CircularValue(`/${name}${error.path}`, name) : error;
  });
  if (type !== "json") return { [ENCODED]: type, base64: toBase64(bytes) };
  const text = UTF8.decode(bytes);
  if (text === GAVE_UP && typeof value !== "string")
    throw new TypeError(`Holdshort cannot store ${name}: its serialiser could not write the value`);
  return parseJson(text);
}

export function load<Value = unknown>(serde: SerializerProtocol, value: Json): Promise<Value> {
  const type = isJsonObject(value) ? value[ENCODED] : undefined;
  if (!isJsonObject(value) || typeof type !== "string") return serde.loadsTyped("json", stringifyJson(value));
  return serde.loadsTyped(type, fromBase64(String(value.base64)));
}

/**
 * Dumps one thread's channels with LangGraph's own serialiser. Of a list it serialises only the items from the first
 * that has changed, so a long conversation costs a step little more than its newest message does.
 */
export class Channels {
  readonly #lists = new Map<string, { shadows: unknown[]; items: Json[] }>();

  async dump(serde: SerializerProtocol, channel: string, value: unknown): Promise<Json> {
    if (!Array.isArray(value)) return dump(serde, value, channel);
    const last = this.#lists.get(channel) ?? { shadows: [], items: [] };
    let same = 0;
    while (same < Math.min(value.length, last.items.length) && isUnchanged(last.shadows[same], value[same])) same++;
    const rest = value.slice(same);
    const shadows = last.shadows.slice(0, same).concat(rest.map((item) => shadowOf(item, [value])));
    // A fault is found again in the whole list, so that its path is right.
    const added = (await dump(serde, rest).catch(() => dump(serde, value, channel))) as Json[];
    const items = last.items.slice(0, same).concat(added);
    this.#lists.set(channel, { shadows, items });
    return items;
  }
}

/** How an object stood when it was dumped. Nodes do change messages in place, so being the same object proves nothing. */
class Shadow {
  readonly source: object;
  readonly keys: string[];
  readonly parts: unknown[];

  constructor(source: object, above: object[]) {
    this.source = source;
    this.keys = Object.keys(source);
    this.parts = Object.values(source).map((part) => shadowOf(part, [...above, source]));
  }
}

const UNKNOWABLE = Symbol("may hold state that its keys do not show");

function shadowOf(value: unknown, above: object[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  const isOpen =
    Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype || BaseMessage.isInstance(value);
  return isOpen && !above.includes(value) ? new Shadow(value, above) : UNKNOWABLE;
}

function isUnchanged(shadow: unknown, value: unknown): boolean {
  if (!(shadow instanceof Shadow)) return Object.is(shadow, value);
  if (shadow.source !== value) return false;
  const keys = Object.keys(shadow.source);
  const fields = value as Record<string, unknown>;
  return (
    keys.length === shadow.keys.length &&
    keys.every((key, index) => key === shadow.keys[index] && isUnchanged(shadow.parts[index], fields[key]))
  );
}
