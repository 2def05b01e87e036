import { skipToken, type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import { readCheckpoint } from "@/components/api/payload.ts";
import { keepIfIdentical, noteMasking } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { AppRouter } from "@/server/operations.ts";

type Evidence = inferRouterOutputs<AppRouter>["reviews"]["evidence"];

type Shown = Review & Pick<Evidence, "barred">;

const reviewOf = ({ review, barred }: Evidence): Shown => (barred ? { ...review, barred } : review);

/** A review, kept current. Its session's payload is patched, and fetched whole only when its masking changes. */
export function useReview(reviewId: string | null | undefined): UseQueryResult<Shown> {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const review_id = reviewId ?? "";
  const queryKey: readonly unknown[] = useTRPC().reviews.evidence.queryKey({ review_id });

  async function read(): Promise<Evidence> {
    const held = queryClient.getQueryData<Evidence>(queryKey);
    const { review, masking, barred } = await client.reviews.evidence.query({ review_id, holds: held?.masking });
    const [before, session] = [held?.review.session, review.session];
    if (session) noteMasking(queryClient, session.session_id, masking);
    if (!before || !session || !masking || masking !== held?.masking) return { review, masking, barred };
    const kept = before.created_at === session.created_at ? { ...before, masking } : undefined;
    const now = kept?.seq === session.seq ? kept : await readCheckpoint(client, session.session_id, session.seq, kept);
    return { review: { ...review, session: { ...session, payload: now.payload } }, masking: now.masking, barred };
  }

  return useQuery({
    queryKey,
    queryFn: reviewId ? read : skipToken,
    select: reviewOf,
    structuralSharing: keepIfIdentical,
    gcTime: 30_000,
  });
}
