import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import type { Filters } from "@/components/reviews/location.ts";
import { holdOrder } from "@/components/reviews/queue/rail-causes.ts";
import type { Cause } from "@/core/protocol/reviews/fix.ts";

export interface Causes {
  items: Cause[];
  isLoaded: boolean;
  error: unknown;
  reload: () => void;
  loadMore: (() => void) | undefined;
  setPointedAt: (pointedAt: boolean) => void;
}

/** Largest first, but in a fixed order while the pointer is on them or one of them is being worked on. */
export function useCauses({ pipeline, team, kind, cause }: Filters): Causes {
  const list = useInfiniteQuery(
    useTRPC().fixes.causes.infiniteQueryOptions(
      { pipeline: pipeline || undefined, team: team || undefined },
      { ...PAGED, placeholderData: keepPreviousData },
    ),
  );
  const fresh = useMemo(() => {
    // A cause whose count changed between two pages can be on both.
    const distinct = new Map(itemsOf(list.data)?.map((each) => [each.cause, each]));
    return [...distinct.values()].filter((each) => kind === null || each.kind === kind);
  }, [list.data, kind]);
  const [pointedAt, setPointedAt] = useState(false);
  const scope = JSON.stringify([pipeline, team, kind]);
  const [shown, setShown] = useState({ scope, fresh, pointedAt, cause, items: fresh });
  const hasNews = shown.fresh !== fresh || shown.pointedAt !== pointedAt || shown.cause !== cause;
  if ((hasNews || shown.scope !== scope) && !list.isPlaceholderData) {
    const holds = shown.scope === scope && (pointedAt || cause !== null);
    const items = holds
      ? holdOrder(shown.items, fresh).filter((each) => pointedAt || each.count > 0 || each.cause === cause)
      : fresh;
    setShown({ scope, fresh, pointedAt, cause, items });
  }
  return {
    items: shown.items,
    isLoaded: list.data !== undefined,
    error: list.error,
    reload: () => list.refetch(),
    loadMore: list.hasNextPage ? () => list.fetchNextPage() : undefined,
    setPointedAt,
  };
}
