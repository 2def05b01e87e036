import { useMemo } from "react";
import { useDryRun } from "@/components/api/dry-run.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import type { FixRequest, FixResult } from "@/core/protocol/reviews/fix.ts";
import type { Effect } from "@/core/protocol/session.ts";

export interface Preview {
  /** Those that would be left out come first. */
  results: FixResult[];
  applying: FixResult[];
  /** How many reviews lie beyond what a preview covers. */
  unseen: number;
  /** Whether the results answer the request as it is now. */
  isCurrent: boolean;
  error: unknown;
  reload: () => void;
}

export function usePreview(request: FixRequest | undefined): Preview {
  const client = useTRPCClient();
  const { create } = client.fixes;
  const { trial } = useDryRun(request, (tried, signal) => create.mutate({ ...tried, dry_run: true }, { signal }), {
    holdsStill: true,
  });
  const { data, error, isPlaceholderData, isFetching, refetch } = trial;
  const sorted = useMemo(() => {
    const all = data?.results ?? [];
    const applying = all.filter(({ outcome }) => outcome === "would_apply");
    return { applying, results: [...all.filter(({ outcome }) => outcome === "refused"), ...applying] };
  }, [data]);
  return {
    ...sorted,
    unseen: data ? data.total - data.results.length : 0,
    isCurrent: Boolean(data) && !isPlaceholderData && !isFetching && !error,
    error,
    reload: () => refetch(),
  };
}

/** Holds a fix to the sessions that were shown, as they were then. */
export function asPreviewed(request: FixRequest, { applying, unseen }: Preview): FixRequest {
  const seqs = applying.flatMap(({ review_id, seq }) => (seq === undefined ? [] : [[review_id, seq] as const]));
  return {
    ...request,
    review_ids: unseen === 0 ? applying.map(({ review_id }) => review_id) : request.review_ids,
    expected_seqs: Object.fromEntries(seqs),
  };
}

/** The effects that need a yes: those that an edit crosses, or that running the stage again may repeat. */
export function effectsAtRisk({ effects = [], crosses_effects }: FixResult, isRetry = false): Effect[] {
  return isRetry || crosses_effects ? effects : [];
}
