import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { reviewHref } from "@/components/ui/links.ts";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";

/** A draft that its agent abandoned expires without a hint. */
const RECHECK_MS = 30_000;

/** What agents predict for a session. Beside a review, only those that are still being written are shown. */
export function Drafts({ sessionId, besideReview }: { sessionId: string; besideReview?: boolean }): ReactNode {
  const { data, error } = useQuery(
    useTRPC().drafts.ofSession.queryOptions(
      { session_id: sessionId },
      { refetchInterval: ({ state }) => (state.data?.length ? RECHECK_MS : false) },
    ),
  );
  if (!data) return <ProblemNotice error={error} />;
  const shown = data.filter(({ review_id }) => !besideReview || review_id === null);
  return shown.map(({ agent, changes, review_id, updated_at }) => (
    <section
      key={review_id}
      aria-label="Draft"
      className="not-first:mt-3 space-y-2 rounded-lg border border-line-strong border-dashed p-3"
    >
      <div className="flex min-h-7 flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="max-w-64 truncate font-semibold">Draft by {agent}</h2>
        <Badge tone={review_id ? "warn" : "info"}>{review_id ? "Needs approval" : "Generating"}</Badge>
        <p className="min-w-48 flex-1 text-muted text-xs">It goes into the payload only on approval.</p>
        {updated_at && (
          <p className="text-muted text-xs">
            Updated <RelativeTime time={updated_at} />
          </p>
        )}
        {review_id && <ButtonLink href={reviewHref(review_id)}>Review the draft</ButtonLink>}
      </div>
      <ChangeList changes={changes} label="Predicted changes" compact />
    </section>
  ));
}
