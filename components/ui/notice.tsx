import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_BACKGROUND, TONE_TEXT, type Tone } from "@/components/ui/badge.tsx";

interface NoticeProps {
  tone: Tone;
  icon: LucideIcon;
  role?: "alert" | "status";
  children: ReactNode;
}

export function Notice({ tone, icon: Icon, role, children }: NoticeProps): ReactNode {
  return (
    <div role={role} className={clsx("flex gap-2.5 rounded-lg px-3 py-2.5 text-ink", TONE_BACKGROUND[tone])}>
      <Icon aria-hidden className={clsx("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="wrap-anywhere min-w-0 flex-1 space-y-1.5">{children}</div>
    </div>
  );
}
