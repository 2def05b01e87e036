import {
  ArrowRightLeft,
  Ban,
  Check,
  CircleCheck,
  CircleDot,
  CirclePause,
  CircleSlash,
  CircleX,
  Flag,
  GitMerge,
  Hourglass,
  type LucideIcon,
  MessageCircleQuestionMark,
  RotateCw,
  SkipForward,
  Stamp,
  Unlink,
} from "lucide-react";
import type { ReactNode } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { Badge, type Tone } from "@/components/ui/badge.tsx";
import type { ReviewKind } from "@/core/protocol/reviews/review.ts";
import type { Action, Decision, SessionStatus } from "@/core/protocol/session.ts";

export interface StatusLook {
  label: string;
  icon: LucideIcon;
  tone: Tone;
}

export const SESSION_STATUS_LOOKS: Record<SessionStatus, StatusLook> = {
  running: { label: "Running", icon: CircleDot, tone: "info" },
  waiting: { label: "Waiting", icon: CirclePause, tone: "warn" },
  completed: { label: "Completed", icon: CircleCheck, tone: "good" },
  rejected: { label: "Rejected", icon: Ban, tone: "bad" },
  cancelled: { label: "Cancelled", icon: CircleSlash, tone: "neutral" },
};

export const REVIEW_KIND_LOOKS: Record<ReviewKind, StatusLook> = {
  failed_step: { label: "Failed step", icon: CircleX, tone: "bad" },
  broken_handoff: { label: "Broken handoff", icon: Unlink, tone: "warn" },
  approval: { label: "Approval", icon: Stamp, tone: "accent" },
  question: { label: "Question", icon: MessageCircleQuestionMark, tone: "info" },
  flagged: { label: "Flagged", icon: Flag, tone: "warn" },
  merge_conflict: { label: "Merge conflict", icon: GitMerge, tone: "warn" },
  stalled: { label: "Stalled", icon: Hourglass, tone: "warn" },
  migration: { label: "Migration", icon: ArrowRightLeft, tone: "info" },
};

/** An action once it has been taken. */
export const DECISION_LOOKS: Record<Action, StatusLook> = {
  approve: { label: "Approved", icon: Check, tone: "good" },
  retry: { label: "Retried", icon: RotateCw, tone: "info" },
  skip: { label: "Skipped", icon: SkipForward, tone: "neutral" },
  reject: { label: "Rejected", icon: Ban, tone: "bad" },
};

export const CLOSED_LOOK: StatusLook = { label: "Closed", icon: Check, tone: "neutral" };

/** A call that ran with other arguments than its title speaks of. */
export function isRewritten(decision: Decision | null): boolean {
  return decision?.verdict?.kind === "run" && decision.answer !== null;
}

/** A decision in the words of the card that it was made on. */
export function lookOfDecision({ kind, cause }: { kind: ReviewKind; cause: string }, decision: Decision): StatusLook {
  if (isTraced({ cause })) return CLOSED_LOOK;
  const { action, verdict, revert_to } = decision;
  const look = DECISION_LOOKS[action];
  if (verdict?.kind === "result") return { ...look, label: "Answered in the tool's place", tone: "info" };
  if (isRewritten(decision)) return { ...look, label: "Approved with an edit" };
  const isNo = verdict?.kind === "deny" || (kind === "approval" && action !== "approve" && revert_to === null);
  return isNo ? { ...DECISION_LOOKS.reject, label: "Denied" } : look;
}

export function LookBadge({ label, icon, tone }: StatusLook): ReactNode {
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

export function SessionStatusBadge({ status }: { status: SessionStatus }): ReactNode {
  return <LookBadge {...SESSION_STATUS_LOOKS[status]} />;
}

export function ReviewKindBadge({ kind }: { kind: ReviewKind }): ReactNode {
  return <LookBadge {...REVIEW_KIND_LOOKS[kind]} />;
}
