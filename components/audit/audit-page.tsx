"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Download, ScrollText, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo, useState } from "react";
import { PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { LiveList } from "@/components/ui/live-list.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState } from "@/components/ui/states.tsx";
import type { AuditEvent } from "@/core/protocol/admin/audit.ts";
import { EventDialog } from "./event-dialog.tsx";
import { EVENT_ROW_HEIGHT, EventColumns, EventRow } from "./event-row.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { downloadHref, FILTER_PARSERS, POLL_MS, toAuditFilter } from "./filters.ts";

const PAGE_SIZE = 100;
const TYPING_PAUSE_MS = 200;

export function AuditPage(): ReactNode {
  const [filters, setFilters] = useQueryStates(FILTER_PARSERS);
  const current = useMemo(() => toAuditFilter(filters, Date.now()), [filters]);
  const filter = useSettled(current, TYPING_PAUSE_MS);
  const [opened, setOpened] = useState<AuditEvent>();
  const list = useInfiniteQuery(
    useTRPC().audit.list.infiniteQueryOptions(
      { ...filter, limit: PAGE_SIZE },
      { ...PAGED, placeholderData: keepPreviousData, refetchInterval: POLL_MS },
    ),
  );
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState icon={SearchX} title="No record matches">
      <p>A session id or pipeline has to match in full.</p>
      <Button onClick={() => setFilters(null)}>Clear the filters</Button>
    </EmptyState>
  ) : (
    <EmptyState icon={ScrollText} title="Nothing is recorded yet">
      <p>Every decision, change, reveal, key and setting shows here, with who, when, what and why.</p>
    </EmptyState>
  );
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
            >
              {format === "csv" ? "CSV" : "JSON Lines"}
            </ButtonLink>
          ))}
        </div>
      </PageHeader>
      <FilterBar filters={filters} onChange={setFilters} />
      <LiveList<AuditEvent>
        label="Audit log"
        noun="record"
        list={list}
        filter={filter}
        header={<EventColumns />}
        empty={empty}
        idOf={(event) => event.audit_id}
        rowHeight={EVENT_ROW_HEIGHT}
        renderRow={(event, isActive) => <EventRow event={event} active={isActive} onOpen={() => setOpened(event)} />}
        onOpen={setOpened}
      />
      {opened && <EventDialog event={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
