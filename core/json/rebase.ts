import { align } from "./align.ts";
import { jsonIdentical } from "./equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "./json.ts";

/** Undoes the change from `before` to `after` and keeps the later edits that led to `current`, which win a clash. */
export function rebase(before: Json, after: Json, current: Json): Json {
  return undo(before, after, current) as Json;
}

function undo(before: Json | undefined, after: Json | undefined, current: Json | undefined): Json | undefined {
  if (jsonIdentical(after, current)) return before;
  if (jsonIdentical(before, after)) return current;
  // Where the change made a container, an edit inside it keeps only what the edit itself put there.
  if (isJsonObject(after) && isJsonObject(current))
    return undoInObject(isJsonObject(before) ? before : {}, after, current);
  if (Array.isArray(after) && Array.isArray(current))
    return undoInArray(Array.isArray(before) ? before : [], after, current);
  return current;
}

function undoInObject(before: JsonObject, after: JsonObject, current: JsonObject): JsonObject {
  const result: JsonObject = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(current)])) {
    const value = undo(getOwn(before, key), getOwn(after, key), getOwn(current, key));
    if (value !== undefined) setOwn(result, key, value);
  }
  return result;
}

function undoInArray(before: Json[], after: Json[], current: Json[]): Json[] {
  const earlier = align(after, before);
  const later = align(after, current);
  const result: Json[] = [];
  for (let index = 0; index <= after.length; index++) {
    const restored = earlier.inserted.get(index) ?? [];
    const added = later.inserted.get(index) ?? [];
    // What a later edit has already put back must not come back twice.
    const { counterparts } = align(restored, added);
    for (const [place, item] of restored.entries()) if (!jsonIdentical(item, counterparts[place])) result.push(item);
    for (const item of added) result.push(item);
    const item = undo(earlier.counterparts[index], after[index], later.counterparts[index]);
    if (item !== undefined) result.push(item);
  }
  return result;
}
