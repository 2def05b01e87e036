import { useQuery } from "@tanstack/react-query";
import { everyPage } from "@/components/api/pages.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import type { Mark } from "@/core/protocol/mark.ts";

export interface StepRef {
  sessionId: string;
  seq: number;
}

/** The marks on one step, oldest first. All of a session's steps share one read. */
export function useMarks({ sessionId: session_id, seq }: StepRef): Mark[] {
  const client = useTRPCClient();
  const { data = [] } = useQuery({
    queryKey: [["marks", "ofSession"], { input: { session_id } }],
    queryFn: () => everyPage((page) => client.marks.list.query({ session_id, ...page })),
    select: (marks) => marks.filter((mark) => mark.seq === seq).reverse(),
  });
  return data;
}
