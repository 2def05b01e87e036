import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useNewMasking } from "@/components/api/me.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import type { JsonObject } from "@/core/json/json.ts";
import { applyPatch } from "@/core/json/patch.ts";
import type { SessionHead } from "@/core/protocol/session.ts";

/** Payloads can be megabytes each, so those that were scrubbed past are soon let go. */
const KEEP_MS = 20_000;

interface Checkpoint {
  seq: number;
  payload: JsonObject;
}

export interface CheckpointQuery {
  /** Until the one asked for arrives, the one before: compare `seq`. */
  checkpoint: Checkpoint | undefined;
  error: unknown;
  retry: () => void;
}

/** Only a session's first payload is fetched whole. The others come as a patch to the nearest one at hand. */
export function useCheckpoint(head: SessionHead & { payload?: JsonObject }, at: number): CheckpointQuery {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const { session_id, created_at, payload } = head;
  const newMasking = useNewMasking();
  const family = ["checkpoint", session_id, created_at, newMasking ?? "as loaded"];

  async function read(): Promise<Checkpoint> {
    const [near] = queryClient
      .getQueriesData<Checkpoint>({ queryKey: family })
      .flatMap(([, held]) => held ?? [])
      .sort((one, other) => Math.abs(one.seq - at) - Math.abs(other.seq - at));
    if (!near) return { seq: at, payload: await client.sessions.payload.query({ session_id, at }) };
    if (near.seq === at) return near;
    const patch = await client.sessions.payloadPatch.query({ session_id, from: near.seq, to: at });
    return { seq: at, payload: applyPatch(near.payload, patch) as JsonObject };
  }

  const { data, error, refetch } = useQuery({
    queryKey: [...family, at],
    queryFn: read,
    // The head at hand may have been read under the old rules.
    initialData: newMasking === undefined && payload && at === head.seq ? { seq: at, payload } : undefined,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: KEEP_MS,
  });
  return { checkpoint: data, error, retry: () => void refetch() };
}
