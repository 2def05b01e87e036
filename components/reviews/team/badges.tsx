import { AlarmClock, ChevronDown, ChevronsUp, ChevronUp, Minus } from "lucide-react";
import type { ReactNode } from "react";
import { useHasPassed } from "@/components/reviews/team/use-has-passed.ts";
import { Badge } from "@/components/ui/badge.tsx";
import type { StatusLook } from "@/components/ui/status.tsx";
import { RelativeTime, timeStyle } from "@/components/ui/time.tsx";
import type { Priority } from "@/core/protocol/reviews/routing.ts";

export const PRIORITY_LOOKS: Record<Priority, StatusLook> = {
  urgent: { label: "Urgent", icon: ChevronsUp, tone: "bad" },
  high: { label: "High", icon: ChevronUp, tone: "warn" },
  normal: { label: "Normal", icon: Minus, tone: "neutral" },
  low: { label: "Low", icon: ChevronDown, tone: "neutral" },
};

export function PriorityBadge({ priority }: { priority: Priority }): ReactNode {
  if (priority === "normal") return null;
  const { label, icon, tone } = PRIORITY_LOOKS[priority];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
      <span className="sr-only"> priority</span>
    </Badge>
  );
}

export function DueBadge({ time }: { time: string }): ReactNode {
  const isExact = timeStyle.useValue() === "exact";
  return useHasPassed(time) ? (
    <span
      title={`Was due ${new Date(time).toLocaleString()}`}
      className="flex shrink-0 items-center gap-1 font-medium text-bad"
    >
      <AlarmClock aria-hidden className="size-3" />
      Overdue {isExact && <RelativeTime time={time} />}
    </span>
  ) : (
    <span className="whitespace-nowrap text-warn">
      due <RelativeTime time={time} />
    </span>
  );
}
