import { jsonIdentical, sharedEnds } from "../../json/equal.ts";
import { getOwn, isJsonObject, type Json } from "../../json/json.ts";
import { childPointer } from "../../json/pointer.ts";
import type { Change } from "../../protocol/common.ts";

/** The differences between two payloads, each with both of its values, for people to read. */
export function describeChanges(before: Json, after: Json): Change[] {
  return [...eachChange(before, after)];
}

/** The same, found only as far as they are asked for. */
export function* eachChange(before: Json | undefined, after: Json | undefined, path = ""): Generator<Change> {
  if (before === after) return;
  if (before === undefined) {
    yield { path, change: "added", after };
  } else if (after === undefined) {
    yield { path, change: "removed", before };
  } else if (isJsonObject(before) && isJsonObject(after)) {
    const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
    for (const key of Object.keys(after).concat(gone)) {
      const [old, fresh] = [getOwn(before, key), getOwn(after, key)];
      if (old !== fresh) yield* eachChange(old, fresh, childPointer(path, key));
    }
  } else if (Array.isArray(before) && Array.isArray(after)) {
    // Setting the common ends aside keeps one inserted item from showing as a change to all that follow.
    const { prefix, suffix } = sharedEnds(before, after);
    const itemOf = (list: Json[], index: number): Json | undefined =>
      index < list.length - suffix ? list[index] : undefined;
    for (let index = prefix; index < Math.max(before.length, after.length) - suffix; index += 1) {
      const [old, fresh] = [itemOf(before, index), itemOf(after, index)];
      if (old !== fresh) yield* eachChange(old, fresh, `${path}/${index}`);
    }
  } else if (!jsonIdentical(before, after)) {
    yield { path, change: "changed", before, after };
  }
}
