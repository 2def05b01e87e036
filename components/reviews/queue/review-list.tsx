import { ArrowDownWideNarrow, ArrowUp, CheckCheck, Inbox, SearchX, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Filters, isNarrowed, queueUrl, useSearchText } from "@/components/reviews/location.ts";
import { ReviewRow, ROW_HEIGHT } from "@/components/reviews/queue/review-row.tsx";
import { SelectionBar } from "@/components/reviews/queue/selection-bar.tsx";
import { TakeNext } from "@/components/reviews/queue/take-next.tsx";
import type { Queue } from "@/components/reviews/queue/use-queue.ts";
import { useQueueScroll } from "@/components/reviews/queue/use-queue-scroll.ts";
import { type Selection, useSelection } from "@/components/reviews/queue/use-selection.ts";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Button } from "@/components/ui/button.tsx";
import { SearchInput } from "@/components/ui/fields.tsx";
import { EmptyState, ErrorState, Loading } from "@/components/ui/states.tsx";
import { VirtualList } from "@/components/ui/virtual-list.tsx";
import { DecidedBar } from "./decided-bar.tsx";

interface ReviewListProps {
  queue: Queue;
  filters: Filters;
  onFilter: (change: Partial<Filters>) => void;
  selectedId: string | null;
  headerOnly: boolean;
}

export function ReviewList(props: ReviewListProps): ReactNode {
  const { queue, filters, onFilter, selectedId, headerOnly } = props;
  const selection = useSelection(queue.rows, queue.view, selectedId);
  const { onScrollCapture, onEndReached } = useQueueScroll(queue);
  const [search, setSearch] = useSearchText();
  const isOpen = filters.status === "open";
  return (
    <>
      <h1 className="sr-only">{isOpen ? "Open reviews" : "Decided reviews"}</h1>
      <div className="flex h-12 shrink-0 items-center gap-2 border-b px-2">
        <SearchInput
          label="Search reviews"
          placeholder={filters.pipeline || filters.rule ? "Search" : "Search reviews"}
          shortcut="/"
          value={search}
          onValue={setSearch}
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
        {filters.rule && (
          <Button
            icon={X}
            aria-label={`Stop filtering by the rule ${filters.rule}`}
            onClick={() => onFilter({ rule: null })}
          >
            <span className="max-w-24 truncate">{filters.rule}</span>
          </Button>
        )}
        {isOpen && !headerOnly && <TakeNext filters={filters} />}
      </div>
      {!headerOnly && (
        <div
          className="relative flex min-h-0 flex-1 flex-col"
          onScrollCapture={onScrollCapture}
          onPointerEnter={() => queue.setPointedAt(true)}
          onPointerLeave={() => queue.setPointedAt(false)}
        >
          <Rows {...props} selection={selection} onEndReached={onEndReached} />
          {(queue.held > 0 || queue.isOutOfOrder) && (
            <div className="absolute top-2 left-1/2 flex -translate-x-1/2 rounded-md shadow-float">
              <Button
                variant="primary"
                size="sm"
                icon={queue.held > 0 ? ArrowUp : ArrowDownWideNarrow}
                onClick={queue.showHeld}
              >
                {queue.held > 0 ? `Show ${queue.held} new` : "Sort by priority"}
              </Button>
            </div>
          )}
        </div>
      )}
      <DecidedBar filters={filters} />
      {isOpen && (
        <Allowed needs="operate">
          <SelectionBar selection={selection} rows={queue.rows} />
        </Allowed>
      )}
    </>
  );
}

type RowsProps = ReviewListProps & { selection: Selection; onEndReached: () => void };

function Rows({ queue, filters, onFilter, selectedId, selection, onEndReached }: RowsProps): ReactNode {
  if (queue.rows.length > 0) {
    // A search lists its best matches first, whatever their section.
    const hasSections = filters.status === "open" && filters.q.trim() === "";
    const index = queue.rows.findIndex(({ review }) => review.section === "history");
    return (
      <>
        <VirtualList
          label="Reviews"
          items={queue.rows}
          idOf={(row) => row.review.review_id}
          rowHeight={ROW_HEIGHT}
          activeId={selectedId}
          heading={hasSections ? { index, text: "Imported and traced history" } : undefined}
          onEndReached={onEndReached}
          renderRow={(row) => (
            <ReviewRow
              row={row}
              href={queueUrl(filters, row.review.review_id)}
              selected={row.review.review_id === selectedId}
              selection={selection}
              goneLabel={
                queue.isWhole && filters.view === null && filters.team === null ? "No longer open" : "Left this list"
              }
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
  if (filters.team !== null && !isNarrowed({ ...filters, team: null }))
    return <EmptyState icon={Inbox} title={`No ${filters.status} reviews for ${filters.team}`} />;
  if (isNarrowed(filters)) {
    return (
      <EmptyState icon={SearchX} title={`No ${filters.status} review matches`}>
        <p>Search looks in titles, errors, ids and the user_context.</p>
        <Button
          onClick={() =>
            onFilter({ q: "", kind: null, pipeline: null, rule: null, view: null, team: null, cause: null })
          }
        >
          Clear filters
        </Button>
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
