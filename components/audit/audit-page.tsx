"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Download, ScrollText, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState, ErrorState, Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { EventList } from "./event-list.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { downloadHref, FILTER_PARSERS, POLL_MS, toAuditFilter } from "./filters.ts";

const PAGE_SIZE = 100;
const TYPING_PAUSE_MS = 200;

export function AuditPage(): ReactNode {
  const [filters, setFilters] = useQueryStates(FILTER_PARSERS);
  const current = useMemo(() => toAuditFilter(filters, Date.now()), [filters]);
  const filter = useSettled(current, TYPING_PAUSE_MS);
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage, isPlaceholderData } = useInfiniteQuery(
    useTRPC().audit.list.infiniteQueryOptions(
      { ...filter, limit: PAGE_SIZE },
      { getNextPageParam: (page) => page.next_cursor, placeholderData: keepPreviousData, refetchInterval: POLL_MS },
    ),
  );
  const events = useMemo(() => data?.pages.flatMap((page) => page.items), [data]);

  let body: ReactNode;
  if (!events) {
    body = error ? <ErrorState error={error} onRetry={refetch} /> : <Loading label="Loading the audit log" />;
  } else if (events.length > 0) {
    const loadMore = (): void => void (hasNextPage && !isFetching && !error && fetchNextPage());
    // Keyed, so that another filter's rows are never held back as new.
    body = <EventList key={isPlaceholderData ? "" : JSON.stringify(filter)} events={events} onEndReached={loadMore} />;
  } else if (Object.values(filter).some(Boolean)) {
    body = (
      <EmptyState icon={SearchX} title="No record matches">
        <p>A session id or pipeline has to match in full.</p>
        <Button onClick={() => setFilters(null)}>Clear the filters</Button>
      </EmptyState>
    );
  } else {
    body = (
      <EmptyState icon={ScrollText} title="Nothing is recorded yet">
        <p>Every decision, change, reveal, key and setting shows here, with who, when, what and why.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <PageHeader title="Audit">
        <div className="ml-auto flex gap-2">
          {(["csv", "jsonl"] as const).map((format) => (
            <ButtonLink
              key={format}
              icon={Download}
              title="Download every record that the filters match"
              href={downloadHref(current, format)}
              download
              prefetch={false}
            >
              {format === "csv" ? "CSV" : "JSON Lines"}
            </ButtonLink>
          ))}
        </div>
      </PageHeader>
      <FilterBar filters={filters} onChange={setFilters} />
      {body}
      {events && <ProblemNotice error={error} />}
    </>
  );
}
