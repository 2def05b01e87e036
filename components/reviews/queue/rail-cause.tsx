import { clsx } from "clsx";
import { Bookmark } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { causeName } from "@/components/reviews/queue/rail-causes.ts";
import { QueueLink } from "@/components/reviews/queue-link.tsx";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Cause } from "@/core/protocol/reviews/fix.ts";

export function CauseLink({ cause, href, current }: { cause: Cause; href: string; current: boolean }): ReactNode {
  const { icon: Icon, tone, label } = REVIEW_KIND_LOOKS[cause.kind];
  const name = causeName(cause);
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (current) link.current?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <QueueLink
      ref={link}
      href={href}
      aria-current={current || undefined}
      title={[name, cause.pipeline].filter(Boolean).join("\n")}
      className={clsx("flex gap-2 rounded-md px-2 py-1.5 hover:bg-hover", current && "bg-hover")}
    >
      <Icon role="img" aria-label={label} className={clsx("mt-0.5 size-3.5 shrink-0", TONE_TEXT[tone])} />
      <span className="min-w-0 flex-1">
        <span className="flex items-start gap-2">
          <span className={clsx("wrap-anywhere line-clamp-2 flex-1 leading-[18px]", cause.count === 0 && "text-muted")}>
            <Sentence text={name} />
          </span>
          <span className="font-semibold text-xs tabular-nums leading-[18px]">
            {cause.count.toLocaleString("en")}
            <span className="sr-only"> open</span>
          </span>
        </span>
        <span className="mt-0.5 flex items-center gap-1.5 text-muted text-xs">
          <span className="sr-only">The oldest was opened</span>
          <RelativeTime time={cause.oldest_at} />
          <span className="min-w-0 flex-1 truncate">{cause.pipeline && `· ${cause.pipeline}`}</span>
          {cause.saved_fixes > 0 && (
            <Bookmark role="img" aria-label="Has a saved fix" className="size-3 shrink-0 text-accent" />
          )}
          <Trend hours={cause.trend} />
        </span>
      </span>
    </QueueLink>
  );
}

const BAR_WIDTH = 2;
const HEIGHT = 12;

function Trend({ hours }: { hours: number[] }): ReactNode {
  const most = Math.max(1, ...hours);
  const total = hours.reduce((sum, count) => sum + count, 0);
  const bars = hours.map((count, hour) =>
    count === 0 ? "" : `M${(hour + 0.5) * BAR_WIDTH} ${HEIGHT}v-${Math.max(2, (count / most) * HEIGHT)}`,
  );
  const width = hours.length * BAR_WIDTH;
  return (
    <svg role="img" width={width} height={HEIGHT} className="shrink-0">
      <title>{`${total} opened in ${hours.length} hours, ${hours.at(-1)} in the last hour`}</title>
      <path d={`M0 ${HEIGHT - 0.5}h${width}`} className="stroke-line-strong" />
      <path d={bars.join("")} strokeWidth={BAR_WIDTH} className="stroke-accent" />
    </svg>
  );
}
