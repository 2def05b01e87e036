import { jsonIdentical, sharedEnds } from "../../json/equal.ts";
import { getOwn, isJsonObject, type Json } from "../../json/json.ts";
import { formatPointer } from "../../json/pointer.ts";
import type { Change } from "../../protocol/common.ts";

/** The differences between two payloads, each with both of its values, for people to read. */
export function describeChanges(before: Json, after: Json): Change[] {
  const changes: Change[] = [];
  compare(before, after, "", changes);
  return changes;
}

function compare(before: Json | undefined, after: Json | undefined, path: string, changes: Change[]): void {
  if (before === after) return;
  if (before === undefined) {
    changes.push({ path, change: "added", after });
  } else if (after === undefined) {
    changes.push({ path, change: "removed", before });
  } else if (isJsonObject(before) && isJsonObject(after)) {
    for (const key of new Set([...Object.keys(after), ...Object.keys(before)])) {
      compare(getOwn(before, key), getOwn(after, key), path + formatPointer([key]), changes);
    }
  } else if (Array.isArray(before) && Array.isArray(after)) {
    compareItems(before, after, path, changes);
  } else if (!jsonIdentical(before, after)) {
    changes.push({ path, change: "changed", before, after });
  }
}

// Setting the common ends aside keeps one inserted item from showing as a change to all that follow.
function compareItems(before: Json[], after: Json[], path: string, changes: Change[]): void {
  const { prefix: head, suffix: tail } = sharedEnds(before, after);
  const old = before.slice(head, before.length - tail);
  const fresh = after.slice(head, after.length - tail);
  for (let offset = 0; offset < Math.max(old.length, fresh.length); offset += 1) {
    compare(old[offset], fresh[offset], `${path}/${head + offset}`, changes);
  }
}
