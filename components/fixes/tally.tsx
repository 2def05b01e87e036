import { clsx } from "clsx";
import type { ReactNode } from "react";
import { FIX_STATUS_LOOKS, RESULT_LOOKS } from "@/components/fixes/looks.ts";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { LookBadge } from "@/components/ui/status.tsx";
import type { Fix, FixCounts } from "@/core/protocol/reviews/fix.ts";

const PARTS = [
  "recovered",
  "waiting",
  "failed_again",
  "running",
  "ended",
  "first_approved",
  "refused",
  "queued",
] as const;
type Part = (typeof PARTS)[number];
const RARE_PARTS: Part[] = ["waiting", "ended", "first_approved"];

/** What waits for a person is counted within other outcomes on the wire, and is a part of its own here. */
function toParts({ first_approved = 0, waiting = 0, held = 0, ...counts }: FixCounts): Record<Part | "total", number> {
  return {
    ...counts,
    first_approved,
    waiting: waiting + held,
    refused: counts.refused - first_approved,
    recovered: counts.recovered - waiting,
    running: counts.running - held,
  };
}

export function FixStatusBadge({ fix: { status, counts } }: { fix: Pick<Fix, "status" | "counts"> }): ReactNode {
  const onlyApproved = status === "done" && counts.applied === 0 && counts.first_approved;
  return <LookBadge {...(onlyApproved ? RESULT_LOOKS.first_approved : FIX_STATUS_LOOKS[status])} />;
}

export function tallyWords(all: FixCounts): string {
  const counts = toParts(all);
  const parts = PARTS.filter((part) => counts[part] > 0);
  const words = parts.map((part) => `${counts[part].toLocaleString("en")} ${RESULT_LOOKS[part].label.toLowerCase()}`);
  return words.join(", ") || "No review so far";
}

export function TallyBar({ counts: all }: { counts: FixCounts }): ReactNode {
  const counts = toParts(all);
  return (
    <div
      role="progressbar"
      aria-label="Progress"
      aria-valuemax={counts.total}
      aria-valuenow={counts.total - counts.queued}
      aria-valuetext={tallyWords(all)}
      className="flex h-1.5 shrink-0 overflow-hidden rounded-full bg-line"
    >
      {PARTS.filter((part) => part !== "queued").map((part) => (
        <span
          key={part}
          className={clsx("bg-current motion-safe:transition-[width]", TONE_TEXT[RESULT_LOOKS[part].tone])}
          style={{ width: `${(100 * counts[part]) / Math.max(1, counts.total)}%` }}
        />
      ))}
    </div>
  );
}

export function Tally({ counts: all }: { counts: FixCounts }): ReactNode {
  const counts = toParts(all);
  return (
    <ul
      aria-label="Outcomes"
      className="grid grid-cols-3 gap-2 sm:auto-cols-[minmax(max-content,1fr)] sm:grid-flow-col sm:grid-cols-none"
    >
      {PARTS.filter((part) => counts[part] > 0 || !RARE_PARTS.includes(part)).map((part) => {
        const { label, icon: Icon, tone } = RESULT_LOOKS[part];
        const colour = counts[part] > 0 ? TONE_TEXT[tone] : "text-muted";
        return (
          <li key={part} className="rounded-lg border px-2.5 py-1.5">
            <span className={clsx("block font-semibold text-[20px] tabular-nums leading-7", colour)}>
              {counts[part].toLocaleString("en")}
            </span>{" "}
            <span className="flex items-center gap-1 text-muted sm:whitespace-nowrap text-xs">
              <Icon aria-hidden className={clsx("size-3 shrink-0", colour)} />
              {label}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
