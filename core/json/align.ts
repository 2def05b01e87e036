import { diffArrays } from "diff";
import { sharedEnds } from "./equal.ts";
import type { Json } from "./json.ts";
import { stringifyJson } from "./text.ts";

/** What became of an array's items in another version of it. */
export type Alignment = {
  /** For each item, its counterpart, perhaps edited, or undefined where it is gone. */
  counterparts: (Json | undefined)[];
  /** New items, by the index of the item that they come before. */
  inserted: Map<number, Json[]>;
};

/** The search may compare every pair. Past this many, a stretch with many changes is paired by position alone. */
const MOST_PAIRS = 4_000_000;

/** Gives pairs of places, in order, for two stretches that have no item in common. */
type Pairing = (left: readonly Json[], right: readonly Json[]) => [number, number][];

/** Matches identical items first, then those between them that `pair` names, and the rest by position. */
export function align(
  base: readonly Json[],
  other: readonly Json[],
  mostPairs = MOST_PAIRS,
  pair: Pairing = () => [],
): Alignment {
  const { prefix, suffix } = sharedEnds(base, other);
  const left = base.slice(prefix, base.length - suffix);
  const right = other.slice(prefix, other.length - suffix);
  const counterparts: (Json | undefined)[] = base.slice();
  const inserted = new Map<number, Json[]>();
  let from = 0;
  let to = 0;
  function match(fromEnd: number, toEnd: number): void {
    for (; from < fromEnd; from++) counterparts[prefix + from] = to < toEnd ? right[to++] : undefined;
    if (to < toEnd) inserted.set(prefix + fromEnd, right.slice(to, toEnd));
    from = fromEnd + 1;
    to = toEnd + 1;
  }
  for (const [fromEnd, toEnd] of [...commonItems(left, right, mostPairs), [left.length, right.length] as const]) {
    const [ours, theirs] = [from, to];
    const isShort = (fromEnd - from) * (toEnd - to) <= mostPairs;
    for (const [one, another] of isShort ? pair(left.slice(from, fromEnd), right.slice(to, toEnd)) : []) {
      match(ours + one, theirs + another);
      counterparts[prefix + ours + one] = right[theirs + another];
    }
    match(fromEnd, toEnd);
  }
  return { counterparts, inserted };
}

/** The index pairs of a longest common subsequence. */
function commonItems(left: readonly Json[], right: readonly Json[], mostPairs: number): [number, number][] {
  if (left.length === 0 || right.length === 0) return [];
  // The search takes time for each difference, so long lists that differ little are still within reach.
  const affordable = Math.floor(Math.min(Math.sqrt(mostPairs), MOST_PAIRS / (left.length + right.length)));
  const maxEditLength = left.length * right.length > mostPairs ? affordable : left.length + right.length;
  const texts = (items: readonly Json[]): string[] => items.map((item) => stringifyJson(item));
  const pairs: [number, number][] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(texts(left), texts(right), { maxEditLength }) ?? []) {
    if (added) to += count;
    else if (removed) from += count;
    else for (let kept = 0; kept < count; kept++) pairs.push([from++, to++]);
  }
  return pairs;
}
