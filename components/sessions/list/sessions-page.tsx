"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { SearchX, Workflow } from "lucide-react";
import { useRouter } from "next/navigation";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { LiveList } from "@/components/ui/live-list.tsx";
import { EmptyState } from "@/components/ui/states.tsx";
import type { SessionSummary } from "@/core/protocol/session.ts";
import { FilterBar } from "./filter-bar.tsx";
import { FILTER_PARSERS, toSessionQuery } from "./session-filters.ts";
import { SESSION_ROW_HEIGHT, SessionColumns, SessionRow } from "./session-row.tsx";

const PAGE_SIZE = 100;
const TYPING_PAUSE_MS = 200;

export function SessionsPage(): ReactNode {
  const [filters, setFilters] = useQueryStates(FILTER_PARSERS);
  const settled = useSettled(filters, TYPING_PAUSE_MS);
  const query = useMemo(() => toSessionQuery(settled, Date.now()), [settled]);
  const router = useRouter();
  const list = useInfiniteQuery(
    useTRPC().sessions.list.infiniteQueryOptions(
      { ...query, limit: PAGE_SIZE },
      { ...PAGED, placeholderData: keepPreviousData },
    ),
  );
  const empty = Object.values(query).some(Boolean) ? (
    <EmptyState icon={SearchX} title="No session matches">
      <p>Version and user have to match in full. The search finds parts of words.</p>
      <Button onClick={() => setFilters(null)}>Clear the filters</Button>
    </EmptyState>
  ) : (
    <EmptyState icon={Workflow} title="No sessions yet">
      <p>A session is one run of your agents. Each shows here as it starts. To bring in runs that you already have:</p>
      <code className="rounded-md border bg-sunken px-3 py-2 text-ink text-xs">holdshort import runs.jsonl</code>
      <ButtonLink href="/reviews">See how to start one</ButtonLink>
    </EmptyState>
  );
  return (
    <>
      <FilterBar filters={filters} onChange={setFilters} />
      <LiveList<SessionSummary>
        label="Sessions"
        noun="session"
        list={list}
        filter={query}
        header={<SessionColumns />}
        empty={empty}
        idOf={(session) => session.session_id}
        rowHeight={SESSION_ROW_HEIGHT}
        renderRow={(session, isActive) => <SessionRow session={session} active={isActive} />}
        onOpen={(session) => router.push(sessionHref(session.session_id))}
      />
    </>
  );
}
