import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { RelativeTime } from "@/components/ui/time.tsx";
import { shorten } from "@/core/json/describe.ts";
import type { AuditEvent } from "@/core/protocol/admin/audit.ts";
import { ACTOR_KINDS, actionWords } from "./filters.ts";

export const EVENT_ROW_HEIGHT = 64;
const COLUMNS =
  "grid items-center gap-x-4 px-4 grid-cols-[minmax(0,1fr)_6rem] md:grid-cols-[5rem_minmax(0,1fr)_minmax(0,4fr)_minmax(0,1.5fr)]";

export function EventColumns(): ReactNode {
  return (
    <div aria-hidden className={clsx(COLUMNS, "h-8 shrink-0 border-b bg-canvas text-faint text-xs max-md:hidden")}>
      <span>When</span>
      <span>Who</span>
      <span>What and why</span>
      <span>Session</span>
    </div>
  );
}

export function EventRow({
  event,
  active,
  onOpen,
}: {
  event: AuditEvent;
  active: boolean;
  onOpen: () => void;
}): ReactNode {
  const { at, actor_name, actor_kind, action, what, why, session_id, review_id, pipeline } = event;
  return (
    <div
      aria-current={active || undefined}
      className={clsx(COLUMNS, "h-full content-center border-b", active ? "bg-accent-soft" : "hover:bg-hover")}
    >
      <span className="text-faint text-xs max-md:col-start-2 max-md:row-start-2 max-md:text-right">
        <RelativeTime time={at} />
      </span>
      <span className="min-w-0 max-md:col-start-2 max-md:row-start-1 max-md:text-right" title={actor_name}>
        <span className="block truncate font-medium">{actor_name}</span>{" "}
        <span className="block truncate text-muted text-xs">{ACTOR_KINDS[actor_kind].one}</span>
      </span>
      <button
        type="button"
        title="Show the whole record"
        onClick={onOpen}
        className="min-w-0 cursor-pointer text-left max-md:col-start-1 max-md:row-span-2 max-md:row-start-1"
      >
        <span className="block truncate leading-6">
          <span className="mr-1 font-medium">{actionWords(action)}</span>{" "}
          <span className="text-muted">{shorten(what, 300)}</span>
        </span>{" "}
        {why && <span className="block truncate text-muted text-xs">“{shorten(why, 300)}”</span>}
      </button>
      <span className="min-w-0 text-xs leading-6 max-md:hidden">
        {session_id && (
          <Link href={sessionHref(session_id)} className="block truncate font-mono hover:underline">
            {session_id}
          </Link>
        )}
        <span className="flex gap-2 text-muted">
          {pipeline && <span className="truncate">{pipeline}</span>}
          {review_id && (
            <Link href={reviewHref(review_id)} className="text-accent hover:underline">
              Review
            </Link>
          )}
        </span>
      </span>
    </div>
  );
}
