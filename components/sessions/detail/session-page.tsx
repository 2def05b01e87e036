"use client";

import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { parseAsInteger, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Barred } from "@/components/api/me.ts";
import { problemOf, useTRPC } from "@/components/api/trpc.ts";
import { SessionDelegations } from "@/components/delegations/session-delegations.tsx";
import { Revealing } from "@/components/json/revealing.tsx";
import { FirstApprovals } from "@/components/reviews/evidence/first-approvals.tsx";
import { SessionComments } from "@/components/reviews/team/comments.tsx";
import { Drafts } from "@/components/timeline/drafts.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState, Unloaded } from "@/components/ui/states.tsx";
import { SessionActions } from "./session-actions.tsx";
import { SessionHeader } from "./session-header.tsx";
import { SessionHistory } from "./session-history.tsx";

export function SessionPage({ sessionId }: { sessionId: string }): ReactNode {
  const [at, setAt] = useQueryState("at", parseAsInteger);
  const [from] = useQueryState("from", parseAsInteger);
  const { data: session, error, refetch } = useQuery(useTRPC().sessions.head.queryOptions({ session_id: sessionId }));

  if (problemOf(error)?.status === 404) {
    return (
      <EmptyState icon={SearchX} title="No such session">
        <p>
          No session has the id <code className="text-ink text-xs">{sessionId}</code>. If it is about to start, it will
          show here.
        </p>
        <ButtonLink href="/sessions">All sessions</ButtonLink>
      </EmptyState>
    );
  }
  if (!session) return <Unloaded error={error} refetch={refetch} label="Loading the session" />;

  // Without a checkpoint in the URL, the page follows the head.
  const viewing = at !== null && at >= 0 && at < session.seq ? at : undefined;
  function showChange(): void {
    void setAt(null);
    void refetch();
  }
  return (
    <Revealing of={{ session_id: sessionId }}>
      <Barred value={session.barred}>
        <SessionHeader
          session={session}
          actions={<SessionActions session={session} viewing={viewing} onChanged={showChange} />}
        />
        <div className="max-h-[45vh] shrink-0 overflow-y-auto border-b px-4 py-3 empty:hidden">
          <FirstApprovals on={{ session_id: sessionId }} />
          <Drafts sessionId={sessionId} />
        </div>
        <SessionComments sessionId={sessionId} />
        <SessionDelegations sessionId={sessionId} />
        <SessionHistory
          session={session}
          at={viewing ?? session.seq}
          onSelect={(seq) => setAt(seq >= session.seq && from === null ? null : seq)}
        />
      </Barred>
    </Revealing>
  );
}
