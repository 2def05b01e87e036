import { jsonIdentical } from "./equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "./json.ts";
import { applyPatch, type Patch, type PatchOperation } from "./patch.ts";
import { childAt, parsePointer } from "./pointer.ts";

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
  const paths: string[][] = [];
  const compared = new Map<string, Json | undefined>();
  for (const { op, path } of patch) {
    const tokens = parsePointer(path);
    paths.push(tokens);
    if (op !== "add" || !isNewPlace(after, tokens))
      compared.set(tokens[0] as string, getOwn(after, tokens[0] as string));
  }
  let copies: Set<object> | undefined;
  for (let index = 0; index < patch.length; index++) {
    const operation = patch[index] as PatchOperation;
    const tokens = paths[index] as string[];
    const key = tokens[0] as string;
    const grows = !compared.has(key);
    const parent = parentOf(after, tokens);
    // Nearly every operation is one of the first two, and spared the patch applier's checks.
    if (parent === after && operation.op !== "remove" && "value" in operation) setOwn(after, key, operation.value);
    else if (grows && operation.op === "add" && Array.isArray(parent) && owned.has(parent) && tokens.at(-1) === "-")
      parent.push(operation.value);
    else if (grows) applyPatch(after, [operation], { owned });
    else {
      copies ??= new Set([after]);
      applyPatch(after, [operation], { owned: copies });
    }
  }
  const changed: string[] = [];
  let last: string | undefined;
  for (const tokens of paths) {
    const key = tokens[0] as string;
    if (key !== last && (!compared.has(key) || !jsonIdentical(compared.get(key), getOwn(after, key))))
      changed.push(key);
    last = key;
  }
  return { after, changed };
}

function parentOf(root: JsonObject, tokens: string[]): Json | undefined {
  let parent: Json | undefined = root;
  for (let depth = 0; depth < tokens.length - 1; depth++) parent = childAt(parent, tokens[depth] as string);
  return parent;
}

function isNewPlace(root: JsonObject, tokens: string[]): boolean {
  const parent = parentOf(root, tokens);
  return Array.isArray(parent) || (isJsonObject(parent) && !Object.hasOwn(parent, tokens.at(-1) as string));
}
