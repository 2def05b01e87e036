import { type UseQueryResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useDryRun } from "@/components/api/dry-run.ts";
import { problemOf, useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import type { Rule } from "@/core/protocol/admin/rule.ts";
import type { RulesPreview } from "@/core/protocol/admin/rule-preview.ts";

/** What these rules would have done. It has no data until the answer is for these very rules. */
export function usePreview(rules: Rule[] | undefined): UseQueryResult<RulesPreview | null> {
  const client = useTRPCClient();
  const attempt = async (tried: Rule[], signal: AbortSignal): Promise<RulesPreview | null> =>
    (await client.rules.save.mutate({ rules: tried, dry_run: true }, { signal })).preview ?? null;
  return useDryRun(rules, attempt, { holdsStill: true }).trial;
}

export function isSettled({ isPending, isPlaceholderData }: UseQueryResult<unknown>): boolean {
  return !isPending && !isPlaceholderData;
}

interface Saving {
  /** The rules that a change is made to. They stand still, until a save finds that someone else has changed them. */
  base: Rule[];
  wasStale: boolean;
  sending: { isPending: boolean; isSuccess: boolean; error: unknown };
  save(rules: Rule[]): void;
}

export function useSaving(opened: Rule[], onSaved: () => void): Saving {
  const [trpc, client, queryClient] = [useTRPC(), useTRPCClient(), useQueryClient()];
  const [base, setBase] = useState(opened);
  const [wasStale, setStale] = useState(false);
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (rules: Rule[]) => client.rules.save.mutate({ rules, expected: { rules: base } }),
    onSuccess({ rules }) {
      queryClient.setQueryData(trpc.rules.list.queryKey(), { rules });
      void queryClient.invalidateQueries({ queryKey: [["teams"]] });
      onSaved();
    },
    async onError(refusal) {
      const isStale = problemOf(refusal)?.code === "stale_setting";
      const now = isStale ? await client.rules.list.query().catch(() => undefined) : undefined;
      setStale(now !== undefined);
      if (!now) return;
      queryClient.setQueryData(trpc.rules.list.queryKey(), now);
      setBase(now.rules);
    },
  });
  return { base, wasStale, sending: { isPending, isSuccess, error: wasStale ? null : error }, save: mutate };
}
