import { count } from "../../checklist/tally.ts";
import { jsonIdentical, sharedEnds } from "../../json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../json/json.ts";
import { fitsIn } from "../../json/large/fits.ts";
import type { BlameItem } from "../../protocol/blame.ts";
import type { Change } from "../../protocol/common.ts";
import { isLive, type SessionState } from "../state.ts";
import { eachChange } from "./changes.ts";
import type { FieldChange, Growth } from "./field-history.ts";

const VALUE_BYTES = 64 * 1024;
const INNER_BYTES = 8 * 1024;
const MOST_INNER = 5;

/** A change with both of its values, or with an account of it where either is large. */
export function toBlameItem(state: SessionState, path: string, change: FieldChange): BlameItem {
  const { seq, kind, actor, timestamp, step_index, growth } = change;
  const account = growth ? describeGrowth(path, growth) : describe(path, change);
  return { seq, kind, actor, timestamp, step_index, ...account, abandoned: !isLive(state, seq) };
}

type Account = Pick<BlameItem, "change" | "before" | "after" | "summary" | "changes">;

/** Its cost does not grow with the list. */
function describeGrowth(path: string, { items, from, to }: Growth): Account {
  // An item and its comma take two bytes or more.
  const side = (length: number): Json | undefined =>
    2 * length > VALUE_BYTES ? undefined : ifSmall(items.slice(0, length), VALUE_BYTES);
  const item: Account = { change: "changed", before: side(from), after: side(to) };
  if (item.after) return item;
  const changes = items.slice(from, Math.min(to, from + MOST_INNER)).map(
    (added, index): Change => ({
      path: `${path}/${from + index}`,
      change: "added",
      after: ifSmall(added, INNER_BYTES),
    }),
  );
  return { ...item, summary: `appended ${count(to - from, "item")}`, changes };
}

function describe(path: string, { before, after }: FieldChange): Account {
  const change = after === undefined ? "removed" : before === undefined ? "added" : "changed";
  const item: Account = { change, before: ifSmall(before, VALUE_BYTES), after: ifSmall(after, VALUE_BYTES) };
  if (item.before === before && item.after === after) return item;
  const changes: Change[] = [];
  for (const inner of eachChange(before, after, path)) {
    if (!inner) continue;
    if (inner.path === path || inner.path.length > path.length + INNER_BYTES) break;
    changes.push({ ...inner, before: ifSmall(inner.before, INNER_BYTES), after: ifSmall(inner.after, INNER_BYTES) });
    if (changes.length === MOST_INNER) break;
  }
  return { ...item, summary: summarise(before, after), changes };
}

export function ifSmall(value: Json | undefined, bytes: number): Json | undefined {
  return value !== undefined && fitsIn(value, bytes) ? value : undefined;
}

/** It holds none of the values, nor the length of a text, so that it needs no masking. */
function summarise(before: Json | undefined, after: Json | undefined): string {
  if (before === undefined) return `added ${kindOf(after)}`;
  if (after === undefined) return `removed ${kindOf(before)}`;
  if (Array.isArray(before) && Array.isArray(after)) return summariseItems(before, after);
  if (isJsonObject(before) && isJsonObject(after)) return summariseFields(before, after);
  if (typeof before !== "string" || typeof after !== "string")
    return `replaced ${kindOf(before)} with ${kindOf(after)}`;
  if (after.startsWith(before)) return "appended text";
  return before.startsWith(after) ? "shortened the text" : "rewrote the text";
}

function summariseItems(before: Json[], after: Json[]): string {
  const { prefix, suffix } = sharedEnds(before, after);
  const [gone, fresh] = [before.length - prefix - suffix, after.length - prefix - suffix];
  if (gone === 0) return `${suffix === 0 ? "appended" : "inserted"} ${count(fresh, "item")}`;
  if (fresh === 0) return `removed ${count(gone, "item")}`;
  if (gone !== fresh) return `replaced ${count(gone, "item")} with ${fresh}`;
  let changed = 0;
  for (let index = prefix; index < prefix + gone; index++) if (!jsonIdentical(before[index], after[index])) changed++;
  return `changed ${count(changed, "item")}`;
}

function summariseFields(before: JsonObject, after: JsonObject): string {
  const counts = { added: 0, changed: 0, removed: 0 };
  const keys = Object.keys(after);
  for (const key of keys) {
    const old = getOwn(before, key);
    if (old === undefined) counts.added++;
    else if (!jsonIdentical(old, after[key])) counts.changed++;
  }
  counts.removed = Object.keys(before).length + counts.added - keys.length;
  const parts = Object.entries(counts).flatMap(([verb, fields]) => (fields ? `${verb} ${count(fields, "field")}` : []));
  return parts.join(", ") || "reordered the fields";
}

function kindOf(value: Json | undefined): string {
  if (Array.isArray(value)) return `a list of ${count(value.length, "item")}`;
  if (isJsonObject(value)) return `an object of ${count(Object.keys(value).length, "field")}`;
  return typeof value === "string" ? "a text" : "a value";
}
