"use client";

import { clsx } from "clsx";
import { type ReactNode, useDeferredValue, useEffect, useState } from "react";
import { useActor } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { type FixTarget, OpenFixContext } from "@/components/reviews/bulk/fix-context.ts";
import { EvidencePanes } from "@/components/reviews/evidence/evidence-panes.tsx";
import { FixDialog } from "@/components/reviews/evidence/large-dialogs.ts";
import {
  goTo,
  isAtAddress,
  isNarrowed,
  queueUrl,
  reviewIdIn,
  reviewUrl,
  useFilters,
  useSelectedId,
} from "@/components/reviews/location.ts";
import { claimOnward } from "@/components/reviews/queue/claim-next.ts";
import { isFreeFor } from "@/components/reviews/queue/claims.ts";
import { EmptyQueue } from "@/components/reviews/queue/empty-queue.tsx";
import { FetchAhead } from "@/components/reviews/queue/fetch-ahead.tsx";
import { Rail } from "@/components/reviews/queue/rail.tsx";
import { ReviewList } from "@/components/reviews/queue/review-list.tsx";
import { neighbour, onwardFrom } from "@/components/reviews/queue/rows.ts";
import { useQueue } from "@/components/reviews/queue/use-queue.ts";
import { ShortcutGroup, useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { SIDE_BY_SIDE } from "@/components/ui/side-by-side.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

export function ReviewQueue(): ReactNode {
  const [filters, setFilters] = useFilters();
  const [selectedId, select] = useSelectedId();
  const queue = useQueue(filters, selectedId);
  const refresh = useRefresh();
  const client = useTRPCClient();

  const actor = useActor();
  const isFree = (review: ReviewSummary): boolean => isFreeFor(actor, review, Date.now());
  // Where j leads, and where a decision does. Asking for those waits until this review has been drawn.
  const drawnId = useDeferredValue(selectedId);
  const watchedIds = [drawnId, neighbour(queue.rows, drawnId, 1), neighbour(queue.rows, drawnId, 1, isFree)];
  const watched = queue.rows.filter(({ review }) => watchedIds.includes(review.review_id));

  const firstId = queue.isCurrent && selectedId === null ? neighbour(queue.rows, null, 1, isFree) : null;
  useEffect(() => {
    if (firstId !== null && isAtAddress(filters) && matchMedia(SIDE_BY_SIDE).matches) select(firstId);
  });

  function move(direction: 1 | -1): void {
    // The address is ahead of the render while a key is held down.
    const id = neighbour(queue.rows, reviewIdIn(location.pathname), direction);
    if (id !== null) select(id);
  }
  useShortcut({ shortcut: "j", description: "Next review", group: "The queue", repeats: true }, () => move(1));
  useShortcut({ shortcut: "k", description: "Previous review", group: "The queue", repeats: true }, () => move(-1));

  const [linkedId] = useState(selectedId);
  async function openNext(decidedId: string): Promise<void> {
    const freeId = onwardFrom(queue.rows, decidedId, isFree);
    queue.dropDecided(decidedId);
    // Whoever came by a link on a phone came for this one, and would leave the next claimed as they put the phone away.
    if (decidedId === linkedId && !matchMedia(SIDE_BY_SIDE).matches) return void refresh();
    const isStillHere = (): boolean => reviewIdIn(location.pathname) === decidedId;
    const claimedId = isStillHere()
      ? await claimOnward(client, filters, filters.status === "open" ? freeId : null)
      : null;
    if (isStillHere()) goTo(reviewUrl(claimedId));
    else if (claimedId !== null) client.teamwork.release.mutate({ review_id: claimedId }).catch(() => {});
    void refresh();
  }

  const [fixTarget, setFixTarget] = useState<FixTarget | null>(null);
  function closeFix(hasDecided: boolean): void {
    setFixTarget(null);
    if (!hasDecided) return;
    const hasMore = queue.rows.some((row) => !row.gone);
    goTo(queueUrl({ ...filters, cause: hasMore ? filters.cause : null }));
  }

  const isClear =
    queue.isCurrent &&
    queue.rows.length === 0 &&
    selectedId === null &&
    filters.status === "open" &&
    !isNarrowed(filters);
  return (
    <OpenFixContext value={setFixTarget}>
      <div className="flex min-h-0 flex-1 max-xl:flex-col">
        <Rail filters={filters} hasSelection={selectedId !== null} onFix={setFixTarget} />
        <div className={clsx("flex min-h-0 min-w-0 flex-1", isClear && "max-xl:flex-col")}>
          <div
            className={clsx(
              "min-h-0 flex-col md:flex md:flex-none",
              selectedId === null ? "flex" : "hidden",
              isClear ? "xl:hidden" : "w-full md:w-80 md:border-r xl:w-[22rem] 2xl:w-[26rem]",
            )}
          >
            <ShortcutGroup name="The queue">
              <ReviewList
                queue={queue}
                filters={filters}
                onFilter={setFilters}
                selectedId={selectedId}
                headerOnly={isClear}
              />
            </ShortcutGroup>
          </div>
          {watched.map(({ review }) => (
            <FetchAhead key={review.review_id} review={review} />
          ))}
          {isClear && <EmptyQueue />}
          {selectedId !== null && (
            <EvidencePanes
              nextId={neighbour(queue.rows, selectedId, 1)}
              reviewId={selectedId}
              backUrl={queueUrl(filters)}
              onDecided={openNext}
            />
          )}
          {selectedId === null && !isClear && <div className="hidden flex-1 bg-canvas md:block" />}
        </div>
      </div>
      {fixTarget && <FixDialog {...fixTarget} team={filters.team || undefined} onClose={closeFix} />}
    </OpenFixContext>
  );
}
