import { clsx } from "clsx";
import { parseAsInteger, parseAsStringLiteral, useQueryState, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { useSettled } from "@/components/api/use-settled.ts";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import { entryLine } from "../../timeline/entry-line.ts";
import { EntryView } from "../../timeline/entry-view.tsx";
import { Timeline } from "../../timeline/timeline.tsx";
import { useCheckpoint } from "../../timeline/use-checkpoint.ts";
import { useTimeline } from "../../timeline/use-timeline.ts";
import { Comparison } from "./comparison.tsx";
import { Scrubber } from "./scrubber.tsx";

const PANES = [
  { value: "timeline", label: "Timeline" },
  { value: "entry", label: "Entry" },
  { value: "state", label: "State" },
] as const;
type Pane = (typeof PANES)[number]["value"];
const paneParser = parseAsStringLiteral(PANES.map((pane) => pane.value));
const RANGE_PARSERS = { from: parseAsInteger, at: parseAsInteger };

/** Dragging the scrubber passes many checkpoints; only those where it rests are fetched. */
const SCRUB_PAUSE_MS = 80;

interface SessionHistoryProps {
  session: SessionHead;
  at: number;
  onSelect: (seq: number) => void;
}

/** The timeline, one entry and the state after it: side by side where they fit, else one at a time. */
export function SessionHistory({ session, at, onSelect }: SessionHistoryProps): ReactNode {
  const { session_id, seq: head } = session;
  const [chosenPane, setPane] = useQueryState("tab", paneParser);
  const rested = useSettled(at, SCRUB_PAUSE_MS);
  const shown = at === head ? head : rested;
  const { checkpoint, error, retry } = useCheckpoint(session, shown);
  const item = useTimeline(session_id).items?.[shown];
  const [range, setRange] = useQueryStates(RANGE_PARSERS);
  const from = range.from === null ? undefined : Math.max(0, Math.min(head, range.from));
  const pane = chosenPane ?? (from === undefined ? "timeline" : "entry");
  function toggleComparison(): void {
    void setRange(from === undefined ? { from: Math.max(0, at - 1), at } : { from: null, at: at < head ? at : null });
  }
  const compare = (
    <Button size="sm" variant="ghost" shortcut="d" onClick={toggleComparison}>
      {from === undefined ? "Compare" : "Stop comparing"}
    </Button>
  );
  const paneClass = (name: Pane): string =>
    clsx("flex min-h-0 min-w-0 flex-1 flex-col", pane !== name && "max-lg:hidden");

  return (
    <>
      <Scrubber at={at} head={head} onChange={onSelect} />
      <div className="flex min-h-96 flex-1 flex-col gap-x-4 gap-y-1 bg-canvas px-3 pt-2 pb-3 sm:px-4 sm:pb-4 lg:grid lg:grid-cols-[minmax(17rem,3fr)_4fr_5fr] lg:grid-rows-1">
        <div className="lg:hidden">
          <Tabs label="Pane" value={pane} onChange={setPane} items={PANES} />
        </div>
        <div className={paneClass("timeline")}>
          <Heading title="Timeline">{countOf(head + 1, "entry", "entries")}</Heading>
          <Timeline sessionId={session_id} selectedSeq={at} highlightSeq={from} onSelect={onSelect} fill />
        </div>
        <section aria-label="Entry" className={paneClass("entry")}>
          <Heading title={from === undefined ? `Entry #${shown}` : `From #${from} to #${at}`} action={compare}>
            {from === undefined && item && `${item.actor} ${entryLine(item).did}`}
          </Heading>
          <div className="relative min-h-0 flex-1 overflow-y-auto rounded-lg border bg-surface p-3">
            {from === undefined ? (
              <EntryView sessionId={session_id} seq={shown} />
            ) : (
              <Comparison
                sessionId={session_id}
                from={from}
                to={at}
                head={head}
                onChange={(one, other) => setRange({ from: one, at: other })}
              />
            )}
          </div>
        </section>
        <section aria-label="State" aria-busy={checkpoint?.seq !== at} className={paneClass("state")}>
          <Heading title={`State at #${checkpoint?.seq ?? shown}`}>
            {item?.abandoned ? <Badge tone="warn">Abandoned by a revert</Badge> : shown === head && "latest"}
          </Heading>
          {checkpoint ? (
            <StateView value={checkpoint.payload} label="Payload" sessionId={session_id} fill />
          ) : (
            <Unloaded error={error} refetch={retry} />
          )}
        </section>
      </div>
    </>
  );
}

function Heading({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex h-8 shrink-0 items-center gap-2 px-0.5">
      <h2 className="shrink-0 font-semibold">{title}</h2>
      <span className="flex-1 truncate text-faint text-xs">{children}</span>
      {action}
    </div>
  );
}
