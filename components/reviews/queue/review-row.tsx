import { clsx } from "clsx";
import { Hand, UserRound } from "lucide-react";
import { type MouseEvent, memo, type ReactNode } from "react";
import { useMay } from "@/components/api/me.ts";
import type { Row } from "@/components/reviews/queue/rows.ts";
import type { Selection } from "@/components/reviews/queue/use-selection.ts";
import { QueueLink } from "@/components/reviews/queue-link.tsx";
import { DueBadge, PriorityBadge } from "@/components/reviews/team/badges.tsx";
import { RoutingMarks } from "@/components/reviews/team/routing.tsx";
import { useHolder } from "@/components/reviews/team/use-claim.ts";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { isRewritten, lookOfDecision, REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

export const ROW_HEIGHT = 60;

interface ReviewRowProps {
  row: Row;
  href: string;
  /** Its evidence is on screen. */
  selected: boolean;
  selection: Selection;
  goneLabel: string;
}

export function ReviewRow({ row, href, selected, selection, goneLabel }: ReviewRowProps): ReactNode {
  const { review_id, session_id, status } = row.review;
  const isOpen = status === "open" && !row.gone;
  const maySelect = useMay("operate");
  const isTicked = selection.has(review_id);
  function extendOnShift(event: MouseEvent): void {
    if (!event.shiftKey || !isOpen) return;
    event.preventDefault();
    selection.extend(review_id);
  }
  return (
    <div
      className={clsx(
        "relative h-full select-none",
        selected ? "bg-accent-soft" : isTicked ? "bg-hover" : "hover:bg-sunken",
      )}
    >
      <QueueLink
        href={href}
        aria-current={selected || undefined}
        onClickCapture={extendOnShift}
        className={clsx(
          "grid h-full grid-cols-[auto_minmax(0,1fr)] content-center items-center gap-x-2.5 gap-y-0.5 border-b px-3 focus-visible:-outline-offset-2",
          selected && "shadow-[inset_2px_0_var(--color-accent)]",
        )}
      >
        <RowText review={row.review} closed={row.gone && status === "open"} goneLabel={goneLabel} />
      </QueueLink>
      {maySelect && (isOpen || isTicked) && (
        <label className="absolute bottom-1 left-1 grid h-7 w-8 cursor-pointer place-items-center">
          <input
            type="checkbox"
            aria-label={`Select ${session_id ?? review_id}`}
            checked={isTicked}
            readOnly
            onClick={({ shiftKey }) => (shiftKey ? selection.extend(review_id) : selection.toggle(review_id))}
            className="size-3.5 accent-accent not-checked:not-hover:not-focus-visible:opacity-50"
          />
        </label>
      )}
    </div>
  );
}

interface RowTextProps {
  review: ReviewSummary;
  /** It left the list while it was open. */
  closed: boolean;
  goneLabel: string;
}

const RowText = memo(function RowText({ review, closed, goneLabel }: RowTextProps): ReactNode {
  const { title, preview, about, kind, status, decision, session_id, created_at, due_at, priority } = review;
  const { icon: Icon, tone, label } = decision ? lookOfDecision(review, decision) : REVIEW_KIND_LOOKS[kind];
  const isOpen = status === "open" && !closed;
  return (
    <>
      <Icon aria-hidden className={clsx("size-4", closed ? "text-faint" : TONE_TEXT[tone])} />
      <span className="flex items-center gap-2">
        <span title={title} className={clsx("flex-1 truncate font-medium", closed && "text-faint line-through")}>
          {isRewritten(decision) ? preview : <Sentence text={title} />}
          {decision && !isRewritten(decision) && <span className="ml-2 font-normal text-muted text-xs">{preview}</span>}
        </span>
        {!closed && <RoutingMarks review={review} />}
        {isOpen && <PriorityBadge priority={priority} />}
      </span>
      <span className="col-start-2 flex items-center gap-2 text-faint text-xs">
        {preview && isOpen ? (
          <span title={preview} className="min-w-0 flex-1 truncate text-muted">
            {preview}
            <span className="sr-only">
              , {label}, {session_id}
            </span>
          </span>
        ) : (
          <>
            <span className={about && isOpen ? "sr-only" : "max-w-[55%] shrink-0 truncate text-muted"}>
              {closed ? goneLabel : label}
              {decision && ` by ${decision.actor}`}
            </span>
            {about ? (
              <span title={about} className="min-w-0 flex-1 truncate text-muted">
                {about}
                <span className="sr-only">, {session_id}</span>
              </span>
            ) : (
              <span className="min-w-0 flex-1 truncate font-mono text-[11px]">{session_id ?? "No session"}</span>
            )}
          </>
        )}
        {isOpen && <Owner review={review} />}
        {isOpen && due_at !== null ? (
          <DueBadge time={due_at} />
        ) : (
          <RelativeTime time={decision?.timestamp ?? created_at} />
        )}
      </span>
    </>
  );
});

function Owner({ review }: { review: ReviewSummary }): ReactNode {
  const { holder, isMine } = useHolder(review);
  const name = isMine ? "you" : (holder ?? review.assigned_to);
  if (name === null) return null;
  const [Icon, relation] = holder === null ? [UserRound, "Assigned to"] : [Hand, "Claimed by"];
  return (
    <span
      title={`${relation} ${name}`}
      className={clsx(
        "flex min-w-0 max-w-24 items-center gap-1",
        holder === null ? "text-muted" : "font-medium text-accent",
      )}
    >
      <Icon aria-hidden className="size-3 shrink-0" />
      <span className="sr-only">{relation} </span>
      <span className="truncate">{name}</span>
    </span>
  );
}
