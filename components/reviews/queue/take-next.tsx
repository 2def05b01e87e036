import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { type Filters, goTo, reviewIdIn, reviewUrl } from "@/components/reviews/location.ts";
import { narrowingOf } from "@/components/reviews/queue/use-queue.ts";
import { Button } from "@/components/ui/button.tsx";
import { useToast } from "@/components/ui/toast.tsx";

/** The server chooses, so people who ask at the same moment get different reviews. */
export function TakeNext({ filters }: { filters: Filters }): ReactNode {
  const toast = useToast();
  const { mutate, isPending } = useMutation(useTRPC().teamwork.claimNext.mutationOptions());
  function take(): void {
    mutate(
      { ...narrowingOf(filters), release: reviewIdIn(location.pathname) ?? undefined },
      {
        onSuccess({ review }) {
          if (review) goTo(reviewUrl(review.review_id));
          else toast("No review in this list is free.", "info");
        },
        onError: (error) => toast(messageOf(error), "bad"),
      },
    );
  }
  return (
    <Button
      needs="operate"
      shortcut="n"
      title="Claim the first review here that is nobody else's"
      disabled={isPending}
      onClick={take}
    >
      Take next
    </Button>
  );
}
