import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { isJsonObject, type Json } from "../../../core/state/json.ts";
import { parseJson, stringifyJson } from "../../../core/state/text.ts";

const ENCODED = "__holdshort_encoded__";
const COMMA = 0x2c;

async function serialise(serde: SerializerProtocol, value: unknown): Promise<[type: string, bytes: Buffer]> {
  const [type, bytes] = await serde.dumpsTyped(value);
  return [type, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)];
}

function toJson(type: string, bytes: Buffer): Json {
  return type === "json" ? parseJson(bytes.toString()) : { [ENCODED]: type, base64: bytes.toString("base64") };
}

export async function dump(serde: SerializerProtocol, value: unknown): Promise<Json> {
  return toJson(...(await serialise(serde, value)));
}

export function load<Value = unknown>(serde: SerializerProtocol, value: Json): Promise<Value> {
  const type = isJsonObject(value) ? value[ENCODED] : undefined;
  if (!isJsonObject(value) || typeof type !== "string") return serde.loadsTyped("json", stringifyJson(value));
  return serde.loadsTyped(type, new Uint8Array(Buffer.from(String(value.base64), "base64")));
}

/**
 * Dumps one thread's channels. Where a list's text begins with the text that it had last time, only the rest is parsed,
 * and the earlier items are the same objects, so the diff that follows need not look inside them.
 */
export class Channels {
  readonly #lists = new Map<string, { unclosed: Buffer; items: Json[] }>();

  async dump(serde: SerializerProtocol, channel: string, value: unknown): Promise<Json> {
    const [type, bytes] = await serialise(serde, value);
    const last = type === "json" ? this.#lists.get(channel) : undefined;
    const end = last?.unclosed.length ?? 0;
    const dumped =
      last && bytes[end] === COMMA && last.unclosed.equals(bytes.subarray(0, end))
        ? last.items.concat(parseJson(`[${bytes.toString("utf8", end + 1)}`))
        : toJson(type, bytes);
    if (Array.isArray(dumped) && dumped.length > 0)
      this.#lists.set(channel, { unclosed: bytes.subarray(0, -1), items: dumped });
    else this.#lists.delete(channel);
    return dumped;
  }
}
