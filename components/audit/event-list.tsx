"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { type ReactNode, useMemo, useState } from "react";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { NewRowsButton } from "@/components/ui/new-rows-button.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { VirtualList } from "@/components/ui/virtual-list.tsx";
import { shorten } from "@/core/json/describe.ts";
import type { AuditEvent } from "@/core/protocol/admin/audit.ts";
import { EventDialog } from "./event-dialog.tsx";
import { ACTOR_KINDS, actionWords } from "./filters.ts";

const ROW_HEIGHT = 64;
const COLUMNS =
  "grid items-center gap-x-4 px-4 grid-cols-[minmax(0,1fr)_6rem] md:grid-cols-[5rem_minmax(0,1fr)_minmax(0,4fr)_minmax(0,1.5fr)]";

interface EventListProps {
  events: AuditEvent[];
  onEndReached: () => void;
}

export function EventList({ events, onEndReached }: EventListProps): ReactNode {
  const [activeId, setActiveId] = useState<string>();
  const [opened, setOpened] = useState<AuditEvent>();
  // While the pointer is over the list, newer records wait, so that rows do not move.
  const [topId, setTopId] = useState<string>();
  const held = Math.max(
    0,
    events.findIndex(({ audit_id }) => audit_id === topId),
  );
  const shown = useMemo(() => events.slice(held), [events, held]);
  const pin = (): void => setTopId(events[0]?.audit_id);

  const index = shown.findIndex(({ audit_id }) => audit_id === activeId);
  const move = (step: number): void =>
    setActiveId(shown[Math.max(0, Math.min(shown.length - 1, index + step))]?.audit_id);
  useShortcut({ shortcut: "j", description: "Next record", repeats: true }, () => move(1));
  useShortcut({ shortcut: "k", description: "Previous record", repeats: true }, () => move(-1));
  useShortcut({ shortcut: "o", description: "Open the record", enabled: index >= 0 }, () => setOpened(shown[index]));

  return (
    <>
      <div
        className="relative flex min-h-0 flex-1 flex-col"
        onPointerEnter={pin}
        onPointerLeave={() => setTopId(undefined)}
      >
        <div aria-hidden className={clsx(COLUMNS, "h-8 shrink-0 border-b bg-canvas text-faint text-xs max-md:hidden")}>
          <span>When</span>
          <span>Who</span>
          <span>What and why</span>
          <span>Session</span>
        </div>
        <NewRowsButton count={held} noun="record" onClick={pin} />
        <VirtualList
          label="Audit log"
          items={shown}
          idOf={(event) => event.audit_id}
          rowHeight={ROW_HEIGHT}
          activeId={activeId}
          onEndReached={onEndReached}
          renderRow={(event) => (
            <Row event={event} active={event.audit_id === activeId} onOpen={() => setOpened(event)} />
          )}
        />
      </div>
      {opened && <EventDialog event={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function Row({ event, active, onOpen }: { event: AuditEvent; active: boolean; onOpen: () => void }): ReactNode {
  const { at, actor_name, actor_kind, action, what, why, session_id, review_id, pipeline } = event;
  return (
    <div
      aria-current={active || undefined}
      className={clsx(COLUMNS, "h-full content-center border-b", active ? "bg-accent-soft" : "hover:bg-hover")}
    >
      <span className="text-faint text-xs max-md:col-start-2 max-md:row-start-2 max-md:text-right">
        <RelativeTime time={at} />
      </span>
      <span className="min-w-0 max-md:col-start-2 max-md:row-start-1 max-md:text-right" title={actor_name}>
        <span className="block truncate font-medium">{actor_name}</span>{" "}
        <span className="block truncate text-muted text-xs">{ACTOR_KINDS[actor_kind].one}</span>
      </span>
      <button
        type="button"
        title="Show the whole record"
        onClick={onOpen}
        className="min-w-0 cursor-pointer text-left max-md:col-start-1 max-md:row-span-2 max-md:row-start-1"
      >
        <span className="block truncate leading-6">
          <span className="mr-1 font-medium">{actionWords(action)}</span>{" "}
          <span className="text-muted">{shorten(what, 300)}</span>
        </span>{" "}
        {why && <span className="block truncate text-muted text-xs">“{shorten(why, 300)}”</span>}
      </button>
      <span className="min-w-0 text-xs leading-6 max-md:hidden">
        {session_id && (
          <Link href={sessionHref(session_id)} prefetch={false} className="block truncate font-mono hover:underline">
            {session_id}
          </Link>
        )}
        <span className="flex gap-2 text-muted">
          {pipeline && <span className="truncate">{pipeline}</span>}
          {review_id && (
            <Link href={reviewHref(review_id)} prefetch={false} className="text-accent hover:underline">
              Review
            </Link>
          )}
        </span>
      </span>
    </div>
  );
}
