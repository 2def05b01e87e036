import { clsx } from "clsx";
import type { ReactNode } from "react";
import { taskLine } from "@/components/timeline/task-line.ts";
import { Link } from "@/components/ui/link.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { SessionStatusBadge } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { UNVERSIONED } from "@/core/protocol/constants.ts";
import type { SessionSummary } from "@/core/protocol/session.ts";

export const SESSION_ROW_HEIGHT = 52;

const COLUMNS =
  "grid items-center gap-x-4 px-4 grid-cols-[minmax(0,1fr)_auto] md:grid-cols-[minmax(0,3fr)_6.5rem_minmax(0,1.5fr)_minmax(0,1fr)_3rem_6rem]";

export function SessionColumns(): ReactNode {
  return (
    <div aria-hidden className={clsx(COLUMNS, "h-8 shrink-0 border-b bg-canvas text-faint text-xs max-md:hidden")}>
      <span>Session</span>
      <span>Status</span>
      <span>Pipeline</span>
      <span>User</span>
      <span className="text-right">Steps</span>
      <span className="text-right">Started</span>
    </div>
  );
}

export function SessionRow({ session, active }: { session: SessionSummary; active: boolean }): ReactNode {
  const { session_id, user_context, pipeline, pipeline_version, status, next, step_count } = session;
  return (
    <Link
      href={sessionHref(session_id)}
      aria-current={active || undefined}
      className={clsx(COLUMNS, "h-full content-center border-b", active ? "bg-accent-soft" : "hover:bg-hover")}
    >
      <span className="min-w-0 max-md:row-span-2">
        <span className="block truncate font-medium font-mono text-xs leading-5">{session_id}</span>{" "}
        <span className="block truncate text-muted text-xs">{taskLine(session)}</span>
      </span>
      <span className="flex max-md:justify-end">
        <SessionStatusBadge status={status} />
      </span>
      <span className="min-w-0 max-md:hidden">
        <span className="block truncate">
          {pipeline}{" "}
          {pipeline_version !== UNVERSIONED && <span className="font-mono text-faint text-xs">{pipeline_version}</span>}
        </span>
        {next.length > 0 && <span className="block truncate text-muted text-xs">at {next.join(", ")}</span>}
      </span>
      <span className="truncate text-muted max-md:hidden">{user_context.user_id}</span>
      <span className="text-right text-muted tabular-nums max-md:hidden">
        {step_count.toLocaleString("en-US")}
        <span className="sr-only"> steps</span>
      </span>
      <span className="text-right text-faint text-xs">
        <RelativeTime time={session.created_at} />
      </span>
    </Link>
  );
}
