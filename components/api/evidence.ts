import { skipToken, type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import { keepIfIdentical } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import type { JsonObject } from "@/core/json/json.ts";
import { applyPatch } from "@/core/json/patch.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { AppRouter } from "@/server/operations.ts";

type Evidence = inferRouterOutputs<AppRouter>["reviews"]["evidence"];

const reviewOf = ({ review }: Evidence): Review => review;

/** A review, kept current. Its session's payload is fetched whole once, and after that only what changes in it. */
export function useReview(reviewId: string | null | undefined): UseQueryResult<Review> {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const review_id = reviewId ?? "";
  const queryKey: readonly unknown[] = useTRPC().reviews.evidence.queryKey({ review_id });

  async function read(): Promise<Evidence> {
    const held = queryClient.getQueryData<Evidence>(queryKey);
    const { review, history } = await client.reviews.evidence.query({ review_id, holds: held?.history });
    const [before, session] = [held?.review.session, review.session];
    if (!before || !session || history !== held?.history) return { review, history };
    const { session_id, seq } = session;
    const patch =
      seq === before.seq ? [] : await client.sessions.payloadPatch.query({ session_id, from: before.seq, to: seq });
    const payload = applyPatch(before.payload, patch) as JsonObject;
    return { review: { ...review, session: { ...session, payload } }, history };
  }

  return useQuery({
    queryKey,
    queryFn: reviewId ? read : skipToken,
    select: reviewOf,
    structuralSharing: keepIfIdentical,
    gcTime: 30_000,
  });
}
