import { isJsonObject, type Json, type JsonObject } from "../../json/json.ts";
import type { PatchOperation } from "../../json/patch.ts";
import { childAt, formatPointer, parsePointer } from "../../json/pointer.ts";

/** A value that a path had. The path alone cannot say whether its `0` was a place in a list or a key. */
export interface PastValue {
  value: Json;
  /** For each token of the path, whether it was a place in a list. */
  inList: boolean[];
}

export function pastValueIn(payload: Json, path: string): PastValue | undefined {
  const inList: boolean[] = [];
  let value: Json | undefined = payload;
  for (const token of parsePointer(path)) {
    inList.push(Array.isArray(value));
    value = childAt(value, token);
  }
  return value === undefined ? undefined : { value, inList };
}

/**
 * Puts a value back where it was, making the lists and objects on the way to it where they are gone.
 * `blockedBy` is one of those that is now of another kind, or that lacks the items before the value's own.
 */
export function putBack(payload: JsonObject, path: string, past: PastValue): PatchOperation | { blockedBy: string } {
  const tokens = parsePointer(path);
  const pathTo = (depth: number): string => formatPointer(tokens.slice(0, depth));
  let [depth, parent]: [number, Json] = [0, payload];
  let present: Json | undefined = payload;
  for (const [index, token] of tokens.entries()) {
    if (present == null) break;
    [depth, parent, present] = [index, present, childAt(present, token)];
  }
  if (present !== undefined && depth >= tokens.length - 1) return { op: "replace", path, value: past.value };

  const hasPlace = past.inList[depth]
    ? Array.isArray(parent) && Number(tokens[depth]) <= parent.length
    : isJsonObject(parent);
  if (!hasPlace) return { blockedBy: pathTo(depth) };
  const gap = tokens.findIndex((token, index) => index > depth && past.inList[index] && token !== "0");
  if (gap >= 0) return { blockedBy: pathTo(gap) };
  const value = tokens.reduceRight<Json>(
    (inner, token, index) => (index <= depth ? inner : past.inList[index] ? [inner] : { [token]: inner }),
    past.value,
  );
  return { op: present === null ? "replace" : "add", path: pathTo(depth + 1), value };
}
