import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { useTimeline } from "@/components/timeline/use-timeline.ts";

/** Draws nothing. It watches a review and its timeline, so that both are current when it is opened. */
export function FetchAhead({ reviewId }: { reviewId: string }): ReactNode {
  const { data } = useQuery(useTRPC().reviews.get.queryOptions({ review_id: reviewId }, { gcTime: 30_000 }));
  return data?.session_id ? <TimelineAhead sessionId={data.session_id} /> : null;
}

function TimelineAhead({ sessionId }: { sessionId: string }): ReactNode {
  useTimeline(sessionId);
  return null;
}
