import { useInfiniteQuery } from "@tanstack/react-query";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import type { Comment } from "@/core/protocol/reviews/teamwork.ts";

export type CommentSubject = { review_id: string } | { session_id: string };

interface CommentsQuery {
  comments: Comment[];
  /** Such as `3`, or `200+` where there are more to load. Empty for none. */
  count: string;
  error: unknown;
  loadMore: (() => void) | null;
}

export function useComments(on: CommentSubject): CommentsQuery {
  const { reviewComments, sessionComments } = useTRPC().teamwork;
  const options = { ...PAGED, gcTime: 30_000 };
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery(
    "review_id" in on
      ? reviewComments.infiniteQueryOptions({ ...on, limit: 200 }, options)
      : sessionComments.infiniteQueryOptions({ ...on, limit: 200 }, options),
  );
  const comments = itemsOf(data) ?? [];
  return {
    comments,
    count: `${comments.length || ""}${hasNextPage ? "+" : ""}`,
    error,
    loadMore: hasNextPage ? () => void fetchNextPage() : null,
  };
}
