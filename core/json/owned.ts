import { jsonIdentical } from "./equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "./json.ts";
import { applyPatch, type Patch } from "./patch.ts";
import { parsePointer, valueAt } from "./pointer.ts";

/** Copies that a replay made and that nobody else holds, so that it may change them in place. */
export type Owned = WeakSet<object>;

/** The list with more items: the same list if it is owned, and otherwise a copy, which then is. */
export function appended<Item>(list: Item[], items: Item[], owned?: Owned): Item[] {
  if (owned?.has(list)) {
    for (const item of items) list.push(item);
    return list;
  }
  const copy = list.concat(items);
  owned?.add(copy);
  return copy;
}

/** The same object if it is owned, and otherwise a copy, which then is. */
export function writable<Value>(object: Record<string, Value> | undefined, owned?: Owned): Record<string, Value> {
  if (object && owned?.has(object)) return object;
  const copy = { ...object };
  owned?.add(copy);
  return copy;
}

export function withMember<Value>(
  object: Record<string, Value> | undefined,
  key: string,
  value: Value,
  owned?: Owned,
): Record<string, Value> {
  const result = writable(object, owned);
  setOwn(result, key, value);
  return result;
}

/** Whether each operation stays within one top-level key, as `patchOwned` needs. */
export function staysWithinKeys(patch: Patch): boolean {
  return patch.every(({ op, path }) => path !== "" && (op === "add" || op === "replace" || op === "remove"));
}

/**
 * Applies a patch, and tells which top-level keys it changed. A value that only grows has surely changed, so it grows
 * in place. Any other is copied on the way, to be compared with what it was.
 */
export function patchOwned(before: JsonObject, patch: Patch, owned: Owned): { after: JsonObject; changed: string[] } {
  const after = writable(before, owned);
  const compared = new Map<string, Json | undefined>();
  const keys = patch.map(({ op, path }) => {
    const tokens = parsePointer(path);
    const key = tokens[0] as string;
    if (op !== "add" || !isNewPlace(after, tokens)) compared.set(key, getOwn(after, key));
    return key;
  });
  const growth: Patch = [];
  const rest: Patch = [];
  for (const [index, operation] of patch.entries())
    (compared.has(keys[index] as string) ? rest : growth).push(operation);
  applyPatch(after, growth, { owned });
  applyPatch(after, rest, { owned: new Set([after]) });
  const changed = keys.filter((key, index) => {
    if (key === keys[index - 1]) return false;
    return !compared.has(key) || !jsonIdentical(compared.get(key), getOwn(after, key));
  });
  return { after, changed };
}

/** A new top-level key does not count, since the order of keys would then depend on how the patch was split. */
function isNewPlace(root: JsonObject, tokens: readonly string[]): boolean {
  const parent = tokens.length < 2 ? undefined : valueAt(root, tokens.slice(0, -1));
  return Array.isArray(parent) || (isJsonObject(parent) && !Object.hasOwn(parent, tokens.at(-1) as string));
}
