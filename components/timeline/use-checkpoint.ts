import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useNewMasking } from "@/components/api/me.ts";
import { type Checkpoint, readCheckpoint } from "@/components/api/payload.ts";
import { noteMasking } from "@/components/api/refresh.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import type { JsonObject } from "@/core/json/json.ts";
import type { SessionHead } from "@/core/protocol/session.ts";

/** Payloads can be megabytes each, so those that were scrubbed past are soon let go. */
const KEEP_MS = 20_000;

export interface CheckpointQuery {
  /** Until the one asked for arrives, the one before: compare `seq`. */
  checkpoint: Checkpoint | undefined;
  error: unknown;
  retry: () => void;
}

/** A payload comes as a patch to the nearest one at hand, for as long as the session's masking stays the same. */
export function useCheckpoint(
  head: SessionHead & { payload?: JsonObject; payload_note?: string },
  at: number,
): CheckpointQuery {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const { session_id, created_at, payload, payload_note } = head;
  const newMasking = useNewMasking();
  const family = ["checkpoint", session_id, created_at, newMasking ?? "as loaded"];

  async function read(): Promise<Checkpoint> {
    const [near] = queryClient
      .getQueriesData<Checkpoint>({ queryKey: family })
      .flatMap(([, held]) => (held?.masking ? held : []))
      .sort((one, other) => Math.abs(one.seq - at) - Math.abs(other.seq - at));
    const checkpoint = await readCheckpoint(client, session_id, at, near);
    noteMasking(queryClient, session_id, checkpoint.masking);
    return checkpoint;
  }

  const { data, error, refetch } = useQuery({
    queryKey: [...family, at],
    queryFn: read,
    // The head at hand may have been read under the old rules.
    initialData:
      newMasking === undefined && payload && at === head.seq ? { seq: at, payload, payload_note } : undefined,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: KEEP_MS,
  });
  return { checkpoint: data, error, retry: () => void refetch() };
}
