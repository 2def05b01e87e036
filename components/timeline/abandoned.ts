import type { TimelineItem } from "@/core/protocol/entry.ts";

/** Marks a whole history anew: the live line runs back from the head, and jumps from each revert to its checkpoint. */
export function markAbandoned(items: readonly TimelineItem[]): TimelineItem[] {
  const live = new Set<number>();
  for (let item = items.at(-1); item; item = items[item.kind === "revert" ? (item.parent ?? -1) : item.seq - 1]) {
    live.add(item.seq);
  }
  return items.map((item) => (item.abandoned === live.has(item.seq) ? { ...item, abandoned: !item.abandoned } : item));
}
