import { jsonIdentical } from "../../json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../json/json.ts";
import { childPointer } from "../../json/pointer.ts";
import { PAGE_BYTES } from "../../limits.ts";
import type { Change } from "../../protocol/common.ts";

const BETWEEN_PAUSES = 64;
/** What a change weighs besides its path and its values. */
const CHANGE_BYTES = 50;

/** Undefined is a place where the search may be paused. */
type Search = Generator<Change | undefined>;

/** The differences between two payloads, each with both of its values, for people to read. */
export function describeChanges(before: Json, after: Json): Change[] {
  return [...eachChange(before, after)].filter((change) => change !== undefined);
}

/**
 * The same, with pauses, and never much larger than the two payloads. Where the paths alone would fill a page, each
 * top-level key that differs is one change, so that nothing is left out.
 */
export function* boundedChanges(before: JsonObject, after: JsonObject): Generator<void, Change[]> {
  const changes: Change[] = [];
  let bytes = 0;
  for (const change of eachChange(before, after)) {
    if (change) bytes += CHANGE_BYTES + change.path.length;
    if (bytes > PAGE_BYTES) return yield* changesByKey(before, after);
    if (!change || changes.push(change) % BETWEEN_PAUSES === 0) yield;
  }
  return changes;
}

function* changesByKey(one: JsonObject, other: JsonObject): Generator<void, Change[]> {
  const changes: Change[] = [];
  for (const key of keysOfBoth(one, other)) {
    const [before, after] = [getOwn(one, key), getOwn(other, key)];
    if (!jsonIdentical(before, after)) changes.push(toChange(childPointer("", key), before, after));
    yield;
  }
  return changes;
}

/** The differences, found only as far as they are asked for. */
export function* eachChange(before: Json | undefined, after: Json | undefined, path = ""): Search {
  if (before === after) return;
  if (isJsonObject(before) && isJsonObject(after)) {
    let seen = 0;
    for (const key of keysOfBoth(before, after)) {
      const [old, fresh] = [getOwn(before, key), getOwn(after, key)];
      if (old !== fresh) yield* eachChange(old, fresh, childPointer(path, key));
      if (++seen % BETWEEN_PAUSES === 0) yield;
    }
  } else if (Array.isArray(before) && Array.isArray(after)) {
    yield* eachItemChange(before, after, path);
  } else if (!jsonIdentical(before, after)) {
    yield toChange(path, before, after);
  }
}

// Setting the common ends aside keeps one inserted item from showing as a change to all that follow.
function* eachItemChange(before: Json[], after: Json[], path: string): Search {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  const overlap = (): boolean => start < oldEnd && start < newEnd;
  while (overlap() && jsonIdentical(before[start], after[start])) if (++start % BETWEEN_PAUSES === 0) yield;
  while (overlap() && jsonIdentical(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--;
    if (--newEnd % BETWEEN_PAUSES === 0) yield;
  }
  for (let index = start; index < Math.max(oldEnd, newEnd); index++) {
    const [old, fresh] = [index < oldEnd ? before[index] : undefined, index < newEnd ? after[index] : undefined];
    if (old !== fresh) yield* eachChange(old, fresh, `${path}/${index}`);
    if ((index + 1) % BETWEEN_PAUSES === 0) yield;
  }
}

function keysOfBoth(before: JsonObject, after: JsonObject): string[] {
  return Object.keys(after).concat(Object.keys(before).filter((key) => !Object.hasOwn(after, key)));
}

function toChange(path: string, before: Json | undefined, after: Json | undefined): Change {
  if (before === undefined) return { path, change: "added", after };
  return after === undefined ? { path, change: "removed", before } : { path, change: "changed", before, after };
}
