import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { Badge, type Tone } from "@/components/ui/badge.tsx";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { reviewHref } from "@/components/ui/links.ts";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { DelegationStatus } from "@/core/protocol/delegation.ts";
import { DelegationDetail } from "./delegation-evidence.tsx";
import { describeSaving } from "./saving.ts";

const LOOKS: Record<DelegationStatus, { tone: Tone; label: string }> = {
  open: { tone: "info", label: "Open" },
  in_review: { tone: "warn", label: "In review" },
  merged: { tone: "good", label: "Merged" },
  stale: { tone: "neutral", label: "Stale" },
  closed: { tone: "neutral", label: "Closed" },
};

export function SessionDelegations({ sessionId }: { sessionId: string }): ReactNode {
  const [shownId, setShownId] = useState<string | null>(null);
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery(
    useTRPC().delegations.list.infiniteQueryOptions({ session_id: sessionId }, PAGED),
  );
  if (!data) return <ProblemNotice error={error} />;
  const items = data.pages.flatMap((page) => page.items);
  if (items.length === 0) return null;
  const shown = items.find(({ delegation_id }) => delegation_id === shownId);

  return (
    <section aria-label="Delegations" className="flex shrink-0 items-start gap-3 border-b px-4 py-1.5">
      <h2 className="font-semibold leading-7 max-sm:sr-only">Delegations</h2>
      <div className="max-h-24 min-w-0 flex-1 overflow-y-auto">
        <ul>
          {items.map(({ delegation_id, status, agent, title, tokens }) => (
            <li key={delegation_id}>
              <button
                type="button"
                className="flex min-h-7 w-full flex-wrap items-center gap-x-2 rounded-md px-1.5 text-left hover:bg-hover"
                onClick={() => setShownId(delegation_id)}
              >
                <Badge tone={LOOKS[status].tone}>{LOOKS[status].label}</Badge>
                <span className="max-w-48 truncate font-medium">{agent}</span>
                <span className="min-w-24 flex-1 basis-0 truncate text-muted">{title}</span>
                <span className="text-muted text-xs tabular-nums">{describeSaving(tokens)}</span>
              </button>
            </li>
          ))}
        </ul>
        {hasNextPage && (
          <Button variant="ghost" size="sm" onClick={() => fetchNextPage()}>
            Show more
          </Button>
        )}
      </div>
      {shown && (
        <Dialog
          size="lg"
          title={`Delegation to ${shown.agent}, from checkpoint ${shown.at}`}
          description={shown.title}
          onClose={() => setShownId(null)}
          footer={shown.review_id && <ButtonLink href={reviewHref(shown.review_id)}>Open its review</ButtonLink>}
        >
          <DelegationDetail id={shown.delegation_id} />
        </Dialog>
      )}
    </section>
  );
}
