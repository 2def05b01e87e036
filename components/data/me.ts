import { useQuery } from "@tanstack/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import { useTRPC } from "@/components/data/trpc.ts";
import { allows, type Rule } from "@/core/protocol/access.ts";
import type { AppRouter } from "@/server/api/trpc/router.ts";

export type Me = inferRouterOutputs<AppRouter>["me"];

export function useMe(): Me | undefined {
  return useQuery(useTRPC().me.queryOptions()).data;
}

/** Whether to offer something. The server checks again, so this only spares people a refusal. */
export function useMay(rule: Rule | undefined): boolean {
  const me = useMe();
  return rule === undefined || (me !== undefined && allows(me.role, rule));
}
