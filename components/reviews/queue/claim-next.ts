import type { TRPCClient } from "@trpc/client";
import type { Filters } from "@/components/reviews/location.ts";
import { narrowingOf } from "@/components/reviews/queue/use-queue.ts";
import type { AppRouter } from "@/server/operations.ts";

/**
 * Claims the review to open after a decision: the neighbour, so that one which the person passed over does not keep
 * coming back, or else the first free one that the server finds. Null if there is none, or no server.
 */
export async function claimOnward(
  { teamwork }: TRPCClient<AppRouter>,
  filters: Filters,
  neighbourId: string | null,
): Promise<string | null> {
  if (neighbourId !== null && (await teamwork.claim.mutate({ review_id: neighbourId }).catch(() => null)))
    return neighbourId;
  const next = await teamwork.claimNext.mutate(narrowingOf(filters)).catch(() => null);
  return next?.review?.review_id ?? null;
}
