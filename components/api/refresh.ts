import { type QueryClient, type QueryKey, useQueryClient } from "@tanstack/react-query";
import type { inferRouterOutputs } from "@trpc/server";
import { jsonIdentical } from "@/core/json/equal.ts";
import type { Json } from "@/core/json/json.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import type { AppRouter } from "@/server/operations.ts";

type Group = keyof inferRouterOutputs<AppRouter>;

export interface Hint {
  session_ids: string[] | "all";
  reviews: boolean;
}

type ProcedureKey = [path: [Group, ...string[]], options?: { input?: { session_id?: string; at?: number } }];

type Predicate = (query: { queryKey: QueryKey; state: { data: unknown } }) => boolean;

/** The session whose past a query reads. Only a change of masking changes the answer. */
function historyOf(queryKey: QueryKey): unknown {
  if (queryKey[0] === "checkpoint") return queryKey[1];
  const [path, options] = queryKey as ProcedureKey;
  if (!Array.isArray(path)) return undefined;
  const { session_id, at } = options?.input ?? {};
  return at !== undefined || ["sessions.entry", "sessions.diff"].includes(path.join(".")) ? session_id : undefined;
}

async function readAgain(queryClient: QueryClient, predicate: Predicate): Promise<void> {
  // A fetch that is under way may have read before the change: let it land, then ask again.
  await queryClient.refetchQueries({ predicate, fetchStatus: "fetching" }, { cancelRefetch: false });
  await queryClient.invalidateQueries({ predicate });
}

const maskings = new Map<string, string>();

/** Call it with each answer's `masking`. A new secret may be quoted anywhere in what was read of the session's past. */
export function noteMasking(queryClient: QueryClient, sessionId: string, masking: string | undefined): void {
  if (masking === undefined) return;
  const before = maskings.get(sessionId) ?? masking;
  maskings.set(sessionId, masking);
  if (before === masking) return;
  const predicate: Predicate = ({ queryKey }) => historyOf(queryKey) === sessionId;
  queryClient.removeQueries({ predicate, type: "inactive" });
  void readAgain(queryClient, predicate);
}

function isOutdatedBy({ session_ids: ids, reviews }: Hint, queryKey: QueryKey, data: unknown): boolean {
  if (ids === "all") return true;
  const [path, options] = queryKey as ProcedureKey;
  if (!Array.isArray(path)) return false;
  const procedure = path.join(".");
  if (procedure === "me") return false;
  if (procedure === "audit.list" || path[0] === "fourEyes") return reviews || ids.length > 0;
  if (procedure === "reviews.evidence")
    return reviews || ids.includes((data as { review: Review } | undefined)?.review.session_id ?? "") || !data;
  // What became of a fix's sessions changes with their steps, which open no review.
  if (["fixes.get", "fixes.list", "fixes.results"].includes(procedure)) return reviews || ids.length > 0;
  if (["reviews", "fixes", "teamwork", "marks", "spotChecks"].includes(path[0])) return reviews;
  // Triage changes who is barred from a waiting session, and writes nothing to it.
  if (procedure === "sessions.head" && reviews && (data as SessionHead | undefined)?.review_ids.length) return true;
  if (historyOf(queryKey) !== undefined) return false;
  const session_id = options?.input?.session_id;
  return session_id === undefined ? ids.length > 0 : ids.includes(session_id);
}

/** Refetches what hints outdate, one round at a time, so that a stream of hints cannot starve a slow query. */
export function createRefresher(queryClient: QueryClient): (hint: Hint) => void {
  let waiting: Hint[] = [];
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const hints = waiting;
      waiting = [];
      await readAgain(queryClient, ({ queryKey, state }) =>
        hints.some((hint) => isOutdatedBy(hint, queryKey, state.data)),
      );
    }
    running = false;
  }

  return (hint) => {
    waiting.push(hint);
    if (!running) void drain();
  };
}

/** For `structuralSharing`: an answer that says nothing new draws nothing again. */
export function keepIfIdentical(held: unknown, fresh: unknown): unknown {
  return jsonIdentical(held as Json | undefined, fresh as Json) ? held : fresh;
}

/** Refetches what a change outdates: one group of procedures, or else everything. */
export function useRefresh(group?: Group): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: group && [[group]] });
}
