import {
  ArrowUpFromLine,
  Eye,
  Hand,
  Lock,
  type LucideIcon,
  SlidersHorizontal,
  UserRound,
  UsersRound,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMay } from "@/components/api/me.ts";
import { DueBadge, PriorityBadge } from "@/components/reviews/team/badges.tsx";
import { ClaimedDialog } from "@/components/reviews/team/claim-notice.tsx";
import { CommentsButton } from "@/components/reviews/team/comments.tsx";
import { escalationWords, teamWords } from "@/components/reviews/team/routing.tsx";
import { TriageDialog } from "@/components/reviews/team/triage-dialog.tsx";
import { useClaim, useHolder } from "@/components/reviews/team/use-claim.ts";
import { useViewers } from "@/components/reviews/team/use-viewers.ts";
import { Button } from "@/components/ui/button.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

interface TeamBarProps {
  review: ReviewSummary;
  /** Asked before a shortcut or a click acts on the review. */
  mayAct: () => boolean;
}

/** Who has an open review, who else is looking at it, and how pressing it is. */
export function TeamBar({ review, mayAct }: TeamBarProps): ReactNode {
  const { review_id, claimed_until, assigned_to, priority, due_at, team, reserved, escalation, escalate_to } = review;
  const isAdmin = useMay("administer");
  const { holder, isMine } = useHolder(review);
  const { change, isChanging } = useClaim(review);
  const viewers = useViewers(review_id);
  const [dialog, setDialog] = useState<"take_over" | "triage" | null>(null);

  function toggleClaim(): void {
    if (!mayAct()) return;
    if (holder !== null && !isMine) setDialog("take_over");
    else change(isMine ? "release" : "claim");
  }
  return (
    <section
      aria-label="Teamwork"
      className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b py-1.5 pr-2 pl-4 text-muted text-xs md:pl-6"
    >
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-3 gap-y-1">
        <Fact icon={Hand}>
          {holder === null || claimed_until === null ? (
            "Unclaimed"
          ) : (
            <>
              <span className="font-medium text-ink">Claimed by {isMine ? "you" : holder}</span>, expires{" "}
              <RelativeTime time={claimed_until} />
            </>
          )}
        </Fact>
        {team !== null && (reserved || !escalation) && (
          <Fact icon={reserved ? Lock : UsersRound}>
            <span className="font-medium text-ink">{teamWords(review)}</span>
          </Fact>
        )}
        {escalation && (
          <Fact icon={ArrowUpFromLine}>
            {escalationWords(review)} <RelativeTime time={escalation.at} />
          </Fact>
        )}
        {assigned_to !== null && <Fact icon={UserRound}>Assigned to {assigned_to}</Fact>}
        <PriorityBadge priority={priority} />
        {due_at !== null && <DueBadge time={due_at} />}
        {escalate_to !== null && <Fact icon={ArrowUpFromLine}>Goes to {escalate_to} once overdue</Fact>}
        {viewers.length > 0 && (
          <Fact icon={Eye}>
            <span className="text-accent">
              {new Intl.ListFormat("en").format(viewers)} {viewers.length === 1 ? "has" : "have"} this open
            </span>
          </Fact>
        )}
      </div>
      <div className="-ml-2 flex gap-0.5">
        <Button
          needs="decide"
          variant="ghost"
          size="sm"
          icon={Hand}
          shortcut="c"
          busy={isChanging}
          onClick={toggleClaim}
        >
          {isMine ? "Release" : holder === null ? "Claim" : "Take over"}
        </Button>
        <Button
          needs={isAdmin ? "operate" : "decide"}
          variant="ghost"
          size="sm"
          icon={SlidersHorizontal}
          shortcut="t"
          title="Set the team, assignee, priority or due time"
          onClick={() => mayAct() && setDialog("triage")}
        >
          Triage
        </Button>
        <CommentsButton on={{ review_id }} />
      </div>
      {dialog === "triage" && <TriageDialog reviews={[review]} onClose={() => setDialog(null)} />}
      {dialog === "take_over" && (
        <ClaimedDialog
          review={review}
          title="Take over this review?"
          confirm="Take over"
          onClose={() => setDialog(null)}
          onConfirm={() => {
            setDialog(null);
            change("take_over");
          }}
        />
      )}
    </section>
  );
}

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <Icon aria-hidden className="size-3 shrink-0 text-faint" />
      <span className="wrap-anywhere line-clamp-2">{children}</span>
    </span>
  );
}
