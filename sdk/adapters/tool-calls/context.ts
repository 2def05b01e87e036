import { diffJson } from "../../../core/json/diff.ts";
import { jsonIdentical } from "../../../core/json/equal.ts";
import { getOwn, type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import { toNative } from "../../../core/json/plain.ts";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";

/** The one key of the payload that is not the context's: each agent's last output, by its name. */
export const OUTPUTS = "agent_outputs";

/** Both SDKs take base64 wherever they take bytes. */
export function toStored(value: unknown): Json {
  return parseJson(stringifyJson(withBase64(value ?? null)));
}

function withBase64(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (value instanceof ArrayBuffer) return Buffer.from(value).toString("base64");
  if (Array.isArray(value)) return value.map(withBase64);
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withBase64(child)]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

function isData(value: unknown, above: unknown[] = []): boolean {
  if (typeof value !== "object" || value === null || value instanceof Date) return typeof value !== "function";
  if (above.includes(value) || !(Array.isArray(value) || isPlain(value))) return false;
  return Object.values(value).every((child) => isData(child, [...above, value]));
}

/** Keeps the object that tools read and write in step with the payload. Its clients and functions are left alone. */
export class Context {
  readonly value: Record<string, unknown>;
  /** What it held when the payload last agreed with it. */
  #seen: JsonObject = {};

  constructor(value: unknown = {}) {
    if (typeof value !== "object" || value === null || Array.isArray(value))
      throw new TypeError("The run's context becomes the session's payload, so it must be an object");
    if (Object.hasOwn(value, OUTPUTS)) throw new TypeError(`The context's key ${OUTPUTS} is kept for agents' outputs`);
    this.value = value as Record<string, unknown>;
  }

  data(): JsonObject {
    const entries = Object.entries(this.value).filter(([, value]) => value !== undefined && isData(value));
    return toStored(Object.fromEntries(entries)) as JsonObject;
  }

  /** Told from what the run saw, so a number that JavaScript would respell stays as it is stored. */
  takeChanges(): Patch {
    const before = this.#seen;
    this.#seen = this.data();
    return diffJson(before, this.#seen);
  }

  show(payload: JsonObject): void {
    const held = this.data();
    for (const key of Object.keys(held)) if (!Object.hasOwn(payload, key)) delete this.value[key];
    for (const [key, value] of Object.entries(payload)) {
      if (key !== OUTPUTS && !jsonIdentical(getOwn(held, key), value)) setOwn(this.value, key, toNative(value));
    }
    this.#seen = this.data();
  }
}
