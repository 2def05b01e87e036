import { clsx } from "clsx";
import { parseAsBoolean, parseAsInteger, parseAsStringLiteral, useQueryState, useQueryStates } from "nuqs";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { useSettled } from "@/components/api/use-settled.ts";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { MarkButtons } from "@/components/marks/mark-buttons.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import { checkpointShowing, hasConversation } from "@/core/steps/outline.ts";
import { ChosenStep } from "../../timeline/chosen-step.ts";
import { entryTitle } from "../../timeline/entry-line.ts";
import { EntryView } from "../../timeline/entry-view.tsx";
import { StepLog } from "../../timeline/step-log.tsx";
import { useCheckpoint } from "../../timeline/use-checkpoint.ts";
import { useTimeline } from "../../timeline/use-timeline.ts";
import { Comparison } from "./comparison.tsx";
import { ConversationPane } from "./conversation-pane.tsx";
import { Scrubber } from "./scrubber.tsx";
import { hasEnded } from "./standing.ts";

const PANES = [
  { value: "timeline", label: "Timeline" },
  { value: "conversation", label: "Conversation" },
  { value: "entry", label: "Entry" },
  { value: "state", label: "State" },
] as const;
type Pane = (typeof PANES)[number]["value"];
const paneParser = parseAsStringLiteral(PANES.map((pane) => pane.value));
const RANGE_PARSERS = { from: parseAsInteger, at: parseAsInteger };

const CLEAR_OF_TABS = "lg:*:first:pr-56";

/** Dragging the scrubber passes many checkpoints; only those where it rests are fetched. */
const SCRUB_PAUSE_MS = 80;

interface SessionHistoryProps {
  session: SessionHead;
  at: number;
  onSelect: (seq: number) => void;
}

/**
 * The timeline, one entry and the state after it: side by side where they fit, else one at a time. A run that has a
 * conversation shows that beside the timeline, and keeps the other two behind tabs.
 */
export function SessionHistory({ session, at, onSelect }: SessionHistoryProps): ReactNode {
  const { session_id: sessionId, seq: head } = session;
  const [chosenPane, setPane] = useQueryState("tab", paneParser);
  const [showsAll, setShowsAll] = useQueryState("all", parseAsBoolean.withDefault(false));
  const [range, setRange] = useQueryStates(RANGE_PARSERS);
  const rested = useSettled(at, SCRUB_PAUSE_MS);
  const shown = at === head ? head : rested;
  const { items } = useTimeline(sessionId);
  const item = items?.[shown];
  const isTalk = useMemo(() => hasConversation(items ?? []), [items]);
  const talkAt = useMemo(() => checkpointShowing(items ?? [], shown) ?? head, [items, shown, head]);

  const [hasChosen, setHasChosen] = useState(range.at !== null);
  function choose(seq: number): void {
    setHasChosen(true);
    onSelect(seq);
  }
  const log = useRef<HTMLDivElement>(null);
  // A run that is over is read from its start, and live work from where it stands.
  const isOver = hasEnded(session.status) || session.user_context.source === "import";
  const isIdle = isTalk && isOver && !hasChosen && at === head;

  const from = range.from === null ? undefined : Math.max(0, Math.min(head, range.from));
  const panes = PANES.filter(({ value }) => isTalk || value !== "conversation");
  const usual = from !== undefined ? "entry" : isTalk ? "conversation" : "timeline";
  const pane = panes.find(({ value }) => value === chosenPane)?.value ?? usual;
  const beside = pane === "timeline" ? "conversation" : pane;
  const paneClass = (name: Pane): string =>
    clsx(
      "flex min-h-0 min-w-0 flex-1 flex-col",
      pane !== name && "max-lg:hidden",
      isTalk && name !== "timeline" && CLEAR_OF_TABS,
    );
  const isDrawn = (name: Pane): boolean => (isTalk ? beside === name : name !== "conversation");

  function toggleComparison(): void {
    void setRange(from === undefined ? { from: Math.max(0, at - 1), at } : { from: null, at: at < head ? at : null });
    if (isTalk) void setPane(null);
  }
  const compare = (
    <Button size="sm" variant="ghost" shortcut="d" onClick={toggleComparison}>
      {from === undefined ? "Compare" : "Stop comparing"}
    </Button>
  );
  const abandoned = item?.abandoned && <Badge tone="warn">Abandoned by a revert</Badge>;

  return (
    <ChosenStep value={{ sessionId, seq: at, isIdle, choose, log }}>
      <Scrubber at={at} head={head} onChange={choose} />
      <div
        className={clsx(
          "relative flex min-h-96 flex-1 flex-col gap-x-4 gap-y-1 bg-canvas px-3 pt-2 pb-3 sm:px-4 sm:pb-4 lg:grid lg:grid-rows-1",
          isTalk ? "lg:grid-cols-[minmax(20rem,2fr)_3fr]" : "lg:grid-cols-[minmax(19rem,4fr)_4fr_4fr]",
        )}
      >
        <div className="lg:hidden">
          <Tabs label="Pane" value={pane} onChange={setPane} items={panes} />
        </div>
        <div className={paneClass("timeline")}>
          <Heading title="Timeline">{countOf(head + 1, "entry", "entries")}</Heading>
          <StepLog
            keys={["k", "j"]}
            highlightSeq={from}
            followsHead={at === head}
            showsAll={showsAll}
            onShowAll={setShowsAll}
            fill
          />
        </div>
        {isTalk && (
          <div className="absolute top-3 right-4 flex max-lg:hidden">
            <Tabs label="Beside the timeline" value={beside} onChange={setPane} items={panes.slice(1)} />
          </div>
        )}
        {isDrawn("conversation") && (
          <section aria-label="Conversation" className={paneClass("conversation")}>
            <Heading
              title={talkAt === head ? "Conversation" : `Conversation at #${talkAt}`}
              action={
                <>
                  {/* There the timeline, which has these buttons and their keys, is behind another tab. */}
                  <div className="flex lg:hidden">
                    <MarkButtons sessionId={sessionId} chosen={isIdle ? undefined : item} hasKeys={false} />
                  </div>
                  {compare}
                </>
              }
            >
              {abandoned}
            </Heading>
            <ConversationPane session={session} at={talkAt} />
          </section>
        )}
        {isDrawn("entry") && items && (
          <section aria-label="Entry" className={paneClass("entry")}>
            <Heading title={from === undefined ? `Entry #${shown}` : `From #${from} to #${at}`} action={compare}>
              {from === undefined && item && entryTitle(item)}
            </Heading>
            <div className="relative min-h-0 flex-1 overflow-y-auto rounded-lg border bg-surface p-3">
              {from === undefined ? (
                <EntryView sessionId={sessionId} seq={shown} />
              ) : (
                <Comparison
                  sessionId={sessionId}
                  from={from}
                  to={at}
                  head={head}
                  onChange={(one, other) => setRange({ from: one, at: other })}
                />
              )}
            </div>
          </section>
        )}
        {isDrawn("state") && items && (
          <StatePane session={session} at={at} shown={shown} className={paneClass("state")} action={isTalk && compare}>
            {abandoned || (shown === head && "latest")}
          </StatePane>
        )}
      </div>
    </ChosenStep>
  );
}

interface HeadingProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Heading({ title, action, children }: HeadingProps): ReactNode {
  return (
    <div className="flex h-9 shrink-0 items-center gap-2 px-0.5">
      <h2 className="shrink-0 font-semibold">{title}</h2>
      <span className="flex-1 truncate text-faint text-xs">{children}</span>
      {action}
    </div>
  );
}

type StatePaneProps = Omit<HeadingProps, "title"> & {
  session: SessionHead;
  at: number;
  shown: number;
  className: string;
};

function StatePane({ session, at, shown, className, ...heading }: StatePaneProps): ReactNode {
  const { checkpoint, error, retry } = useCheckpoint(session, shown);
  return (
    <section aria-label="State" aria-busy={checkpoint?.seq !== at} className={className}>
      <Heading title={`State at #${checkpoint?.seq ?? shown}`} {...heading} />
      {checkpoint ? (
        <StateView
          value={checkpoint.payload}
          note={checkpoint.payload_note}
          label="Payload"
          sessionId={session.session_id}
          only="tree"
          fill
        />
      ) : (
        <Unloaded error={error} refetch={retry} />
      )}
    </section>
  );
}
