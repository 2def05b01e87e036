import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useNewMasking } from "@/components/api/me.ts";
import { keepIfIdentical, noteMasking } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { markAbandoned } from "./abandoned.ts";

interface Loaded {
  items: TimelineItem[];
  complete: boolean;
  masking: string | undefined;
}

export interface TimelineQuery {
  items: TimelineItem[] | undefined;
  complete: boolean;
  error: unknown;
  retry: () => void;
}

/** A session's whole history. The first page shows while the others load, and a refresh fetches only what is new. */
export function useTimeline(session_id: string): TimelineQuery {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const queryKey: readonly unknown[] = [...useTRPC().sessions.timeline.queryKey({ session_id }), useNewMasking()];

  async function read({ signal }: { signal: AbortSignal }): Promise<Loaded> {
    let { items = [], masking } = queryClient.getQueryData<Loaded>(queryKey) ?? {};
    // The last item is asked for again: if it differs, the id now names another session.
    for (let last = items.at(-1); ; last = undefined) {
      const page = await client.sessions.timeline.query({ session_id, from: last?.seq ?? items.length }, { signal });
      noteMasking(queryClient, session_id, page.masking);
      if (items.length === 0) masking = page.masking;
      if (last && (page.items[0]?.timestamp !== last.timestamp || page.masking !== masking)) {
        items = [];
        continue;
      }
      items = items.concat(page.items.slice(last ? 1 : 0));
      if (page.next_cursor === null) return { items: markAbandoned(items), complete: true, masking };
      queryClient.setQueryData<Loaded>(queryKey, { items, complete: false, masking }, { updatedAt: 0 });
    }
  }

  const { data, error, refetch } = useQuery({ queryKey, queryFn: read, structuralSharing: keepIfIdentical });
  return { items: data?.items, complete: data?.complete ?? false, error, retry: () => void refetch() };
}
