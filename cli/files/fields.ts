import { getOwn, isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { arrayIndex } from "../../core/json/pointer.ts";
import { findKey } from "../../core/json/spelling.ts";

/** The keys that a dotted path such as `info.reward` leads through. A key may itself hold dots. */
export function findPath(root: Json | undefined, path: string): string[] | undefined {
  const whole = findChild(root, path);
  if (whole) return [whole.key];
  for (let dot = path.indexOf("."); dot >= 0; dot = path.indexOf(".", dot + 1)) {
    const child = findChild(root, path.slice(0, dot));
    const rest = child && findPath(child.value, path.slice(dot + 1));
    if (rest) return [child.key, ...rest];
  }
  return undefined;
}

function findChild(parent: Json | undefined, name: string): { key: string; value: Json | undefined } | undefined {
  if (Array.isArray(parent)) {
    const value = parent[arrayIndex(name) ?? -1];
    return value === undefined ? undefined : { key: name, value };
  }
  if (!isJsonObject(parent)) return undefined;
  const key = findKey(parent, name);
  return key === undefined ? undefined : { key, value: getOwn(parent, key) };
}

/** Takes known fields out of an object, in any spelling, and knows which are left. */
export class Fields {
  private readonly left: JsonObject;

  constructor(object: JsonObject) {
    this.left = { ...object };
  }

  take(...names: string[]): Json | undefined {
    return this.takeIf(() => true, ...names);
  }

  /** A value that does not fit stays with the rest. */
  takeIf(fits: (value: Json) => boolean, ...names: string[]): Json | undefined {
    for (const name of names) {
      const key = findKey(this.left, name);
      if (key === undefined) continue;
      const value = getOwn(this.left, key) ?? null;
      if (value !== null && !fits(value)) continue;
      delete this.left[key];
      if (value !== null) return value;
    }
    return undefined;
  }

  rest(): JsonObject {
    return { ...this.left };
  }
}
