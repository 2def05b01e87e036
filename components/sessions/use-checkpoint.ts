import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/components/data/trpc.ts";
import type { Session } from "@/core/protocol/session.ts";

/** Payloads can be megabytes each, so those that were scrubbed past are soon let go. */
const KEEP_MS = 20_000;

export interface CheckpointQuery {
  /** Until the one asked for arrives, the one before: compare `seq`. */
  checkpoint: Session | undefined;
  error: unknown;
  retry: () => void;
}

export function useCheckpoint(head: Session, at: number): CheckpointQuery {
  const trpc = useTRPC();
  const { data, error, refetch } = useQuery(
    trpc.sessions.get.queryOptions(
      { session_id: head.session_id, at },
      {
        initialData: at === head.seq ? head : undefined,
        placeholderData: keepPreviousData,
        staleTime: Number.POSITIVE_INFINITY,
        gcTime: KEEP_MS,
      },
    ),
  );
  return { checkpoint: data, error, retry: () => void refetch() };
}
