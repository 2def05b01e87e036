import type { TimelineItem } from "@/core/protocol/entry.ts";

/** More branches than this share the last lane, so that a row keeps room for its text. */
const MOST_LANES = 4;

export interface Lanes {
  /** The lane that the entry stands in: 0 is the main line. */
  own: number;
  /** How many branch lanes come into the row from above, and leave it below. */
  above: number;
  below: number;
  /** The lanes end in this entry, or start from it, instead of passing by. */
  junction: boolean;
}

/** For each entry of a whole history, where the parallel branches run. */
export function layOutLanes(items: readonly TimelineItem[]): Lanes[] {
  const openAfter: (readonly string[])[] = [];
  let latestFork: readonly string[] = [];
  return items.map((item, index) => {
    const { branch, forks, kind } = item;
    const before = openAfter[index - 1] ?? [];
    let open = before;
    if (kind === "revert") open = openAfter[item.parent ?? -1] ?? [];
    if (kind === "merge" || kind === "cancel" || item.action === "reject") open = [];
    // A retried merge runs its branches again, and a fork can start among them: neither entry lists them.
    if (branch !== undefined && !open.includes(branch))
      open = latestFork.includes(branch) ? latestFork : [...open, branch];
    const own = branch === undefined ? 0 : open.indexOf(branch) + 1;
    if (forks?.length) {
      open = forks;
      latestFork = forks;
    }
    openAfter.push(open);
    return {
      own: Math.min(own, MOST_LANES),
      above: Math.min(before.length, MOST_LANES),
      below: Math.min(open.length, MOST_LANES),
      junction: open !== before && branch === undefined,
    };
  });
}
