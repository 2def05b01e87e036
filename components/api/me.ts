import { useQuery } from "@tanstack/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import { createContext, use } from "react";
import { useChosenName } from "@/components/api/actor.ts";
import { keepIfIdentical } from "@/components/api/refresh.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { allows, type Permission } from "@/core/protocol/access.ts";
import type { AppRouter } from "@/server/operations.ts";

export type Me = inferRouterOutputs<AppRouter>["me"];

/** Read once for the page, since every button asks. */
export const MeContext = createContext<Me | undefined>(undefined);

export function useReadMe(): Me | undefined {
  return useQuery(useTRPC().me.queryOptions(undefined, { structuralSharing: keepIfIdentical })).data;
}

export function useMe(): Me | undefined {
  return use(MeContext);
}

/** The name that this person's claims and changes carry. */
export function useActor(): string {
  const me = useMe();
  const chosen = useChosenName();
  return me && !me.local ? me.actor : chosen;
}

/** Around a review or session: whether a reservation keeps this person from deciding, or only from changing the session. */
export const Barred = createContext<"review" | "session" | undefined>(undefined);

/** `decide` and `change` are `operate`, less what is `Barred`. */
export type Need = Permission | "decide" | "change";

/** Whether to offer something. The server checks again, so this only spares people a refusal. */
export function useMay(need: Need): boolean {
  const me = useMe();
  const barred = use(Barred);
  if (me === undefined) return false;
  if (need !== "decide" && need !== "change") return allows(me.role, need);
  return allows(me.role, "operate") && (need === "decide" ? barred !== "review" : barred === undefined);
}

let versionAtLoad: number | undefined;

/**
 * Undefined until the masking rules change under this tab, and then their version. A cache that keeps history for
 * good has this in its key.
 */
export function useNewMasking(): number | undefined {
  const version = useMe()?.masking_version;
  versionAtLoad ??= version;
  return version === versionAtLoad ? undefined : version;
}
