import { clsx } from "clsx";
import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { ROWS_FRAME, ScrollRows } from "@/components/json/scroll-rows.tsx";
import { ErrorState, Unloaded } from "@/components/ui/states.tsx";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { noteToShow } from "./entry-line.ts";
import { EntryView } from "./entry-view.tsx";
import { type Lanes, layOutLanes } from "./lanes.ts";
import { TimelineRow } from "./timeline-row.tsx";
import { useTimeline } from "./use-timeline.ts";

interface TimelineProps {
  sessionId: string;
  highlightSeq?: number;
  selectedSeq?: number;
  /** With it a click selects an entry; without, the entry opens in place. */
  onSelect?: (seq: number) => void;
  label?: string;
  autoFocus?: boolean;
  /** Take the height of a flex column. */
  fill?: boolean;
}

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

export function Timeline(props: TimelineProps): ReactNode {
  const { sessionId, highlightSeq, selectedSeq, onSelect, label = "Timeline", autoFocus, fill } = props;
  const { items, error, retry } = useTimeline(sessionId);
  const [open, setOpen] = useState<ReadonlySet<number>>(new Set());
  const lanes = useMemo(() => layOutLanes(items ?? []), [items]);
  if (!items) return <Unloaded error={error} refetch={retry} />;

  function toggle(seq: number): void {
    const next = new Set(open);
    if (!next.delete(seq)) next.add(seq);
    setOpen(next);
  }

  const lastSeq = items.length - 1;
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const by = MOVES[event.key];
    if (!onSelect || by === undefined) return;
    event.preventDefault();
    // The focused row may scroll out of the drawn range, and would take the focus with it.
    event.currentTarget.focus();
    onSelect(Math.max(0, Math.min(lastSeq, (selectedSeq ?? lastSeq) + by)));
  }

  const wanted = selectedSeq ?? highlightSeq;
  return (
    <div className={clsx(ROWS_FRAME, "flex flex-col", fill && "min-h-0 flex-1")}>
      <ScrollRows
        aria-label={label}
        count={items.length}
        estimate={52}
        fill={fill}
        autoFocus={autoFocus}
        reveal={wanted !== undefined && wanted <= lastSeq ? wanted : undefined}
        onKeyDown={onKeyDown}
      >
        {(index) => {
          const item = items[index] as TimelineItem;
          return (
            <TimelineRow
              item={item}
              lanes={lanes[index] as Lanes}
              note={noteToShow(item, items[index + 1])}
              last={item.seq === lastSeq}
              selected={item.seq === selectedSeq}
              highlighted={item.seq === highlightSeq}
              expanded={onSelect ? undefined : open.has(item.seq)}
              onClick={() => (onSelect ?? toggle)(item.seq)}
            >
              <EntryView sessionId={sessionId} seq={item.seq} />
            </TimelineRow>
          );
        }}
      </ScrollRows>
      {error != null && <ErrorState error={error} onRetry={retry} />}
    </div>
  );
}
