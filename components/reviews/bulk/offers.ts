import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/components/api/trpc.ts";
import type { Suggestion } from "@/components/reviews/decide/suggestion.ts";
import { LARGEST_PAGE_SIZE } from "@/core/protocol/constants.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

export interface Offer extends Suggestion {
  id: string;
  isSaved: boolean;
}

/** The review's suggested repairs, best first, then the saved fixes of its cause. */
export function useOffers({ cause, suggestions, actions }: Review): { offers: Offer[]; isPending: boolean } {
  const { data, isPending } = useQuery(useTRPC().fixes.saved.queryOptions({ cause, limit: LARGEST_PAGE_SIZE }));
  const saved = (data?.items ?? []).filter(({ repair }) => actions.includes(repair.action));
  const offers = [
    ...suggestions.map((each) => ({ ...each, id: each.title, isSaved: false })),
    ...saved.map(({ saved_fix_id, name, repair }) => ({ id: saved_fix_id, title: name, repair, isSaved: true })),
  ];
  return { offers, isPending };
}
