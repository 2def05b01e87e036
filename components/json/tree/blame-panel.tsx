import { useInfiniteQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Link } from "@/components/ui/link.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { Unloaded } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { BlameItem } from "@/core/protocol/blame.ts";
import type { Change } from "@/core/protocol/common.ts";
import { CHANGE_COLOURS } from "../changes/change-list.tsx";
import { ValueText } from "./value-text.tsx";

const PAGE_SIZE = 20;
const MOST_INNER = 3;

/** Who added, changed or removed a field, newest first. `path` is rooted at the payload. */
export function BlamePanel({ sessionId, path }: { sessionId: string; path: string }): ReactNode {
  const { data, error, refetch, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery(
    useTRPC().sessions.blame.infiniteQueryOptions(
      { session_id: sessionId, path: `/payload${path}`, limit: PAGE_SIZE },
      PAGED,
    ),
  );
  const items = itemsOf(data);
  const lastGood = data?.pages[0]?.last_good;
  const panel = useRef<HTMLElement>(null);
  const isLoaded = items !== undefined;
  useEffect(() => {
    if (isLoaded) panel.current?.scrollIntoView({ block: "nearest" });
  }, [isLoaded]);

  return (
    <section
      ref={panel}
      aria-label={`Blame for ${path}`}
      aria-live="polite"
      className="relative max-h-56 shrink-0 space-y-2 overflow-y-auto border-t bg-sunken px-3 py-2 text-xs"
    >
      {!items && <Unloaded error={error} refetch={refetch} />}
      {items?.length === 0 && (
        <p className="wrap-anywhere text-muted">
          Nothing has written <code>{path}</code> in this session.
        </p>
      )}
      {items && items.length > 0 && (
        <>
          <p className="flex items-baseline gap-2 border-b pb-2">
            <span className="shrink-0 font-medium">Last good value</span>{" "}
            <span className="flex min-w-0 flex-1 font-mono">
              {lastGood?.value !== undefined ? (
                <ValueText value={lastGood.value} />
              ) : (
                <span className="font-sans text-muted">{lastGood ? "Too large to show here" : "None fits"}</span>
              )}
            </span>{" "}
            {lastGood && <CheckpointLink sessionId={sessionId} seq={lastGood.seq} />}
          </p>
          <ol className="space-y-2">
            {items.map((item) => (
              <Item key={item.seq} sessionId={sessionId} item={item} />
            ))}
          </ol>
        </>
      )}
      {hasNextPage && (
        <Button size="sm" busy={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show older changes
        </Button>
      )}
    </section>
  );
}

function Item({ sessionId, item }: { sessionId: string; item: BlameItem }): ReactNode {
  const { actor, change, summary, changes, abandoned, step_index } = item;
  const when = item.kind === "start" ? "at the start" : step_index !== undefined ? `at step ${step_index}` : "";
  return (
    <li>
      <p className="flex items-baseline gap-2 text-faint">
        <span className="wrap-anywhere min-w-0 flex-1 text-muted">
          <span className={clsx("font-medium", abandoned ? "line-through" : "text-ink")}>{actor}</span>{" "}
          <span className={CHANGE_COLOURS[change]}>{summary ?? change}</span> {summary ? when : `it ${when}`}
          {abandoned && <span className="italic"> · abandoned</span>}
        </span>{" "}
        <RelativeTime time={item.timestamp} /> <CheckpointLink sessionId={sessionId} seq={item.seq} />
      </p>
      <p className="mt-0.5 flex items-center gap-1.5 font-mono">
        <Values {...item} />
      </p>
      {changes?.slice(0, MOST_INNER).map((inner) => (
        <p key={inner.path} className="mt-0.5 flex items-center gap-1.5 font-mono">
          <span className="max-w-1/2 shrink-0 truncate text-muted">{inner.path}</span> <Values {...inner} />
        </p>
      ))}
    </li>
  );
}

function Values({ change, before, after }: Omit<Change, "path">): ReactNode {
  return (
    <>
      {before !== undefined && (
        <del className="flex min-w-0">
          <ValueText value={before} />
        </del>
      )}
      {change === "changed" && (before !== undefined || after !== undefined) && (
        <ArrowRight aria-hidden className="size-3 shrink-0 text-faint" />
      )}
      {after !== undefined && <ValueText value={after} />}
    </>
  );
}

function CheckpointLink({ sessionId, seq }: { sessionId: string; seq: number }): ReactNode {
  return (
    <Link
      href={sessionHref(sessionId, seq)}
      title={`Open checkpoint ${seq}`}
      className="shrink-0 font-mono text-[11px] text-accent underline underline-offset-2"
    >
      #{seq}
    </Link>
  );
}
