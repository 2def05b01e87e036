import { everyPage } from "@/components/api/pages.ts";
import type { useTRPCClient } from "@/components/api/trpc.ts";
import type { Json } from "@/core/json/json.ts";
import { type FixRepair, type FixRequest, type FixResult, MOST_APPLIED_AT_ONCE } from "@/core/protocol/reviews/fix.ts";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";

type Client = ReturnType<typeof useTRPCClient>;

/** The open reviews of a cause, or those that were selected. */
export type Wanted = { cause: string; team?: string } | { reviews: ReviewSummary[] };

/** A review with its card, and whether it could be approved, as they were at `seq`. */
export type Subject = FixResult & Pick<ReviewSummary, "cause" | "title" | "pipeline">;

interface Listed {
  reviews: ReviewSummary[];
  /** There are more than one list holds. */
  hasMore: boolean;
}

export function byCause<Item extends { cause: string }>(items: Item[]): Map<string, Item[]> {
  return new Map(items.map(({ cause }) => [cause, items.filter((item) => item.cause === cause)]));
}

export async function listReviews(client: Client, wanted: Wanted): Promise<Listed> {
  const page =
    "cause" in wanted
      ? await client.reviews.list.query({ ...wanted, status: "open", limit: MOST_APPLIED_AT_ONCE })
      : { items: wanted.reviews, next_cursor: null };
  const reviews = page.items.slice(0, MOST_APPLIED_AT_ONCE);
  return { reviews, hasMore: page.next_cursor !== null || page.items.length > reviews.length };
}

export async function tryApproving(
  client: Client,
  reviews: ReviewSummary[],
  answer: Json | undefined,
): Promise<Subject[]> {
  const results = new Map<string, FixResult>();
  for (const [cause, some] of byCause(reviews)) {
    // An answer holds fewer results where they are large.
    for (let review_ids = some.map(({ review_id }) => review_id); review_ids.length > 0; ) {
      const tried = await client.fixes.create.mutate({ cause, review_ids, action: "approve", answer, dry_run: true });
      for (const result of tried.results) results.set(result.review_id, result);
      review_ids = tried.results.length > 0 ? review_ids.filter((id) => !results.has(id)) : [];
    }
  }
  return reviews.flatMap(({ review_id, cause, title, pipeline }) => {
    const result = results.get(review_id);
    return result ? { ...result, cause, title, pipeline } : [];
  });
}

/** Gives every result, also where the answer held only the first. */
export async function applyFix(client: Client, request: FixRequest): Promise<FixResult[]> {
  const { fix_id, total, results } = await client.fixes.create.mutate(request);
  if (fix_id === null || results.length >= total) return results;
  return everyPage((page) => client.fixes.results.query({ fix_id, ...page }));
}

/** What a yes or a no sends for this review. Undefined where it cannot be given one. */
export function actionFor({ outcome, denial, seq }: Subject, approves: boolean): Action | undefined {
  if (seq === undefined || denial === undefined) return undefined;
  return approves ? (outcome === "would_apply" ? "approve" : undefined) : denial;
}

/** One request for each cause and action, which names each review and the seq at which it was shown. */
export function requestsFor(
  subjects: Subject[],
  approves: boolean,
  said: Pick<FixRepair, "note" | "answer">,
): FixRequest[] {
  const requests = new Map<string, Required<Pick<FixRequest, "cause" | "action" | "review_ids" | "expected_seqs">>>();
  for (const subject of subjects) {
    const { cause, review_id, seq } = subject;
    const action = actionFor(subject, approves);
    if (action === undefined || seq === undefined) continue;
    const request = requests.get(cause + action) ?? { cause, action, review_ids: [], expected_seqs: {} };
    request.review_ids.push(review_id);
    request.expected_seqs[review_id] = seq;
    requests.set(cause + action, request);
  }
  // Ending a session closes its other reviews, so that comes last.
  return [...requests.values()]
    .sort((one, other) => Number(one.action === "reject") - Number(other.action === "reject"))
    .map((request) => ({ ...request, ...said }));
}
