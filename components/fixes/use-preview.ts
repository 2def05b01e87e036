import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/ui/use-settled.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { FixRequest, FixResult } from "@/core/protocol/reviews/fix.ts";
import type { Effect } from "@/core/protocol/session.ts";

const TYPING_PAUSE_MS = 300;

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
  // As text, since the cache's own hashing would round long integers.
  const key = stringifyJson(request ?? null);
  const isAtRest = useSettled(key, TYPING_PAUSE_MS) === key;
  const { data, error, isPlaceholderData, isFetching, refetch } = useQuery({
    queryKey: ["fix-preview", key],
    queryFn: ({ signal }) => (request ? client.fixes.create.mutate({ ...request, dry_run: true }, { signal }) : null),
    enabled: request !== undefined && isAtRest,
    placeholderData: keepPreviousData,
    // What the operator is about to confirm must not change by itself.
    staleTime: "static",
    gcTime: 0,
  });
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
