import { jsonIdentical, sharedEnds } from "./equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "./json.ts";
import { fitsIn } from "./large/fits.ts";
import { measure } from "./measure.ts";
import type { Patch } from "./patch.ts";
import { arrayIndex, childPointer } from "./pointer.ts";

/** Up to this many appended items are written as appends even where a replace would be shorter. */
const MAX_PLAIN_APPENDS = 100;
const MAX_ARRAY_INDEX = 2 ** 32 - 2;

/**
 * The adds, removes and replaces that turn `before` into a value with exactly the text of `after`.
 * The top-level keys of two objects always get operations of their own, under any `basePointer`.
 */
export function diffJson(before: Json, after: Json, basePointer = ""): Patch {
  const patch: Patch = [];
  if (before === after) return patch;
  if (isJsonObject(before) && isJsonObject(after)) diffObjects(before, after, basePointer, patch);
  else diffValues(before, after, basePointer, patch);
  return patch;
}

function diffValues(before: Json, after: Json, path: string, patch: Patch): void {
  const start = patch.length;
  if (Array.isArray(before) && Array.isArray(after)) {
    const onlyGrew = diffArrays(before, after, path, patch);
    if (onlyGrew && patch.length - start <= MAX_PLAIN_APPENDS) return;
  } else if (isJsonObject(before) && isJsonObject(after)) {
    diffObjects(before, after, path, patch);
  } else if (!jsonIdentical(before, after)) {
    patch.push({ op: "replace", path, value: after });
  }
  if (patch.length - start < 2) return;
  // The value may be far larger than its changes, so it is read no further than they weigh.
  const room = weigh(patch.slice(start)) - weigh([{ op: "replace", path, value: 0 }]);
  if (fitsIn(after, room)) patch.splice(start, patch.length, { op: "replace", path, value: after });
}

function weigh(patch: Patch): number {
  let bytes = 0;
  for (const operation of patch) {
    bytes += '{"op":"","path":""},'.length + operation.op.length + operation.path.length;
    if ("value" in operation) bytes += ',"value":'.length + measure(operation.value).bytes;
  }
  return bytes;
}

function diffObjects(before: JsonObject, after: JsonObject, path: string, patch: Patch): void {
  const oldKeys = Object.keys(before);
  for (const key of oldKeys) {
    if (!Object.hasOwn(after, key)) patch.push({ op: "remove", path: childPointer(path, key) });
  }
  // An added key goes last, so from the first key that is new or out of order, each must be added in turn.
  let cursor = 0;
  for (const key of Object.keys(after)) {
    const value = after[key] as Json;
    const old = getOwn(before, key);
    let staysInPlace: boolean;
    if (oldKeys[cursor] !== key && sortsItself(key)) {
      staysInPlace = old !== undefined;
    } else {
      while (cursor < oldKeys.length && oldKeys[cursor] !== key) cursor++;
      staysInPlace = cursor++ < oldKeys.length;
    }
    if (staysInPlace) {
      if (old !== value) diffValues(old as Json, value, childPointer(path, key), patch);
    } else {
      if (old !== undefined) patch.push({ op: "remove", path: childPointer(path, key) });
      patch.push({ op: "add", path: childPointer(path, key), value });
    }
  }
}

/** JavaScript lists such keys first and in numeric order, whenever they were added. */
function sortsItself(key: string): boolean {
  return (arrayIndex(key) ?? Number.POSITIVE_INFINITY) <= MAX_ARRAY_INDEX;
}

/** Returns whether the array only grew. */
function diffArrays(before: Json[], after: Json[], path: string, patch: Patch): boolean {
  const { prefix, suffix } = sharedEnds(before, after);
  const oldEnd = before.length - suffix;
  const newEnd = after.length - suffix;
  const pairedEnd = Math.min(oldEnd, newEnd);
  for (let index = prefix; index < pairedEnd; index++) {
    if (before[index] === after[index]) continue;
    diffValues(before[index] as Json, after[index] as Json, `${path}/${index}`, patch);
  }
  for (let index = oldEnd - 1; index >= pairedEnd; index--) patch.push({ op: "remove", path: `${path}/${index}` });
  for (let index = pairedEnd; index < newEnd; index++) {
    patch.push({ op: "add", path: `${path}/${suffix === 0 ? "-" : index}`, value: after[index] as Json });
  }
  return prefix === before.length;
}
