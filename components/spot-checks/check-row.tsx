import { clsx } from "clsx";
import { CircleCheck, FlagTriangleRight, ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import type { StatusLook } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { SpotCheck } from "@/core/protocol/spot-check.ts";

export const CHECK_LOOKS: Record<SpotCheck["status"], StatusLook> = {
  open: { label: "To check", icon: ScanSearch, tone: "accent" },
  right: { label: "Right", icon: CircleCheck, tone: "good" },
  wrong: { label: "Wrong", icon: FlagTriangleRight, tone: "warn" },
};

interface CheckRowProps {
  check: SpotCheck;
  selected: boolean;
  onSelect: () => void;
}

export function CheckRow({ check, selected, onSelect }: CheckRowProps): ReactNode {
  const { status, title, preview, rule, session_id, pipeline, mark, created_at } = check;
  const { icon: Icon, tone } = CHECK_LOOKS[status];
  const detail = status === "wrong" ? mark?.label : title === null ? session_id : preview;
  return (
    <button
      type="button"
      aria-current={selected || undefined}
      onClick={onSelect}
      className={clsx(
        "grid size-full grid-cols-[auto_minmax(0,1fr)_auto] content-center items-center gap-x-2.5 gap-y-0.5 border-b px-3 text-left focus-visible:-outline-offset-2",
        selected ? "bg-accent-soft shadow-[inset_2px_0_var(--color-accent)]" : "hover:bg-sunken",
      )}
    >
      <Icon aria-hidden className={clsx("size-4", TONE_TEXT[tone])} />
      <span className="truncate font-medium">
        {title === null ? (preview ?? `A result of ${pipeline ?? "a session"}`) : <Sentence text={title} />}
      </span>
      <span className="text-right text-faint text-xs">
        <RelativeTime time={created_at} />
      </span>
      <span className="col-start-2 truncate text-muted text-xs">{detail}</span>
      <span className="max-w-28 truncate text-right text-faint text-xs">{rule}</span>
    </button>
  );
}
