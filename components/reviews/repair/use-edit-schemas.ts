import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import type { Json } from "@/core/json/json.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action, SessionHead } from "@/core/protocol/session.ts";

interface Intent {
  at: number;
  action: Action | undefined;
  next: string | undefined;
}

/** What the form is made from; undefined while it loads. A review's own schema lets the form open at once. */
export function useEditSchemas(session: SessionHead, review: Review | undefined, intent: Intent): Json[] | undefined {
  const { at, action, next } = intent;
  const approved = action === "approve" && review?.actions.includes("retry") === true;
  const past = review?.agent && (approved || action === "skip") ? { stage: review.agent, approved } : undefined;
  const enabled = session.pipeline !== null;
  const { data, error } = useQuery(
    useTRPC().sessions.editSchemas.queryOptions(
      { session_id: session.session_id, at, past, next },
      { enabled, placeholderData: (previous) => previous },
    ),
  );
  const own = review?.input_schema;
  const canWait = enabled && !error && own === undefined;
  return useMemo(() => data ?? (canWait ? undefined : own ? [own] : []), [data, canWait, own]);
}
