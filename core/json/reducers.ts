import { describeValue } from "./describe.ts";
import { canonicalJson } from "./equal.ts";
import { type ExactNumber, getOwn, isJsonNumber, isJsonObject, type Json, type JsonObject, setOwn } from "./json.ts";
import { finderFor, itself } from "./list-index.ts";
import { compareNumbers, numberFromText, toBigInt } from "./number.ts";

export const REDUCERS = ["replace", "append", "union", "merge", "merge_by_id", "sum", "min", "max"] as const;
export type Reducer = (typeof REDUCERS)[number];

export class ReducerError extends Error {
  override readonly name = "ReducerError";
}

const STORED = "the value in the payload";
const INCOMING = "the new value";

/** Combines the value that a key holds with a step's output for it. A missing or null value starts afresh. */
export function reduce(reducer: Reducer, current: Json | undefined, incoming: Json): Json {
  switch (reducer) {
    case "replace":
      return incoming;
    case "append":
      return needArray(reducer, current ?? []).concat(asItems(incoming));
    case "union":
      return union(needArray(reducer, current ?? []), asItems(incoming));
    case "merge":
      return merge(needObject(current ?? {}, STORED), needObject(incoming, INCOMING));
    case "merge_by_id":
      return mergeById(needArray(reducer, current ?? []), asItems(incoming));
    case "sum":
    case "min":
    case "max": {
      const next = needNumber(reducer, incoming, INCOMING);
      if (current === undefined || current === null) return next;
      const held = needNumber(reducer, current, STORED);
      if (reducer === "sum") return sum(held, next);
      const order = compareNumbers(next, held);
      return (reducer === "min" ? order < 0 : order > 0) ? next : held;
    }
  }
}

function asItems(incoming: Json): Json[] {
  return Array.isArray(incoming) ? incoming : [incoming];
}

function union(current: Json[], incoming: Json[]): Json[] {
  const [held, sent] = [finderFor(current, itself), finderFor(incoming, itself)];
  const fresh = incoming.filter((item, place) => held(item) === undefined && sent(item) === place);
  return fresh.length === 0 ? current : current.concat(fresh);
}

function merge(current: JsonObject, incoming: JsonObject): JsonObject {
  const result = { ...current };
  for (const [key, value] of Object.entries(incoming)) {
    const held = getOwn(current, key);
    setOwn(result, key, isJsonObject(held) && isJsonObject(value) ? merge(held, value) : value);
  }
  return result;
}

function mergeById(current: Json[], incoming: Json[]): Json[] {
  const result = current.slice();
  const held = finderFor(current, idOf);
  const added = new Map<string, number>();
  for (const [index, item] of incoming.entries()) {
    const id = idOf(item);
    if (id === undefined) {
      const found = isJsonObject(item) ? "has none" : `is ${describeValue(item)}`;
      throw new ReducerError(`The merge_by_id reducer needs objects with an "id", but new item ${index} ${found}`);
    }
    const place = held(id) ?? added.get(canonicalJson(id));
    if (place === undefined) added.set(canonicalJson(id), result.push(item) - 1);
    else result[place] = merge(result[place] as JsonObject, item as JsonObject);
  }
  return result;
}

function idOf(item: Json): Json | undefined {
  return isJsonObject(item) ? (getOwn(item, "id") ?? undefined) : undefined;
}

function sum(a: number | ExactNumber, b: number | ExactNumber): Json {
  const total = Number(a) + Number(b);
  if (!Number.isFinite(total)) {
    throw new ReducerError(`The sum reducer overflows on adding ${describeValue(b)} to ${describeValue(a)}`);
  }
  if (Math.abs(Number(a)) + Math.abs(Number(b)) <= Number.MAX_SAFE_INTEGER) return total;
  const wholeA = toBigInt(a);
  const wholeB = toBigInt(b);
  return wholeA === undefined || wholeB === undefined ? total : numberFromText(String(wholeA + wholeB));
}

function needArray(reducer: Reducer, value: Json): Json[] {
  if (Array.isArray(value)) return value;
  throw wrongType(reducer, "an array", STORED, value);
}

function needObject(value: Json, role: string): JsonObject {
  if (isJsonObject(value)) return value;
  throw wrongType("merge", "an object", role, value);
}

function needNumber(reducer: Reducer, value: Json, role: string): number | ExactNumber {
  if (isJsonNumber(value)) return value;
  throw wrongType(reducer, "a number", role, value);
}

function wrongType(reducer: Reducer, needed: string, role: string, value: Json): ReducerError {
  return new ReducerError(`The ${reducer} reducer needs ${needed}, but ${role} is ${describeValue(value)}`);
}
