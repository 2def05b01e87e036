"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { QueueLink } from "@/components/reviews/queue-link.tsx";
import type { Row } from "@/components/reviews/rows.ts";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { DECISION_LOOKS, REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";

export const ROW_HEIGHT = 60;

export function ReviewRow({ row, href, selected }: { row: Row; href: string; selected: boolean }): ReactNode {
  const { title, kind, status, decision, session_id, created_at, due_at } = row.review;
  const { icon: Icon, tone, label } = decision ? DECISION_LOOKS[decision.action] : REVIEW_KIND_LOOKS[kind];
  const closed = row.gone && status === "open";
  return (
    <QueueLink
      href={href}
      aria-current={selected || undefined}
      className={clsx(
        "grid h-full grid-cols-[auto_minmax(0,1fr)] content-center items-center gap-x-2.5 gap-y-0.5 border-b px-3 focus-visible:-outline-offset-2",
        selected ? "bg-accent-soft shadow-[inset_2px_0_var(--color-accent)]" : "hover:bg-sunken",
      )}
    >
      <Icon aria-hidden className={clsx("size-4", closed ? "text-faint" : TONE_TEXT[tone])} />
      <span title={title} className={clsx("truncate font-medium", closed && "text-faint line-through")}>
        <Sentence text={title} />
      </span>
      <span className="col-start-2 flex items-baseline gap-2 text-faint text-xs">
        <span className="max-w-[55%] shrink-0 truncate text-muted">
          {closed ? "No longer open" : label}
          {decision && ` by ${decision.actor}`}
        </span>
        <span className="min-w-0 flex-1 truncate font-mono text-[11px]">{session_id ?? "No session"}</span>
        {due_at !== null && status === "open" && !closed ? (
          <span className="whitespace-nowrap text-warn">
            due <RelativeTime time={due_at} />
          </span>
        ) : (
          <RelativeTime time={decision?.timestamp ?? created_at} />
        )}
      </span>
    </QueueLink>
  );
}
