import { ArrowLeft, ArrowUpRight, Scale, SearchX } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { useReview } from "@/components/api/evidence.ts";
import { Barred } from "@/components/api/me.ts";
import { problemOf } from "@/components/api/trpc.ts";
import { Revealing } from "@/components/json/revealing.tsx";
import { hasCard } from "@/components/reviews/card/choices.ts";
import { Evidence } from "@/components/reviews/evidence/evidence.tsx";
import { RuleFromReview } from "@/components/reviews/evidence/large-dialogs.ts";
import { ReviewActions } from "@/components/reviews/evidence/review-actions.tsx";
import { type Opened, ReviewDialogs } from "@/components/reviews/evidence/review-dialogs.tsx";
import { ReviewSteps } from "@/components/reviews/evidence/run-evidence.tsx";
import { useMayAct } from "@/components/reviews/evidence/use-may-act.ts";
import { goTo } from "@/components/reviews/location.ts";
import { ClaimedDialog } from "@/components/reviews/team/claim-notice.tsx";
import { TeamBar } from "@/components/reviews/team/team-bar.tsx";
import { useHolder } from "@/components/reviews/team/use-claim.ts";
import { ShortcutGroup } from "@/components/shortcuts/use-shortcut.tsx";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Button, ButtonLink, DialogButton } from "@/components/ui/button.tsx";
import { CopyId } from "@/components/ui/copy.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { EmptyState, Unloaded } from "@/components/ui/states.tsx";
import { ReviewKindBadge } from "@/components/ui/status.tsx";

interface EvidencePaneProps {
  reviewId: string;
  backUrl: string;
  onDecided: (reviewId: string) => void;
}

export const EvidencePane = memo(function EvidencePane({ reviewId, backUrl, onDecided }: EvidencePaneProps): ReactNode {
  const query = useReview(reviewId);
  const isMissing = problemOf(query.error)?.code === "not_found";
  const review = isMissing ? undefined : query.data;
  const [opened, setOpened] = useState<Opened | null>(null);
  const [awaitingConsent, setAwaitingConsent] = useState<Opened | null>(null);
  const mayAct = useMayAct(reviewId, review?.session?.seq);
  const { holder, isMine } = useHolder(review);
  function open(dialog: Opened): void {
    if (opened === null && !mayAct()) return;
    // The dialog of a plain decision names the claim itself.
    if (opened === null && holder !== null && !isMine && dialog.dialog !== "decide") setAwaitingConsent(dialog);
    else setOpened(dialog);
  }
  function finish(): void {
    setOpened(null);
    onDecided(reviewId);
  }
  return (
    <Barred value={review?.barred}>
      <div className="flex h-12 shrink-0 items-center gap-3 border-b pr-2 pl-2 md:pl-6">
        <div className="-mr-1 flex md:hidden">
          <Button variant="ghost" icon={ArrowLeft} aria-label="Back to the list" onClick={() => goTo(backUrl)} />
        </div>
        {review && <ReviewKindBadge kind={review.kind} />}
        <div className="flex min-w-0 flex-1">{review?.session_id && <CopyId id={review.session_id} />}</div>
        {review && (
          <DialogButton
            needs="administer"
            variant="ghost"
            size="sm"
            icon={Scale}
            aria-label="Make a rule from this"
            dialog={(close) => <RuleFromReview review={review} onClose={close} />}
          >
            <span className="@max-md:hidden">Make a rule</span>
          </DialogButton>
        )}
        {review?.session_id && (
          <ButtonLink
            variant="ghost"
            size="sm"
            icon={ArrowUpRight}
            aria-label="Open session"
            href={sessionHref(review.session_id)}
          >
            <span className="@max-md:hidden">Open session</span>
          </ButtonLink>
        )}
      </div>
      {review ? (
        // The actions, and so their shortcuts, exist only once the evidence is on screen.
        <ShortcutGroup name="A review">
          <Revealing of={{ review_id: reviewId }}>
            {review.status === "open" && <TeamBar review={review} mayAct={mayAct} />}
            <ReviewSteps review={review}>
              <Evidence review={review} mayAct={mayAct} onOpen={open} />
            </ReviewSteps>
            {review.status === "open" && !hasCard(review) && (
              <Allowed needs="decide">
                <ReviewActions review={review} onOpen={open} />
              </Allowed>
            )}
            {awaitingConsent && (
              <ClaimedDialog
                review={review}
                title="Work on a claimed review?"
                confirm="Go on"
                onClose={() => setAwaitingConsent(null)}
                onConfirm={() => {
                  setAwaitingConsent(null);
                  setOpened(awaitingConsent);
                }}
              />
            )}
            {opened && (
              <ReviewDialogs
                review={review}
                opened={opened}
                onOpen={open}
                onClose={() => setOpened(null)}
                onDone={finish}
              />
            )}
          </Revealing>
        </ShortcutGroup>
      ) : isMissing ? (
        <EmptyState icon={SearchX} title="There is no such review">
          <p>The address may be mistyped, or its session was removed.</p>
          <Button onClick={() => goTo(backUrl)}>Back to the queue</Button>
        </EmptyState>
      ) : (
        <Unloaded error={query.error} refetch={query.refetch} label="Loading the evidence" />
      )}
    </Barred>
  );
});
