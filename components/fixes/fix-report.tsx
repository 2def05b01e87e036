"use client";

import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { CircleStop, Play, SearchX, Users } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { problemOf, useTRPC } from "@/components/api/trpc.ts";
import { SaveAsTest } from "@/components/cases/save-as-test.tsx";
import { ResultList } from "@/components/fixes/result-list.tsx";
import { FixStatusBadge, Tally, TallyBar, tallyWords } from "@/components/fixes/tally.tsx";
import { describeRepair, fixSubject } from "@/components/fixes/words.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { EmptyState, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { countOf } from "@/components/ui/words.ts";
import { LARGEST_PAGE_SIZE } from "@/core/protocol/constants.ts";
import type { Fix } from "@/core/protocol/reviews/fix.ts";

/** Nothing recovers by a yes or a no, nor by closing a traced run's review. */
function onlyDecides(fix: Fix): boolean {
  return fix.for_people || isTraced(fix);
}

function standingOf(fix: Fix): string {
  const { status, reason, counts } = fix;
  const rest = countOf(counts.queued, "review");
  const meanwhile = `Until then, ${rest} ${counts.queued === 1 ? "stays" : "stay"} untouched.`;
  if (status === "trying" && counts.held)
    return `Its first session waits for a person before it can get past its stage. ${meanwhile}`;
  if (status === "trying") return `Waiting for one session to get past its stage. ${meanwhile}`;
  if (status === "stopped") return counts.queued > 0 ? `${reason}. It left ${rest} untouched.` : `${reason}.`;
  if (status === "running") return `${rest} to go.`;
  if (onlyDecides(fix)) return `${counts.applied.toLocaleString("en")} of ${countOf(counts.total, "review")} decided.`;
  return counts.total > 1 && counts.recovered === counts.total && !counts.waiting
    ? `All ${counts.total.toLocaleString("en")} recovered.`
    : `${tallyWords(counts)}.`;
}

/** What really became of each session, kept live. It fills a flex column. */
export function FixReport({ fixId: fix_id }: { fixId: string }): ReactNode {
  const trpc = useTRPC();
  const { data: fix, error, refetch } = useQuery(trpc.fixes.get.queryOptions({ fix_id }));
  const list = useInfiniteQuery(trpc.fixes.results.infiniteQueryOptions({ fix_id, limit: LARGEST_PAGE_SIZE }, PAGED));
  const results = useMemo(() => itemsOf(list.data) ?? [], [list.data]);
  const onSettled = useRefresh("fixes");
  const stop = useMutation(trpc.fixes.stop.mutationOptions({ onSettled }));
  const resume = useMutation(trpc.fixes.resume.mutationOptions({ onSettled }));

  if (problemOf(error)?.code === "not_found") return <EmptyState icon={SearchX} title="There is no such fix" />;
  if (!fix) return <Unloaded error={error} refetch={refetch} label="Loading the report" />;
  const { status, counts } = fix;
  return (
    <section aria-label="Report" className="flex min-h-0 flex-1 flex-col gap-3">
      <div>
        <h2 className="wrap-anywhere line-clamp-3 font-medium text-base">
          <Sentence text={isTraced(fix) ? "Close" : describeRepair(fix.repair)} />
        </h2>
        <p className="wrap-anywhere mt-0.5 line-clamp-2 text-muted text-xs">
          {fix.actor}, <RelativeTime time={fix.created_at} /> · <Sentence text={fixSubject(fix)} />
        </p>
      </div>
      <div className="flex min-h-8 shrink-0 flex-wrap items-center gap-2">
        <FixStatusBadge fix={fix} />
        <p role="status" className="wrap-anywhere flex-1 basis-48">
          {standingOf(fix)}
        </p>
        {counts.applied > 0 && !onlyDecides(fix) && <SaveAsTest filter={{ fix_id }}>Save as tests</SaveAsTest>}
        {(status === "trying" || status === "stopped") && counts.queued > 0 && (
          <Button needs="operate" icon={Play} busy={resume.isPending} onClick={() => resume.mutate({ fix_id })}>
            {status === "trying" ? "Go on without waiting" : `Go on with ${counts.queued.toLocaleString("en")}`}
          </Button>
        )}
        {(status === "trying" || status === "running") && (
          <Button
            needs="operate"
            variant="danger"
            icon={CircleStop}
            busy={stop.isPending}
            onClick={() => stop.mutate({ fix_id })}
          >
            Stop
          </Button>
        )}
      </div>
      <ProblemNotice error={(stop.submittedAt > resume.submittedAt ? stop : resume).error ?? list.error} />
      {counts.first_approved && (
        <Notice tone="info" icon={Users}>
          This pipeline needs two people, so {onlyDecides(fix) ? "this" : "the fix"} left{" "}
          {countOf(counts.first_approved, "review")} waiting for a second person, who confirms each on its review or{" "}
          {onlyDecides(fix) ? "decides them in the same way" : "runs the same fix"}.
        </Notice>
      )}
      {!onlyDecides(fix) && <TallyBar counts={counts} />}
      {!onlyDecides(fix) && <Tally counts={counts} />}
      {results.length > 0 && (
        <ResultList
          label="Each session"
          results={onlyDecides(fix) ? results.map((result) => ({ ...result, recovery: undefined })) : results}
          onEndReached={() => list.hasNextPage && !list.isFetchingNextPage && list.fetchNextPage()}
        />
      )}
    </section>
  );
}
