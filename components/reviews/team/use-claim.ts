import { useMutation, useQueryClient } from "@tanstack/react-query";
import { use, useEffect, useEffectEvent } from "react";
import { useActor } from "@/components/api/me.ts";
import { messageOf, useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { useHasPassed } from "@/components/reviews/team/use-has-passed.ts";
import { DrawnAhead } from "@/components/shortcuts/ahead.ts";
import { useToast } from "@/components/ui/toast.tsx";
import { DEFAULT_CLAIM_MS } from "@/core/protocol/constants.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

const CHECK_MS = 15_000;
/** Each renewal is a hint to every open page, so a claim is left to run down a little first. */
const RENEW_WITHIN_MS = DEFAULT_CLAIM_MS - 60_000;

export function useHolder(review: ReviewSummary | undefined): { holder: string | null; isMine: boolean } {
  const actor = useActor();
  const hasExpired = useHasPassed(review?.claimed_until ?? null);
  const holder = hasExpired ? null : (review?.claimed_by ?? null);
  return { holder, isMine: holder === actor };
}

type Change = "claim" | "take_over" | "release";

/** Changes the claim on a review, and keeps this person's own claim alive while the review is on screen. */
export function useClaim(review: ReviewSummary): { change: (change: Change) => void; isChanging: boolean } {
  const { review_id, claimed_until } = review;
  const trpc = useTRPC();
  const { teamwork } = useTRPCClient();
  const queryClient = useQueryClient();
  const toast = useToast();
  const isAhead = use(DrawnAhead);
  const isKept = useHolder(review).isMine && !isAhead;
  const { mutate, isPending } = useMutation({
    async mutationFn(change: Change): Promise<void> {
      if (change === "release") await teamwork.release.mutate({ review_id });
      else await teamwork.claim.mutate({ review_id, take_over: change === "take_over" });
    },
    onError: (error) => toast(messageOf(error), "bad"),
    onSettled: () => queryClient.invalidateQueries(trpc.reviews.evidence.queryFilter({ review_id })),
  });

  const renew = useEffectEvent(() => {
    if (document.hidden || isPending || Date.parse(claimed_until ?? "") - Date.now() > RENEW_WITHIN_MS) return;
    // If this fails, the claim is seen to run out, or to be someone else's.
    teamwork.claim.mutate({ review_id }).catch(() => {});
  });
  useEffect(() => {
    if (!isKept) return;
    renew();
    const timer = setInterval(() => renew(), CHECK_MS);
    return () => clearInterval(timer);
  }, [isKept]);

  return { change: mutate, isChanging: isPending };
}
