import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, Undo2, Users, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useActor, useMe } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { isFirstApproval, messageOf, useTRPC } from "@/components/api/trpc.ts";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { FirstApprovalCard } from "@/components/reviews/evidence/first-approval-card.tsx";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { FirstApproval } from "@/core/protocol/admin/audit.ts";
import type { Page } from "@/core/protocol/common.ts";

type Subject = ({ session_id: string } | { review_id: string }) & { cursor?: string };

function useFirstApprovals(on: Subject) {
  const { ofReview, ofSession } = useTRPC().fourEyes;
  return useQuery("review_id" in on ? ofReview.queryOptions(on) : ofSession.queryOptions(on));
}

/** There is more than one page only where the changes are large. */
function LaterApprovals({ on }: { on: Subject }): ReactNode {
  const { data: page, error } = useFirstApprovals(on);
  if (error) return <li className="text-muted text-xs">More first approvals could not be loaded.</li>;
  return page && <PageOfApprovals on={on} page={page} />;
}

function PageOfApprovals({ on, page }: { on: Subject; page: Page<FirstApproval> }): ReactNode {
  return (
    <>
      {page.items.map((first) => (
        <AwaitingSecond key={first.approval_id} first={first} />
      ))}
      {page.next_cursor && <LaterApprovals on={{ ...on, cursor: page.next_cursor }} />}
    </>
  );
}

/** What one person has approved on a four-eyes pipeline, for a second to confirm. */
export function FirstApprovals({ on }: { on: Subject }): ReactNode {
  const { data: page, error } = useFirstApprovals(on);
  if (!page?.items.length) return error && <p className="text-muted text-xs">First approvals could not be loaded.</p>;
  return (
    <section
      aria-label="Waiting for a second person"
      className="max-w-4xl space-y-3 rounded-lg border border-info/25 bg-info-soft px-3 py-2.5"
    >
      <div className="flex gap-2.5">
        <Users aria-hidden className="mt-0.5 size-4 shrink-0 text-info" />
        <div>
          <p className="font-medium">Waiting for a second person</p>
          <p className="text-muted text-xs">Nothing has changed yet. An approval lapses when the session changes.</p>
        </div>
      </div>
      <ul className="space-y-2">
        <PageOfApprovals on={on} page={page} />
      </ul>
    </section>
  );
}

function AwaitingSecond({ first }: { first: FirstApproval }): ReactNode {
  const { session_id, approval_id, actor, yours, next, note, created_at } = first;
  const refresh = useRefresh();
  const toast = useToast();
  const { fourEyes } = useTRPC();
  const [ownNote, setOwnNote] = useState("");
  const ownName = useActor();
  const isOtherBrowser = useMe()?.local && actor !== ownName;
  const settling = {
    // A toast, since an approval that has lapsed leaves the page.
    onError: (error: unknown) => toast(messageOf(error), isFirstApproval(error) ? "info" : "bad"),
    onSettled: refresh,
  };
  const second = useMutation(
    fourEyes.second.mutationOptions({
      ...settling,
      onSuccess: () => toast(`Confirmed. The change that ${actor} approved is made.`),
    }),
  );
  const dismiss = useMutation(
    fourEyes.dismiss.mutationOptions({
      ...settling,
      onSuccess: ({ outcome }) => toast(`The approval is ${outcome}. Nothing has changed.`),
    }),
  );
  const request = { session_id, approval_id, note: ownNote.trim() || undefined };
  const heading = (did: string): ReactNode => (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <p className="wrap-anywhere min-w-0 flex-1 basis-48">
          <span className="font-medium">{yours && !isOtherBrowser ? "You" : actor}</span> {did}
          {next && `, and go on at ${next}`}{" "}
          <span className="ml-1 text-faint text-xs">
            <RelativeTime time={created_at} />
          </span>
        </p>
        {yours && (
          <p className="text-muted text-xs">
            {isOtherBrowser
              ? "Browsers without a name count as one person. Set your name to confirm."
              : "Someone else must confirm"}
          </p>
        )}
      </div>
      {note && (
        <div className="text-muted">
          <FoldedText text={`“${note}”`} limit={400} />
        </div>
      )}
    </>
  );
  return (
    <li className="space-y-2 rounded-lg bg-surface px-3 py-2.5">
      <FirstApprovalCard first={first} heading={heading} />
      <Allowed needs={yours ? "operate" : first.review_id === null ? "change" : "decide"}>
        <div className="flex flex-wrap items-center justify-end gap-2 pt-1">
          <div className="min-w-0 flex-1 basis-64">
            <TextInput
              label="Your note"
              hideLabel
              placeholder="Your note (optional)"
              maxLength={20_000}
              value={ownNote}
              onValue={setOwnNote}
            />
          </div>
          <Button
            icon={yours ? Undo2 : X}
            busy={dismiss.isPending}
            disabled={second.isPending}
            onClick={() => dismiss.mutate(request)}
          >
            {yours ? "Withdraw" : "Decline"}
          </Button>
          {!yours && (
            <Button
              variant="primary"
              icon={Check}
              busy={second.isPending}
              disabled={dismiss.isPending}
              onClick={() => second.mutate(request)}
            >
              Confirm
            </Button>
          )}
        </div>
      </Allowed>
    </li>
  );
}
