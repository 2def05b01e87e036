import { diffJson } from "../../../core/json/diff.ts";
import { jsonIdentical } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { childPointer, parsePointer } from "../../../core/json/pointer.ts";
import { rebase } from "../../../core/json/rebase.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { DEFAULT_LIMITS } from "../../../core/limits.ts";
import { fromStored, markUnstored, refuseUnstorable, toStored } from "../../values/stored.ts";

/** The one key of the payload that is not the context's: each agent's last output, by its name. */
const OUTPUTS = "agent_outputs";

/** A value lies a few levels down in the request that carries it. */
const MOST_LEVELS = DEFAULT_LIMITS.depth - 10;

function nestsWithin(stored: Json, levels: number): boolean {
  if (!Array.isArray(stored) && !isJsonObject(stored)) return true;
  return levels > 0 && Object.values(stored).every((child) => nestsWithin(child, levels - 1));
}

function isStorable(value: unknown, exactly = true): boolean {
  try {
    return nestsWithin(toStored(value, exactly ? refuseUnstorable : undefined), MOST_LEVELS);
  } catch {
    return false;
  }
}

/** With a mark for whatever cannot be stored. */
function marked(value: unknown): Json {
  const stored = toStored(value, markUnstored);
  return nestsWithin(stored, MOST_LEVELS) ? stored : markUnstored(`A value over ${MOST_LEVELS} levels deep`, "");
}

/** It shares only the keys that are not stored, such as a database client. */
export function copyOf(context: object): object {
  const copy = (value: unknown): unknown =>
    typeof value === "object" && isStorable(value) ? fromStored(toStored(value)) : value;
  return { ...context, ...Object.fromEntries(Object.entries(context).map(([key, value]) => [key, copy(value)])) };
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

  /** The payload for a new run: this context, and what is whole in the earlier one under other keys, or `only` some. */
  over(earlier: JsonObject, only?: Set<string>): JsonObject {
    const given = this.#data();
    const left = Object.entries(earlier).filter(([key, stored]) => {
      if (only && key !== OUTPUTS && (!only.has(key) || Object.hasOwn(this.#given, key))) return false;
      let isWhole = !this.#own.has(key);
      const unstored = (): void => {
        isWhole = false;
      };
      if (!Object.hasOwn(given, key)) fromStored(stored, unstored, childPointer("", key));
      return isWhole;
    });
    const payload = { ...Object.fromEntries(left), ...given };
    this.#refuseIfFrozen(payload);
    return payload;
  }

  /** For a resume. It throws, naming the path, if the payload lacks something that the program has not given again. */
  takeUp(payload: JsonObject): void {
    for (const key of Object.keys(payload)) this.#own.delete(key);
    for (const [key, stored] of Object.entries(payload)) this.#read(key, stored, true);
    this.#refuseIfFrozen(payload);
  }

  /** The keys that would have to be set or deleted for it to hold this payload. */
  #differences(payload: JsonObject): string[] {
    const held = this.#data();
    return Object.keys({ ...held, ...payload }).filter(
      (key) => key !== OUTPUTS && !this.#own.has(key) && !jsonIdentical(getOwn(held, key), getOwn(payload, key)),
    );
  }

  #refuseIfFrozen(payload: JsonObject): void {
    const [key] = Object.isFrozen(this.value) ? this.#differences(payload) : [];
    if (key !== undefined)
      throw new TypeError(`The context is frozen, and the session has another value for ${key}. Pass a copy of it.`);
  }

  show(payload: JsonObject): void {
    // One that is frozen already holds the newest payload.
    for (const key of Object.isFrozen(this.value) ? [] : this.#differences(payload)) {
      const stored = getOwn(payload, key);
      if (stored === undefined) delete this.value[key];
      else setOwn(this.value, key, this.#read(key, stored));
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
      [agent]: isStorable(output, false) ? toStored(output) : marked(output),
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
    return Object.fromEntries(entries.map(([key, value]) => [key, marked(value)]));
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
