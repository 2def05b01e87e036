"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { SearchX, Workflow } from "lucide-react";
import { useRouter } from "next/navigation";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo, useState } from "react";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { NewRowsButton } from "@/components/ui/new-rows-button.tsx";
import { EmptyState, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { VirtualList } from "@/components/ui/virtual-list.tsx";
import type { SessionSummary } from "@/core/protocol/session.ts";
import { FilterBar } from "./filter-bar.tsx";
import { FILTER_PARSERS, holdBack, toSessionQuery } from "./session-filters.ts";
import { SESSION_ROW_HEIGHT, SessionColumns, SessionRow } from "./session-row.tsx";

const PAGE_SIZE = 100;
const TYPING_PAUSE_MS = 200;

export function SessionsPage(): ReactNode {
  const [filters, setFilters] = useQueryStates(FILTER_PARSERS);
  const settled = useSettled(filters, TYPING_PAUSE_MS);
  const query = useMemo(() => toSessionQuery(settled, Date.now()), [settled]);
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage, isPlaceholderData } = useInfiniteQuery(
    useTRPC().sessions.list.infiniteQueryOptions(
      { ...query, limit: PAGE_SIZE },
      { ...PAGED, placeholderData: keepPreviousData },
    ),
  );
  const sessions = useMemo(() => itemsOf(data), [data]);

  let body: ReactNode;
  if (!sessions) {
    body = <Unloaded error={error} refetch={refetch} label="Loading sessions" />;
  } else if (sessions.length > 0) {
    const loadMore = (): void => void (hasNextPage && !isFetching && !error && fetchNextPage());
    body = <SessionList sessions={sessions} query={isPlaceholderData ? undefined : query} onEndReached={loadMore} />;
  } else if (Object.values(query).some(Boolean)) {
    body = (
      <EmptyState icon={SearchX} title="No session matches">
        <p>Version and user have to match in full. The search finds parts of words.</p>
        <Button onClick={() => setFilters(null)}>Clear the filters</Button>
      </EmptyState>
    );
  } else {
    body = (
      <EmptyState icon={Workflow} title="No sessions yet">
        <p>
          A session is one run of your agents. Each shows here as it starts. To bring in runs that you already have:
        </p>
        <code className="rounded-md border bg-sunken px-3 py-2 text-ink text-xs">holdshort import runs.jsonl</code>
        <ButtonLink href="/reviews">See how to start one</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <FilterBar filters={filters} onChange={setFilters} />
      {body}
      {sessions && <ProblemNotice error={error} />}
    </>
  );
}

interface SessionListProps {
  sessions: SessionSummary[];
  /** What the rows answer: another query's rows are never held back. */
  query: object | undefined;
  onEndReached: () => void;
}

function SessionList({ sessions, query, onEndReached }: SessionListProps): ReactNode {
  const router = useRouter();
  const [activeId, setActiveId] = useState<string>();
  const [pinned, setPinned] = useState<{ query: object | undefined; topId: string | undefined }>();
  const shown = useMemo(
    () => holdBack(sessions, pinned?.query === query ? pinned?.topId : undefined),
    [sessions, pinned, query],
  );
  const pin = (): void => setPinned({ query, topId: sessions[0]?.session_id });

  function move(step: number): void {
    const index = shown.findIndex((session) => session.session_id === activeId);
    setActiveId(shown[Math.max(0, Math.min(shown.length - 1, index + step))]?.session_id);
  }
  useShortcut({ shortcut: "j", description: "Next session" }, () => move(1));
  useShortcut({ shortcut: "k", description: "Previous session" }, () => move(-1));
  useShortcut({ shortcut: "o", description: "Open the session", enabled: activeId !== undefined }, () => {
    if (activeId !== undefined) router.push(sessionHref(activeId));
  });

  return (
    <div
      className="relative flex min-h-0 flex-1 flex-col"
      onPointerEnter={pin}
      onPointerLeave={() => setPinned(undefined)}
    >
      <SessionColumns />
      <NewRowsButton count={sessions.length - shown.length} noun="session" onClick={pin} />
      <VirtualList
        label="Sessions"
        items={shown}
        idOf={(session) => session.session_id}
        rowHeight={SESSION_ROW_HEIGHT}
        activeId={activeId}
        onEndReached={onEndReached}
        renderRow={(session) => <SessionRow session={session} active={session.session_id === activeId} />}
      />
    </div>
  );
}
