import { clsx } from "clsx";
import {
  ArrowRight,
  ArrowRightLeft,
  Ban,
  Check,
  ChevronRight,
  Flag,
  GitFork,
  GitMerge,
  LifeBuoy,
  type LucideIcon,
  Pencil,
  Play,
  SkipForward,
  Undo2,
  Unplug,
  UserCheck,
  X,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { fieldName } from "@/core/session/reviews/openings.ts";
import { type EntryMark, effectLabel, entryLine, formatDuration } from "./entry-line.ts";
import { LANE_WIDTH, LaneLines } from "./lane-lines.tsx";
import type { Lanes } from "./lanes.ts";

const PERSON = "bg-accent-soft text-accent";
const QUIET = "bg-sunken text-muted";

const MARKS: Record<EntryMark, [LucideIcon, string]> = {
  start: [Play, QUIET],
  handoff: [ArrowRight, QUIET],
  fork: [GitFork, QUIET],
  merge: [GitMerge, "bg-info-soft text-info"],
  conflict: [GitMerge, "bg-warn-soft text-warn"],
  migration: [ArrowRightLeft, "bg-info-soft text-info"],
  passed: [Check, "bg-good-soft text-good"],
  failed: [X, "bg-bad-soft text-bad"],
  skipped: [SkipForward, QUIET],
  edit: [Pencil, PERSON],
  revert: [Undo2, PERSON],
  decision: [UserCheck, PERSON],
  review: [Flag, "bg-warn-soft text-warn"],
  effect: [Zap, "bg-info-soft text-info"],
  lost: [Unplug, "bg-warn-soft text-warn"],
  stop: [Ban, "bg-bad-soft text-bad"],
};

interface TimelineRowProps {
  item: TimelineItem;
  lanes: Lanes;
  note: string | undefined;
  last: boolean;
  selected: boolean;
  highlighted: boolean;
  /** Undefined where a click selects the entry instead of opening it. */
  expanded: boolean | undefined;
  onClick: () => void;
  children: ReactNode;
}

export function TimelineRow(props: TimelineRowProps): ReactNode {
  const { item, lanes, note, last, selected, highlighted, expanded, onClick, children } = props;
  const { mark, did, detail } = entryLine(item);
  const [Icon, colours] = MARKS[mark];
  const { abandoned } = item;
  const gutter = Math.max(lanes.above, lanes.below) * LANE_WIDTH;
  const indent = lanes.own * LANE_WIDTH;
  return (
    <div className="relative">
      <button
        type="button"
        data-seq={item.seq}
        data-lane={lanes.own}
        aria-expanded={expanded}
        aria-current={selected || undefined}
        onClick={onClick}
        className={clsx(
          "flex w-full cursor-pointer gap-2.5 px-3 py-2 text-left text-sm -outline-offset-2",
          selected ? "bg-accent-soft" : highlighted ? "bg-sunken hover:bg-hover" : "hover:bg-hover",
        )}
      >
        <span
          style={{ marginLeft: indent, marginRight: gutter - indent }}
          className={clsx(
            "relative z-1 flex size-5 shrink-0 items-center justify-center rounded-full",
            abandoned ? "border border-line-strong border-dashed bg-surface text-faint" : colours,
          )}
        >
          <Icon aria-hidden className="size-3" strokeWidth={2.5} />
        </span>
        <span className="flex min-w-0 flex-1 flex-col">
          <span className="flex items-baseline gap-2">
            <span
              className={clsx("line-clamp-2 min-w-0 flex-1 wrap-anywhere", abandoned ? "text-faint" : "text-muted")}
            >
              <span className={clsx("font-medium", abandoned ? "line-through" : "text-ink")}>{item.actor}</span> {did}
              {abandoned && <span className="italic"> · abandoned</span>}
            </span>{" "}
            <span className="shrink-0 font-mono text-[11px] text-faint">#{item.seq}</span>
          </span>{" "}
          <span className="flex items-baseline gap-2 text-faint text-xs">
            <span
              className={clsx(
                "min-w-0 flex-1",
                item.error ? "line-clamp-2 wrap-anywhere" : "truncate",
                item.error && !abandoned && "text-bad",
              )}
            >
              {detail}
            </span>{" "}
            <span className="shrink-0 tabular-nums">
              {item.duration_ms !== undefined && `${formatDuration(item.duration_ms)} · `}
              <RelativeTime time={item.timestamp} />
            </span>
          </span>
          {item.kind === "step" && item.effects && item.effects.length > 0 && (
            <span className="flex items-center gap-1 text-info text-xs">
              <Zap aria-hidden className="size-3 shrink-0" />
              <span className="truncate">{item.effects.map(effectLabel).join(", ")}</span>
            </span>
          )}
          {item.handoff && item.handoff.restored.length > 0 && (
            <span className="flex items-center gap-1 text-warn text-xs">
              <LifeBuoy aria-hidden className="size-3 shrink-0" />
              <span className="truncate">Restored {item.handoff.restored.map(fieldName).join(", ")}</span>
            </span>
          )}
          {item.forks && item.forks.length > 0 && (
            <span className="truncate text-muted text-xs">In parallel: {item.forks.join(", ")}</span>
          )}
          {item.first_approved_by && (
            <span className="truncate text-muted text-xs">First approved by {item.first_approved_by}</span>
          )}
          {note && <span className="mt-0.5 line-clamp-2 text-muted text-xs wrap-anywhere">“{note}”</span>}
        </span>
        {expanded !== undefined && (
          <ChevronRight aria-hidden className={clsx("mt-1 size-3.5 shrink-0 text-faint", expanded && "rotate-90")} />
        )}
      </button>
      {expanded && (
        <div className="pt-1 pr-3 pb-3 pl-[42px]" style={{ marginLeft: gutter }}>
          {children}
        </div>
      )}
      <LaneLines lanes={lanes} dashed={abandoned} />
      <span
        aria-hidden
        className={clsx(
          "pointer-events-none absolute left-[21.5px] border-line-strong border-l",
          item.seq === 0 ? "top-4" : "top-0",
          last ? (item.seq === 0 ? "h-0" : "h-4") : "bottom-0",
          abandoned && "border-dashed",
        )}
      />
    </div>
  );
}
