const EXACT_NUMBER = Symbol.for("holdshort.ExactNumber");

/** A JSON number that a JavaScript number would not write back as it was read: `9007199254740993`, `2.0`, `1e3`. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  // The server, the SDK and Next each bundle their own copy of this class, so `instanceof` would not do.
  get [EXACT_NUMBER](): true {
    return true;
  }

  valueOf(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }

  toJSON(): number {
    return this.valueOf();
  }
}

/** Values are never changed in place: a new state shares what it can with the one before. */
export type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isExactNumber(value: unknown): value is ExactNumber {
  return typeof value === "object" && value !== null && EXACT_NUMBER in value;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isExactNumber(value);
}

export function isJsonNumber(value: unknown): value is number | ExactNumber {
  return typeof value === "number" || isExactNumber(value);
}

/** Reads a key that users chose: `constructor` must not find the prototype's. */
export function getOwn<T>(object: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Writes a key that users chose: assigning to `__proto__` would swap the prototype. */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key === "__proto__") {
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  } else {
    object[key] = value;
  }
}

export type Container = Json[] | JsonObject;

export function isContainer(value: Json | undefined): value is Container {
  return typeof value === "object" && value !== null && !isExactNumber(value);
}
