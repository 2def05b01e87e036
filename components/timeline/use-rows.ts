import { useMemo } from "react";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { findBookkeeping, findRepeats, tokensOfRows } from "@/core/steps/outline.ts";
import { type Lanes, layOutLanes } from "./lanes.ts";
import { type TimelineQuery, useTimeline } from "./use-timeline.ts";

export interface Rows extends TimelineQuery {
  /** The entries that are drawn. */
  shown: TimelineItem[];
  /** For each of those. */
  tokens: number[];
  bookkeeping: ReadonlySet<number>;
  repeats: ReadonlyMap<number, number>;
  /** By seq. */
  lanes: Lanes[];
}

/** A timeline without its bookkeeping, unless all is asked for. An entry that is pointed at is drawn in any case. */
export function useRows(sessionId: string, showsAll: boolean, ...pointedAt: (number | undefined)[]): Rows {
  const timeline = useTimeline(sessionId);
  const { items } = timeline;
  const outline = useMemo(() => {
    const all = items ?? [];
    return { bookkeeping: findBookkeeping(all), repeats: findRepeats(all), lanes: layOutLanes(all) };
  }, [items]);
  const { bookkeeping } = outline;
  const [one, other] = pointedAt.filter((seq) => bookkeeping.has(seq ?? -1));
  const shown = useMemo(
    () => (items ?? []).filter(({ seq }) => showsAll || !bookkeeping.has(seq) || seq === one || seq === other),
    [items, showsAll, bookkeeping, one, other],
  );
  const tokens = useMemo(() => tokensOfRows(items ?? [], shown), [items, shown]);
  return { ...timeline, ...outline, shown, tokens };
}
