import { skipToken, useQuery } from "@tanstack/react-query";
import { ArrowUpRight, Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { useReview } from "@/components/api/evidence.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { FixReport } from "@/components/fixes/fix-report.tsx";
import { ApproveManyDialog } from "@/components/reviews/bulk/approve-many-dialog.tsx";
import { asksForYesOrNo, type FixTarget } from "@/components/reviews/bulk/fix-context.ts";
import { FixForm } from "@/components/reviews/bulk/fix-form.tsx";
import { useOffers } from "@/components/reviews/bulk/offers.ts";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { fixHref } from "@/components/ui/links.ts";
import { EmptyState, firstFailed, Loading, Unloaded } from "@/components/ui/states.tsx";

interface FixDialogProps extends FixTarget {
  /** In a team's view, "all" means all of that team's. */
  team?: string;
  onClose: (hasDecided: boolean) => void;
}

/** Composes a fix, previews it, and then shows its report. Approvals and questions get their own dialog. */
export function FixDialog({ cause, team, initial, onClose, ...given }: FixDialogProps): ReactNode {
  const trpc = useTRPC();
  const [reviews] = useState(given.reviews);
  const reviewIds = reviews?.map(({ review_id }) => review_id);
  const [sample, setSample] = useState(given.sample);
  const [fixId, setFixId] = useState<string>();
  const close = (): void => onClose(false);
  const first = useQuery(
    trpc.reviews.list.queryOptions(sample || reviewIds ? skipToken : { cause, team, status: "open", limit: 1 }, {
      gcTime: 0,
    }),
  );
  const review_id = reviewIds?.[0] ?? first.data?.items[0]?.review_id;
  const review = useReview(sample ? null : review_id);
  if (!sample && review.data) setSample(review.data);

  if (fixId) {
    return (
      <FormDialog
        title={isTraced({ cause }) ? "What was closed" : "What the fix did"}
        size="lg"
        onClose={() => onClose(true)}
        cancel={null}
        submit="Back to the queue"
        onSubmit={() => onClose(true)}
        actions={
          <>
            <p className="mr-auto text-muted text-xs max-sm:w-full">It goes on if you close this.</p>
            <ButtonLink variant="ghost" icon={ArrowUpRight} href={fixHref(fixId)}>
              Open as a page
            </ButtonLink>
          </>
        }
      >
        <div className="flex h-[60vh] min-h-[28rem] flex-col">
          <FixReport fixId={fixId} />
        </div>
      </FormDialog>
    );
  }
  if (sample && asksForYesOrNo(sample)) {
    const isAlike = reviews?.every((one) => one.cause === cause) ?? true;
    return (
      <ApproveManyDialog
        wanted={reviews ? { reviews } : { cause, team }}
        sample={isAlike ? sample : undefined}
        onClose={onClose}
      />
    );
  }
  if (sample)
    return (
      <Offered
        sample={sample}
        team={team}
        reviewIds={reviewIds}
        initial={initial}
        onStarted={setFixId}
        onClose={close}
      />
    );
  const failed = firstFailed(first, review);
  const isEmpty = !failed.error && first.data && !review_id;
  return (
    <Waiting onClose={close}>
      {isEmpty ? <EmptyState icon={Inbox} title="No review of this cause is open" /> : <Unloaded {...failed} />}
    </Waiting>
  );
}

function Offered(props: Omit<Parameters<typeof FixForm>[0], "offers">): ReactNode {
  const { offers, isPending } = useOffers(props.sample);
  if (!isPending) return <FixForm {...props} offers={offers} />;
  return (
    <Waiting onClose={props.onClose}>
      <Loading />
    </Waiting>
  );
}

function Waiting({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactNode {
  return (
    <Dialog title="Reading the reviews" size="xl" onClose={onClose}>
      {children}
    </Dialog>
  );
}
