"use client";

import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { FlagTriangleRight, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { MARK_FILTERS } from "@/components/marks/filters.ts";
import { MarkLabel } from "@/components/marks/step-marks.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Link } from "@/components/ui/link.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { LiveList } from "@/components/ui/live-list.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState } from "@/components/ui/states.tsx";
import { exactTime, RelativeTime } from "@/components/ui/time.tsx";
import { capitalise } from "@/components/ui/words.ts";
import { shorten } from "@/core/json/describe.ts";
import type { Mark } from "@/core/protocol/mark.ts";

export function MarksPage(): ReactNode {
  const router = useRouter();
  const [filters, setFilters] = useQueryStates(MARK_FILTERS);
  const filter = useMemo(() => {
    const { agent, label, pipeline, since } = filters;
    return {
      agent: agent || undefined,
      label: label || undefined,
      pipeline: pipeline || undefined,
      since: since?.toISOString(),
    };
  }, [filters]);
  const list = useInfiniteQuery(
    useTRPC().marks.list.infiniteQueryOptions(
      { ...filter, limit: 100 },
      { ...PAGED, placeholderData: keepPreviousData },
    ),
  );
  const given = Object.entries(filter).flatMap(([name, value]) => (value ? { name, value } : []));
  return (
    <>
      <PageHeader title="Marks">
        {given.map(({ name, value }) => (
          <Button
            key={name}
            size="sm"
            icon={X}
            title="Take this filter off"
            onClick={() => setFilters({ [name]: null })}
          >
            <span className="max-w-64 truncate" suppressHydrationWarning>
              {capitalise(name)}: {name === "since" ? exactTime(value) : value}
            </span>
          </Button>
        ))}
      </PageHeader>
      <LiveList<Mark>
        label="Marks"
        noun="mark"
        list={list}
        filter={filter}
        header={null}
        empty={
          <EmptyState icon={FlagTriangleRight} title={given.length > 0 ? "No mark matches" : "No step is marked yet"}>
            <p>In a session or a review, choose a step and press W to say that the mistake is there.</p>
          </EmptyState>
        }
        idOf={(mark) => mark.mark_id}
        rowHeight={56}
        renderRow={(mark, isActive) => <MarkRow mark={mark} active={isActive} />}
        onOpen={({ session_id, seq }) => router.push(sessionHref(session_id, seq))}
      />
    </>
  );
}

function MarkRow({ mark, active }: { mark: Mark; active: boolean }): ReactNode {
  const { session_id, seq, agent, label, note, actor, created_at } = mark;
  return (
    <Link
      href={sessionHref(session_id, seq)}
      aria-current={active || undefined}
      className={clsx(
        "grid h-full grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-4 gap-y-0.5 border-b px-4",
        active ? "bg-accent-soft" : "hover:bg-hover",
      )}
    >
      <span className="flex items-center gap-2">
        <span className="max-w-1/2 shrink-0 truncate font-medium">{agent}</span> <MarkLabel>{label}</MarkLabel>
      </span>
      <span className="max-w-32 truncate text-right text-muted text-xs">{actor}</span>
      <span className="truncate text-muted text-xs">
        {note && `“${shorten(note, 200)}” · `}
        <span className="font-mono">
          #{seq} of {session_id}
        </span>
      </span>
      <span className="text-right text-faint text-xs">
        <RelativeTime time={created_at} />
      </span>
    </Link>
  );
}
