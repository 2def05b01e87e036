import { jsonIdentical } from "./equal.ts";
import type { Json } from "./json.ts";
import { stringifyJson } from "./text.ts";

/** What became of an array's items in another version of it. */
export type Alignment = {
  /** For each item, its counterpart, perhaps edited, or undefined where it is gone. */
  counterparts: (Json | undefined)[];
  /** New items, by the index of the item that they come before. */
  inserted: Map<number, Json[]>;
};

/** Past this, a changed stretch is paired by position alone. */
const MAX_TABLE_CELLS = 4_000_000;

/** How many items at the start, and then at the end, are identical in both arrays. */
export function sharedEnds(a: readonly Json[], b: readonly Json[]): { prefix: number; suffix: number } {
  const shorter = Math.min(a.length, b.length);
  let prefix = 0;
  while (prefix < shorter && jsonIdentical(a[prefix], b[prefix])) prefix++;
  let suffix = 0;
  while (prefix + suffix < shorter && jsonIdentical(a.at(-1 - suffix), b.at(-1 - suffix))) suffix++;
  return { prefix, suffix };
}

/** Matches identical items first, then pairs those between them by position. */
export function align(base: readonly Json[], other: readonly Json[]): Alignment {
  const { prefix, suffix } = sharedEnds(base, other);
  const left = base.slice(prefix, base.length - suffix);
  const right = other.slice(prefix, other.length - suffix);
  const counterparts: (Json | undefined)[] = base.slice();
  const inserted = new Map<number, Json[]>();
  let from = 0;
  let to = 0;
  for (const [fromEnd, toEnd] of [...commonItems(left, right), [left.length, right.length] as const]) {
    for (; from < fromEnd; from++) counterparts[prefix + from] = to < toEnd ? right[to++] : undefined;
    if (to < toEnd) inserted.set(prefix + fromEnd, right.slice(to, toEnd));
    from = fromEnd + 1;
    to = toEnd + 1;
  }
  return { counterparts, inserted };
}

/** The index pairs of a longest common subsequence. */
function commonItems(left: readonly Json[], right: readonly Json[]): [number, number][] {
  const cells = left.length * right.length;
  if (cells === 0 || cells > MAX_TABLE_CELLS) return [];
  const ids = new Map<string, number>();
  const identify = (item: Json): number | undefined => {
    const text = stringifyJson(item);
    if (!ids.has(text)) ids.set(text, ids.size);
    return ids.get(text);
  };
  const a = left.map(identify);
  const b = right.map(identify);
  const width = b.length + 1;
  const table = new Uint16Array((a.length + 1) * width);
  const longest = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i * width + j] = a[i] === b[j] ? longest(i + 1, j + 1) + 1 : Math.max(longest(i + 1, j), longest(i, j + 1));
    }
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (longest(i + 1, j) >= longest(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
