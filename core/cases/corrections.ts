import { align } from "../json/align.ts";
import { jsonEqual } from "../json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { patchedLoosely } from "../json/loose-patch.ts";
import type { PatchOperation } from "../json/patch.ts";
import { childAt, childPointer, formatPointer, parentPointer, parsePointer, valueAt } from "../json/pointer.ts";
import type { Check } from "../protocol/reviews/case.ts";
import { setValue } from "../session/history/blame.ts";
import { copiesIn, meets } from "./checks.ts";

/** Aligning two lists cannot be paused, and this many pairs take a few milliseconds. */
const MOST_PAIRS = 40_000;

/** One value that a person changed. Unlike a `Change`, it says where that is on both sides, since items shift. */
export interface Correction {
  /** Where it stood. For a new item, the place that it was put in front of. */
  from: string;
  to: string;
  before: Json | undefined;
  after: Json | undefined;
  /** It adds an item to a list, or takes one out. */
  isItem?: true;
}

/** Respelling a number, or moving a key, corrects nothing. It yields wherever it may be paused. */
export function* correctionsBetween(faulty: JsonObject, corrected: JsonObject): Generator<void, Correction[]> {
  const found: Correction[] = [];
  function* compare({ from, to, before, after }: Correction): Generator<void> {
    if (before === after) return;
    yield;
    if (isJsonObject(before) && isJsonObject(after)) {
      for (const key of new Set([...Object.keys(after), ...Object.keys(before)])) {
        const values = { before: getOwn(before, key), after: getOwn(after, key) };
        yield* compare({ from: childPointer(from, key), to: childPointer(to, key), ...values });
      }
    } else if (Array.isArray(before) && Array.isArray(after)) {
      const { counterparts, inserted } = align(before, after, MOST_PAIRS, pairByFields);
      for (let index = 0, place = 0; index <= before.length; index++) {
        const places = () => ({ from: childPointer(from, index), to: childPointer(to, place++) });
        for (const item of inserted.get(index) ?? [])
          found.push({ ...places(), before: undefined, after: item, isItem: true });
        const [old, fresh] = [before[index], counterparts[index]];
        if (fresh !== undefined) yield* compare({ ...places(), before: old, after: fresh });
        else if (old !== undefined)
          found.push({ from: `${from}/${index}`, to: `${to}/${index}`, before: old, after: undefined, isItem: true });
      }
    } else if (!jsonEqual(before, after)) {
      found.push({ from, to, before, after });
    }
  }
  yield* compare({ from: "", to: "", before: faulty, after: corrected });
  return found;
}

/** Where rows were removed or added beside one that was edited, that one is known by the fields that it kept. */
function pairByFields(left: readonly Json[], right: readonly Json[]): [number, number][] {
  if (left.length < right.length) return pairByFields(right, left).map(([one, other]) => [other, one]);
  const shared = (one: Json | undefined, other: Json): number =>
    isJsonObject(one) && isJsonObject(other)
      ? Object.entries(one).filter(([key, value]) => jsonEqual(value, getOwn(other, key))).length
      : 0;
  let next = 0;
  return right.map((item, place) => {
    const scores = left.slice(next, left.length - right.length + place + 1).map((held) => shared(held, item));
    next += scores.indexOf(Math.max(...scores)) + 1;
    return [next - 1, place];
  });
}

/** Where the value at `path` in one payload stands in another, in which items may have other places. */
export function follow(path: string, one: Json | undefined, other: Json | undefined): string {
  const tokens = parsePointer(path).map((token) => {
    const [list, item] = [other, childAt(one, token)];
    const isElsewhere = Array.isArray(one) && Array.isArray(list) && !jsonEqual(item, childAt(list, token));
    // One more copy of an item is a new item, and not the old one moved.
    const hasMoved = isElsewhere && item !== undefined && copiesIn(list, item) >= copiesIn(one, item);
    const place = hasMoved ? String(list.findIndex((held) => jsonEqual(held, item))) : token;
    [one, other] = [item, childAt(other, place)];
    return place;
  });
  return formatPointer(tokens);
}

/** What a step left, with corrections that were made to the later payload `faulty`. */
export function* withCorrections(
  left: JsonObject,
  faulty: JsonObject,
  corrections: Correction[],
): Generator<void, JsonObject> {
  function operationFor({ from, after, isItem }: Correction): PatchOperation {
    if (after === undefined) return { op: "remove", path: follow(from, faulty, left) };
    if (!isItem) return setValue(left, follow(from, faulty, left), after);
    const path = follow(parentPointer(from), faulty, left);
    const list = valueAt(left, path);
    const index = Math.min(Number(parsePointer(from).at(-1)), Array.isArray(list) ? list.length : 0);
    return { op: "add", path: childPointer(path, index), value: after };
  }
  let right = left;
  // From the last to the first, so that no correction shifts the place of another.
  for (const correction of corrections.toReversed()) {
    right = patchedLoosely(right, [operationFor(correction)]);
    yield;
  }
  return right;
}

/** What tells the right result from the wrong one. A check that the wrong one would pass is no check. */
export function* checksBetween(wrong: JsonObject, right: JsonObject): Generator<void, Check[]> {
  const checks: Check[] = [];
  for (const { to: path, before: was, after: expected, isItem } of yield* correctionsBetween(wrong, right)) {
    const kept = isItem && expected === undefined ? valueAt(right, parentPointer(path)) : undefined;
    const list = Array.isArray(kept) ? { length: kept.length, copies: copiesIn(kept, was) } : undefined;
    const check = { path, was, expected, list };
    if (!meets(wrong, check)) checks.push(check);
    yield;
  }
  return checks;
}
