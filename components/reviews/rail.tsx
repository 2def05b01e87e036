"use client";

import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { CheckCheck, Inbox, Layers, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { type Filters, queueUrl } from "@/components/reviews/location.ts";
import { QueueLink } from "@/components/reviews/queue-link.tsx";
import { REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { REVIEW_KINDS } from "@/core/protocol/review.ts";

export function Rail({ filters }: { filters: Filters }): ReactNode {
  const { data: counts } = useQuery(useTRPC().reviews.counts.queryOptions());
  const { status, kind } = filters;
  const url = (change: Partial<Filters>): string => queueUrl({ ...filters, ...change });
  return (
    <nav
      aria-label="Review filters"
      className="hidden w-48 shrink-0 space-y-px overflow-y-auto border-r bg-canvas p-2 xl:block 2xl:w-56"
    >
      <RailLink
        href={url({ status: "open" })}
        icon={Inbox}
        label="Open"
        current={status === "open"}
        count={counts?.open}
      />
      <RailLink href={url({ status: "decided" })} icon={CheckCheck} label="Decided" current={status === "decided"} />
      <p className="px-2 pt-5 pb-1 font-medium text-faint text-xs">Kind</p>
      <RailLink href={url({ kind: null })} icon={Layers} label="All kinds" current={kind === null} />
      {REVIEW_KINDS.map((each) => {
        const { icon, label } = REVIEW_KIND_LOOKS[each];
        return <RailLink key={each} href={url({ kind: each })} icon={icon} label={label} current={kind === each} />;
      })}
    </nav>
  );
}

interface RailLinkProps {
  href: string;
  icon: LucideIcon;
  label: string;
  current: boolean;
  count?: number;
}

function RailLink({ href, icon: Icon, label, current, count }: RailLinkProps): ReactNode {
  return (
    <QueueLink
      href={href}
      aria-current={current || undefined}
      className={clsx(
        "flex h-7.5 items-center gap-2 rounded-md px-2 hover:bg-hover",
        current ? "bg-hover font-medium text-ink" : "text-muted",
      )}
    >
      <Icon aria-hidden className={clsx("size-3.5 shrink-0", !current && "text-faint")} />
      <span className="flex-1 truncate">{label}</span>
      {count ? <span className="text-faint text-xs tabular-nums">{count.toLocaleString("en")}</span> : null}
    </QueueLink>
  );
}
