import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { useTRPCClient } from "@/components/data/trpc.ts";
import { useSettled } from "@/components/sessions/use-settled.ts";
import type { Action, ChangeRequest, SessionHead } from "@/core/protocol/session.ts";
import { stringifyJson } from "@/core/state/text.ts";

/** With a review it is sent as that review's decision, and without one as a change. */
export interface RepairRequest extends ChangeRequest {
  decision?: { review_id: string; action: Action; ticks?: string[]; next?: string };
}

export function useSendRepair(session_id: string): (request: RepairRequest) => Promise<SessionHead | null> {
  const client = useTRPCClient();
  return async ({ decision, ...change }) => {
    if (!decision) return client.sessions.change.mutate({ session_id, ...change });
    return (await client.reviews.decide.mutate({ ...decision, ...change })).session;
  };
}

export type ContractCheck =
  | { state: "idle" | "checking" }
  | { state: "passed"; after: SessionHead | null }
  | { state: "refused"; error: unknown };

const PAUSE_MS = 300;

/** Tries the repair as a dry run whenever it has stood still for a moment. */
export function useContractCheck(sessionId: string, request: RepairRequest | undefined): ContractCheck {
  const client = useTRPCClient();
  const check = ({ decision, ...change }: RepairRequest): Promise<SessionHead | null> =>
    decision
      ? client.reviews.check.mutate({ ...decision, ...change })
      : client.sessions.checkChange.mutate({ session_id: sessionId, ...change });
  // As text, since the cache's own hashing would round long integers.
  const key = useMemo(() => request && stringifyJson(request), [request]);
  const settledKey = useSettled(key, PAUSE_MS);

  const { data, error, isPending } = useQuery({
    queryKey: ["contract-check", sessionId, key],
    queryFn: () => (request ? check(request) : null),
    enabled: key !== undefined && key === settledKey,
    retry: false,
    gcTime: 0,
  });
  if (!request) return { state: "idle" };
  if (error) return { state: "refused", error };
  return isPending ? { state: "checking" } : { state: "passed", after: data ?? null };
}
