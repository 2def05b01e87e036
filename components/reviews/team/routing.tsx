import { ArrowUpFromLine, Lock, Scale, UsersRound } from "lucide-react";
import { type ReactNode, use } from "react";
import { Barred, useMay } from "@/components/api/me.ts";
import { Notice } from "@/components/ui/notice.tsx";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

function deciders({ team, escalation }: ReviewSummary): string {
  return escalation?.from ? `${team} and ${escalation.from}` : `${team}`;
}

/** Whose review it is. */
export function teamWords(review: ReviewSummary): string {
  return review.reserved ? `Reserved for ${deciders(review)}` : `With ${review.team}`;
}

export function escalationWords({ escalation, team }: ReviewSummary): string | undefined {
  return escalation ? `Escalated ${escalation.from ? `from ${escalation.from} ` : ""}to ${team}` : undefined;
}

function rulingWords({ ruling }: ReviewSummary): string | undefined {
  if (!ruling) return undefined;
  const { rule, outcome, note, routed_by } = ruling;
  const because = note ? `, because ${note}` : "";
  const did = {
    pending: "is about to decide this",
    decided: "decided this",
    routed: "routed this",
    unjudged: `could not judge this${because}`,
    capped: `left this to a person${because}`,
    left: `left this to a person${because}`,
  }[outcome];
  const routing = routed_by && routed_by !== rule ? ` The rule “${routed_by}” routed it.` : "";
  return `The rule “${rule}” ${did}.${routing}`;
}

/** For a row of the queue, which has room only for icons and a name. */
export function RoutingMarks({ review }: { review: ReviewSummary }): ReactNode {
  const { team, reserved, escalation, ruling } = review;
  const Icon = reserved ? Lock : UsersRound;
  const words = [teamWords(review), escalationWords(review)].filter(Boolean).join(". ");
  return (
    <>
      {ruling?.note && (
        <span title={rulingWords(review)} className="shrink-0 text-muted">
          <Scale role="img" aria-label={rulingWords(review)} className="size-3" />
        </span>
      )}
      {team !== null && (
        <span title={words} className="flex min-w-0 max-w-28 shrink-0 items-center gap-1 text-muted text-xs">
          {escalation && <ArrowUpFromLine aria-hidden className="size-3 shrink-0 text-warn" />}
          <Icon aria-hidden className="size-3 shrink-0" />
          <span aria-hidden className="truncate">
            {team}
          </span>
          <span className="sr-only">{words}</span>
        </span>
      )}
    </>
  );
}

export function RulingNote({ review }: { review: ReviewSummary }): ReactNode {
  const words = rulingWords(review);
  if (!words) return null;
  return (
    <p className="flex max-w-4xl gap-1.5 text-muted text-xs">
      <Scale aria-hidden className="mt-0.5 size-3 shrink-0 text-faint" />
      <span className="wrap-anywhere min-w-0">{words}</span>
    </p>
  );
}

/** Says why buttons are missing. */
export function BarredNotice({ review }: { review: ReviewSummary }): ReactNode {
  const barred = use(Barred);
  const [mayOperate, isAdmin] = [useMay("operate"), useMay("administer")];
  if (!barred || !mayOperate) return null;
  const wayOut = isAdmin ? "or send it elsewhere with Triage" : "and an admin can send it elsewhere";
  return (
    <div className="max-w-4xl">
      <Notice tone="neutral" icon={Lock}>
        <p>
          {barred === "review"
            ? `This is reserved for ${deciders(review)}, and you are not a member. You can comment on it, ${wayOut}.`
            : "Another review of this run is reserved for a team that you are not in, so you cannot edit, revert or end the run."}
        </p>
      </Notice>
    </div>
  );
}
