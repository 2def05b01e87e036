import { clsx } from "clsx";
import type { KeyboardEvent, ReactNode } from "react";
import { placeAfterKey, ROWS_FRAME, ScrollRows } from "@/components/json/scroll-rows.tsx";
import { ErrorState, Unloaded } from "@/components/ui/states.tsx";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { noteToShow } from "./entry-line.ts";
import { EntryView } from "./entry-view.tsx";
import type { Lanes } from "./lanes.ts";
import { TimelineRow } from "./timeline-row.tsx";
import { type Rows, useRows } from "./use-rows.ts";

interface TimelineProps {
  sessionId: string;
  rows: Rows;
  selectedSeq: number | undefined;
  onSelect: (seq: number) => void;
  /** Where a click does more than select. */
  onClick?: (seq: number) => void;
  highlightSeq?: number;
  /** The list stays at its start, and the keys go on from there. */
  isIdle?: boolean;
  /** Where entries open in place: the one that is open, or null. */
  openSeq?: number | null;
  label?: string;
  autoFocus?: boolean;
  /** Take the height of a flex column. */
  fill?: boolean;
  /** It stands above the rows. */
  toolbar?: ReactNode;
}

export function Timeline(props: TimelineProps): ReactNode {
  const { sessionId, rows, selectedSeq, onSelect, highlightSeq, isIdle, openSeq, label = "Timeline" } = props;
  const { items, shown, lanes, tokens, repeats, error, retry } = rows;
  if (!items) return <Unloaded error={error} refetch={retry} />;

  const place = isIdle ? -1 : shown.findLastIndex(({ seq }) => seq <= (selectedSeq ?? -1));
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    // An open entry has lists and fields of its own.
    if (event.target !== event.currentTarget && !(event.target as Element).matches("[data-seq]")) return;
    const next = shown[placeAfterKey(event, place, shown.length) ?? -1];
    if (next && (isIdle || next.seq !== selectedSeq)) onSelect(next.seq);
  }

  return (
    <div className={clsx(ROWS_FRAME, "flex flex-col", props.fill && "min-h-0 flex-1")}>
      {props.toolbar}
      <ScrollRows
        aria-label={label}
        count={shown.length}
        estimate={56}
        fill={props.fill}
        autoFocus={props.autoFocus}
        reveal={place}
        onKeyDown={onKeyDown}
      >
        {(index) => {
          const item = shown[index] as TimelineItem;
          return (
            <TimelineRow
              sessionId={sessionId}
              item={item}
              lanes={lanes[item.seq] as Lanes}
              note={noteToShow(item, items[item.seq + 1])}
              tokens={tokens[index] ?? 0}
              repeats={repeats.get(item.seq)}
              first={index === 0}
              last={index === shown.length - 1}
              selected={!isIdle && item.seq === selectedSeq}
              highlighted={item.seq === highlightSeq}
              expanded={openSeq === undefined ? undefined : item.seq === openSeq}
              onClick={() => (props.onClick ?? onSelect)(item.seq)}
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

/** Every entry, since a revert may go back to any. */
export function Checkpoints(
  props: Pick<TimelineProps, "sessionId" | "selectedSeq" | "onSelect" | "autoFocus">,
): ReactNode {
  return <Timeline {...props} rows={useRows(props.sessionId, true)} label="Checkpoints" fill />;
}
