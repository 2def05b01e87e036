import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export const TONE_TEXT = {
  neutral: "text-muted",
  accent: "text-accent",
  good: "text-good",
  bad: "text-bad",
  warn: "text-warn",
  info: "text-info",
};
export type Tone = keyof typeof TONE_TEXT;

export const TONE_BACKGROUND: Record<Tone, string> = {
  neutral: "bg-hover",
  accent: "bg-accent-soft",
  good: "bg-good-soft",
  bad: "bg-bad-soft",
  warn: "bg-warn-soft",
  info: "bg-info-soft",
};

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = "neutral", icon: Icon, children }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium text-xs",
        TONE_TEXT[tone],
        TONE_BACKGROUND[tone],
      )}
    >
      {Icon && <Icon aria-hidden className="size-3" />}
      {children}
    </span>
  );
}
