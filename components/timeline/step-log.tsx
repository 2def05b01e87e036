import { ArrowDownToDot } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MarkButtons } from "@/components/marks/mark-buttons.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button } from "@/components/ui/button.tsx";
import { countOf } from "@/components/ui/words.ts";
import { useChosenStep } from "./chosen-step.ts";
import { Timeline } from "./timeline.tsx";
import { useRows } from "./use-rows.ts";

interface StepLogProps {
  /** The shortcuts for the previous and the next row. */
  keys: [string, string];
  highlightSeq?: number;
  /** When an entry opens in its row, where no pane beside it shows it. */
  opens?: "when chosen" | "when clicked";
  /** The chosen entry is only the latest, and gets no row for that if it is bookkeeping. */
  followsHead?: boolean;
  showsAll: boolean;
  onShowAll: (showsAll: boolean) => void;
  fill?: boolean;
}

/** The timeline of a page that has a chosen step, with the ways to move through it. */
export function StepLog({
  keys,
  highlightSeq,
  opens,
  followsHead,
  showsAll,
  onShowAll,
  fill,
}: StepLogProps): ReactNode {
  const { sessionId, seq, isIdle, choose, log } = useChosenStep();
  const rows = useRows(sessionId, showsAll, followsHead ? undefined : seq, highlightSeq);
  const { shown, repeats, bookkeeping } = rows;
  const [opened, setOpened] = useState<number>();
  const openSeq = opened !== undefined && opened === seq ? opened : null;

  function goTo(next: number | undefined): void {
    if (next === undefined) return;
    choose(next);
    setOpened(opens === "when chosen" ? next : undefined);
    log.current?.scrollIntoView({ block: "nearest" });
  }
  const from = isIdle ? -1 : (seq ?? -1);
  useShortcut({ shortcut: keys[1], description: "Next step", repeats: true }, () =>
    goTo(shown.find((item) => item.seq > from)?.seq),
  );
  useShortcut({ shortcut: keys[0], description: "Previous step", repeats: true }, () =>
    goTo(shown.findLast((item) => item.seq < (seq ?? 0))?.seq),
  );

  const errors = shown.filter(({ has_error, abandoned }) => has_error && !abandoned).length;
  const notable = shown.filter((item) => (item.has_error && !item.abandoned) || repeats.has(item.seq));
  const facts = [errors > 0 && countOf(errors, "error"), repeats.size > 0 && countOf(repeats.size, "repeat")]
    .filter(Boolean)
    .join(" and ");
  const toolbar = (
    <div className="flex shrink-0 flex-wrap items-center gap-x-1 border-line border-b px-1.5 py-1 empty:hidden">
      {notable.length > 0 && (
        <Button
          size="sm"
          variant="ghost"
          icon={ArrowDownToDot}
          shortcut="i"
          aria-label={`Next error or repeat, of ${facts}`}
          title="Go to the next error or repeated call"
          onClick={() => goTo((notable.find((item) => item.seq > from) ?? notable[0])?.seq)}
        >
          {facts}
        </Button>
      )}
      <MarkButtons sessionId={sessionId} chosen={rows.items?.[from]} />
      {bookkeeping.size > 0 && (
        <div className="ml-auto flex">
          <Button size="sm" variant="ghost" shortcut="h" onClick={() => onShowAll(!showsAll)}>
            {showsAll ? "Hide" : "Show"} bookkeeping
          </Button>
        </div>
      )}
    </div>
  );
  return (
    <div ref={log} className="flex min-h-0 min-w-0 flex-1 flex-col">
      <Timeline
        sessionId={sessionId}
        rows={rows}
        selectedSeq={seq}
        highlightSeq={highlightSeq}
        isIdle={isIdle}
        openSeq={opens ? openSeq : undefined}
        onSelect={goTo}
        onClick={(next) => {
          choose(next);
          setOpened(next === openSeq ? undefined : next);
        }}
        toolbar={toolbar}
        fill={fill}
      />
    </div>
  );
}
