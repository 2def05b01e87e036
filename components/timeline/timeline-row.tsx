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
  Repeat2,
  SkipForward,
  Undo2,
  Unplug,
  UserCheck,
  X,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { StepMarks } from "@/components/marks/step-marks.tsx";
import { ForeignText } from "@/components/ui/masked-text.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { countOf } from "@/components/ui/words.ts";
import { fieldName } from "@/core/json/field-name.ts";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { type EntryMark, entryLine, formatDuration } from "./entry-line.ts";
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
  sessionId: string;
  item: TimelineItem;
  lanes: Lanes;
  note: string | undefined;
  /** The entry that first made a call which this one makes again. */
  repeats: number | undefined;
  tokens: number;
  first: boolean;
  last: boolean;
  selected: boolean;
  highlighted: boolean;
  /** Undefined where a click selects the entry instead of opening it. */
  expanded: boolean | undefined;
  onClick: () => void;
  children: ReactNode;
}

export function TimelineRow(props: TimelineRowProps): ReactNode {
  const { item, lanes, note, tokens, repeats, first, last, selected, highlighted, expanded, onClick, children } = props;
  const { mark, did, detail } = entryLine(item);
  const [Icon, colours] = MARKS[mark];
  const { abandoned } = item;
  const gutter = Math.max(lanes.above, lanes.below) * LANE_WIDTH;
  const indent = lanes.own * LANE_WIDTH;
  const costs = [
    tokens > 0 && countOf(tokens, "token"),
    item.duration_ms !== undefined && formatDuration(item.duration_ms),
  ].filter(Boolean);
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
          <span className="flex flex-wrap items-baseline gap-x-2">
            <span className={clsx("line-clamp-2 min-w-0 wrap-anywhere", abandoned ? "text-faint" : "text-muted")}>
              <span className={clsx("font-medium", abandoned ? "line-through" : "text-ink")}>{item.actor}</span>{" "}
              {/* Most steps pass, and their icon says so. */}
              <span className={clsx(mark === "passed" && "sr-only")}>{did}</span> {item.aside}
              {item.status === "passed" && item.has_error && <span className="text-bad"> with a tool error</span>}
              {abandoned && <span className="italic"> · abandoned</span>}
            </span>{" "}
            <span className="ml-auto text-right text-faint text-xs tabular-nums">
              {costs.map((cost) => `${cost} · `)}
              <RelativeTime time={item.timestamp} /> <span className="ml-1 font-mono text-[11px]">#{item.seq}</span>
            </span>
          </span>{" "}
          {detail && (
            <span
              className={clsx(
                "text-xs leading-[18px] wrap-anywhere",
                !item.has_error && "line-clamp-2",
                abandoned ? "text-faint" : item.has_error ? "text-bad" : "text-muted",
              )}
            >
              {item.kind === "step" && item.has_effects && (
                <Zap role="img" aria-label="Had an effect" className="mr-1 inline size-3 align-[-1px] text-info" />
              )}
              <ForeignText text={detail} />
            </span>
          )}{" "}
          {repeats !== undefined && (
            <span className="flex items-center gap-1 text-warn text-xs">
              <Repeat2 aria-hidden className="size-3 shrink-0" />
              {repeats === item.seq ? "same call twice" : `same call as #${repeats}`}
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
          <StepMarks sessionId={props.sessionId} seq={item.seq} />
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
          first ? "top-4" : "top-0",
          last ? (first ? "h-0" : "h-4") : "bottom-0",
          abandoned && "border-dashed",
        )}
      />
    </div>
  );
}
