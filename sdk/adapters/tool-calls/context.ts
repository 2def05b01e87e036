import { diffJson } from "../../../core/json/diff.ts";
import { jsonIdentical } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { childPointer, parsePointer } from "../../../core/json/pointer.ts";
import { rebase } from "../../../core/json/rebase.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { fromStored, markUnstored, refuseUnstorable, toStored } from "../../values/stored.ts";

/** The one key of the payload that is not the context's: each agent's last output, by its name. */
const OUTPUTS = "agent_outputs";

function isStorable(value: unknown, exactly = true): boolean {
  try {
    toStored(value, exactly ? refuseUnstorable : undefined);
    return true;
  } catch {
    return false;
  }
}

/** `now`, but with each part that is still as it was `seen` spelled as it is `stored`: `1.10` is not made `1.1`. */
function asWritten(now: Json, seen: Json | undefined, stored: Json | undefined): Json {
  if (stored === undefined) return now;
  if (jsonIdentical(now, seen)) return stored;
  if (toPlain(stored) === stored) return now;
  if (Array.isArray(now) && Array.isArray(seen) && Array.isArray(stored)) {
    const places = new Map(seen.map((item, index) => [stringifyJson(item), index]));
    return now.map((item, index) => {
      const place = jsonIdentical(item, seen[index]) ? index : (places.get(stringifyJson(item)) ?? index);
      return asWritten(item, seen[place], stored[place]);
    });
  }
  if (!isJsonObject(now) || !isJsonObject(seen) || !isJsonObject(stored)) return now;
  return Object.fromEntries(
    Object.entries(now).map(([key, child]) => [key, asWritten(child, getOwn(seen, key), getOwn(stored, key))]),
  );
}

/** Keeps the object that tools read and write in step with the payload. */
export class Context {
  /** A program may go on with another object, which is then the one that is kept in step. */
  value: Record<string, unknown>;
  /** Its keys as the program gave them. They supply what could not be stored. */
  readonly #given: Record<string, unknown>;
  /** Keys that came with a client or a function in them. They are the program's, and are left alone. */
  readonly #own: Set<string>;
  #payload: JsonObject = {};
  /** What it held when it last agreed with that payload. */
  #seen: JsonObject = {};

  constructor(value: unknown = {}) {
    if (typeof value !== "object" || value === null || Array.isArray(value))
      throw new TypeError("The run's context becomes the session's payload, so it must be an object");
    if (Object.hasOwn(value, OUTPUTS)) throw new TypeError(`The context's key ${OUTPUTS} is kept for agents' outputs`);
    this.value = value as Record<string, unknown>;
    this.#given = { ...value };
    this.#own = new Set(Object.keys(value).filter((key) => !isStorable(this.#given[key])));
  }

  /** The payload for a new run: this context, and what earlier runs left whole under other keys. */
  over(earlier: JsonObject): JsonObject {
    const given = this.#data();
    const left = Object.entries(earlier).filter(([key, stored]) => {
      let isWhole = !this.#own.has(key);
      const unstored = (): void => {
        isWhole = false;
      };
      if (!Object.hasOwn(given, key)) fromStored(stored, unstored, childPointer("", key));
      return isWhole;
    });
    return { ...Object.fromEntries(left), ...given };
  }

  /** For a resume. It throws, naming the path, if the payload lacks something that the program has not given again. */
  takeUp(payload: JsonObject): void {
    for (const key of Object.keys(payload)) this.#own.delete(key);
    for (const [key, stored] of Object.entries(payload)) this.#read(key, stored, true);
  }

  show(payload: JsonObject): void {
    const held = this.#data();
    for (const key of Object.keys(held)) if (!Object.hasOwn(payload, key)) delete this.value[key];
    for (const [key, stored] of Object.entries(payload)) {
      if (key === OUTPUTS || this.#own.has(key) || jsonIdentical(getOwn(held, key), stored)) continue;
      setOwn(this.value, key, this.#read(key, stored));
    }
    this.#payload = payload;
    this.#seen = this.#data();
  }

  takeChanges(): Patch {
    const [seen, now, payload] = [this.#seen, this.#data(), { ...this.#payload }];
    for (const key of Object.keys(seen)) if (!Object.hasOwn(now, key)) delete payload[key];
    for (const [key, value] of Object.entries(now))
      setOwn(payload, key, asWritten(value, getOwn(seen, key), getOwn(payload, key)));
    this.#seen = now;
    return this.#changeTo(payload);
  }

  output(agent: string, output: unknown): Patch {
    const outputs = this.#payload[OUTPUTS];
    const all = {
      ...(isJsonObject(outputs) ? outputs : {}),
      [agent]: toStored(output, isStorable(output, false) ? undefined : markUnstored),
    };
    return [...this.#changeTo({ ...this.#payload, [OUTPUTS]: all }), ...this.takeChanges()];
  }

  /** Makes an earlier change again. What has been changed since wins a clash. */
  redo(before: JsonObject, after: JsonObject): Patch {
    const patch = [...this.takeChanges(), ...this.#changeTo(rebase(after, before, this.#payload) as JsonObject)];
    this.show(this.#payload);
    return patch;
  }

  #changeTo(payload: JsonObject): Patch {
    const patch = diffJson(this.#payload, payload);
    this.#payload = payload;
    return patch;
  }

  #data(): JsonObject {
    const entries = Object.entries(this.value).filter(([key, value]) => value !== undefined && !this.#own.has(key));
    return Object.fromEntries(entries.map(([key, value]) => [key, toStored(value, markUnstored)]));
  }

  #read(key: string, stored: Json, mustBeWhole = false): unknown {
    const unstored = (what: string, path: string): unknown => {
      const given = parsePointer(path).reduce<unknown>((part, token) => Object(part)[token], this.#given);
      if (given !== undefined || !mustBeWhole) return given;
      const remedy = "Pass it in the context when you resume, or edit the payload";
      throw new TypeError(`${what} at ${path} in the context could not be stored. ${remedy}.`);
    };
    return fromStored(stored, unstored, childPointer("", key));
  }
}
