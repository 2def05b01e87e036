"use client";

import { ArrowUp, CheckCheck, Inbox, SearchX, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Filters, goTo, isNarrowed, queueUrl } from "@/components/reviews/location.ts";
import { ReviewRow, ROW_HEIGHT } from "@/components/reviews/review-row.tsx";
import type { Queue } from "@/components/reviews/use-queue.ts";
import { Button } from "@/components/ui/button.tsx";
import { SearchInput, Select } from "@/components/ui/fields.tsx";
import { EmptyState, ErrorState, Loading } from "@/components/ui/states.tsx";
import { REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { VirtualList } from "@/components/ui/virtual-list.tsx";
import { REVIEW_KINDS } from "@/core/protocol/review.ts";

const STATUS_TABS = [
  { value: "open", label: "Open" },
  { value: "decided", label: "Decided" },
] as const;

interface ReviewListProps {
  queue: Queue;
  filters: Filters;
  onFilter: (change: Partial<Filters>) => void;
  selectedId: string | null;
  headerOnly: boolean;
}

export function ReviewList(props: ReviewListProps): ReactNode {
  const { queue, filters, onFilter, headerOnly } = props;
  return (
    <>
      <h1 className="sr-only">{filters.status === "open" ? "Open reviews" : "Decided reviews"}</h1>
      <div className="flex shrink-0 items-center justify-between gap-2 px-2 pt-2 xl:hidden">
        <Tabs
          label="Status"
          value={filters.status}
          items={STATUS_TABS}
          onChange={(status) => goTo(queueUrl({ ...filters, status }))}
        />
        <Select
          label="Kind"
          hideLabel
          value={filters.kind ?? ""}
          onChange={({ target }) =>
            goTo(queueUrl({ ...filters, kind: REVIEW_KINDS.find((kind) => kind === target.value) ?? null }))
          }
        >
          <option value="">All kinds</option>
          {REVIEW_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {REVIEW_KIND_LOOKS[kind].label}
            </option>
          ))}
        </Select>
      </div>
      <div className="flex h-12 shrink-0 items-center gap-2 border-b px-2">
        <SearchInput
          label="Search reviews"
          shortcut="/"
          value={filters.q}
          onChange={({ target }) => onFilter({ q: target.value })}
        />
        {filters.pipeline && (
          <Button
            icon={X}
            aria-label={`Stop filtering by ${filters.pipeline}`}
            onClick={() => onFilter({ pipeline: null })}
          >
            <span className="max-w-24 truncate">{filters.pipeline}</span>
          </Button>
        )}
      </div>
      {!headerOnly && (
        <div
          className="relative flex min-h-0 flex-1 flex-col"
          onPointerEnter={() => queue.setPointedAt(true)}
          onPointerLeave={() => queue.setPointedAt(false)}
        >
          <Rows {...props} />
          {queue.held > 0 && (
            <div className="absolute top-2 left-1/2 flex -translate-x-1/2 rounded-md shadow-float">
              <Button variant="primary" size="sm" icon={ArrowUp} onClick={queue.showHeld}>
                Show {queue.held} new
              </Button>
            </div>
          )}
        </div>
      )}
    </>
  );
}

function Rows({ queue, filters, onFilter, selectedId }: ReviewListProps): ReactNode {
  if (queue.rows.length > 0) {
    return (
      <>
        <VirtualList
          label="Reviews"
          items={queue.rows}
          getKey={(row) => row.review.review_id}
          rowHeight={ROW_HEIGHT}
          activeKey={selectedId}
          onEndReached={queue.loadMore}
          renderRow={(row) => (
            <ReviewRow
              row={row}
              href={queueUrl(filters, row.review.review_id)}
              selected={row.review.review_id === selectedId}
            />
          )}
        />
        {queue.error ? (
          <div className="flex shrink-0 items-center justify-between border-t px-3 py-1.5 text-muted text-xs">
            The list could not be updated.
            <Button size="sm" onClick={queue.reload}>
              Try again
            </Button>
          </div>
        ) : null}
      </>
    );
  }
  if (queue.error) return <ErrorState error={queue.error} onRetry={queue.reload} />;
  if (!queue.isCurrent) return <Loading label="Loading reviews" />;
  if (isNarrowed(filters)) {
    return (
      <EmptyState icon={SearchX} title={`No ${filters.status} review matches`}>
        <p>Search looks in titles, errors, ids and the user_context.</p>
        <Button onClick={() => onFilter({ q: "", kind: null, pipeline: null })}>Clear filters</Button>
      </EmptyState>
    );
  }
  if (filters.status === "open") return <EmptyState icon={Inbox} title="No open reviews" />;
  return (
    <EmptyState icon={CheckCheck} title="Nothing decided yet">
      <p>Each decision is listed here, with who made it.</p>
    </EmptyState>
  );
}
