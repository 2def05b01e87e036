import { useQuery } from "@tanstack/react-query";
import { ArrowRight, Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMay } from "@/components/api/me.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { TEXT_BUTTON } from "@/components/json/folded-text.tsx";
import { previewOf } from "@/components/json/preview.ts";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { RoutingMarks } from "@/components/reviews/team/routing.tsx";
import { taskLine } from "@/components/timeline/task-line.ts";
import { CopyId } from "@/components/ui/copy.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { Sentence } from "@/components/ui/sentence.tsx";
import { ReviewKindBadge, SessionStatusBadge } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { shorten } from "@/core/json/describe.ts";
import { UNVERSIONED } from "@/core/protocol/constants.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import { useTimeline } from "../../timeline/use-timeline.ts";
import { SessionTokens } from "./session-tokens.tsx";

const MOST_CONTEXT_FACTS = 3;
const LINK = "underline decoration-line-strong underline-offset-2 hover:decoration-ink";

export function SessionHeader({
  session,
  actions,
}: {
  session: SessionHead & { about: string | null };
  actions: ReactNode;
}): ReactNode {
  const { session_id, pipeline, pipeline_version, user_context, status, next } = session;
  const { user_id, originating_task: _task, ...context } = user_context;
  const [contextShown, setContextShown] = useState(false);
  const [mayOperate, mayChange] = [useMay("operate"), useMay("change")];
  const isBarred = mayOperate && !mayChange;
  const source = useTimeline(session_id).items?.[0]?.forked_from;
  return (
    <div className="shrink-0 border-b">
      <div className="flex flex-wrap items-start gap-x-6 gap-y-2.5 px-4 py-3">
        <div className="min-w-0 flex-1 basis-96">
          <div className="flex items-center gap-2.5">
            <h1 className="line-clamp-2 font-semibold text-base wrap-anywhere">{taskLine(session)}</h1>
            <SessionStatusBadge status={status} />
          </div>
          <div className="mt-0.5 flex flex-wrap items-center gap-x-4 text-xs leading-6">
            <CopyId id={session_id} />
            {pipeline !== null && (
              <Fact name="pipeline">
                <FilterLink query={{ pipeline }}>{pipeline}</FilterLink>
              </Fact>
            )}
            {pipeline_version !== UNVERSIONED && <Fact name="version">{pipeline_version}</Fact>}
            {next.length > 0 && <Fact name="next">{next.join(", ")}</Fact>}
            <Fact name="user">
              <FilterLink query={{ user: user_id }}>{user_id}</FilterLink>
            </Fact>
            {Object.entries(context)
              .slice(0, MOST_CONTEXT_FACTS)
              .map(([name, value]) => (
                <Fact key={name} name={shorten(name)}>
                  {typeof value === "string" ? shorten(value, 80) : previewOf(value)}
                </Fact>
              ))}
            {source && (
              <Fact name="forked from">
                <Link href={sessionHref(source.session_id, source.seq)} className={LINK}>
                  {source.session_id} at #{source.seq}
                </Link>
              </Fact>
            )}
            <ExternalIds sessionId={session_id} />
            <Fact name="started">
              <RelativeTime time={session.created_at} />
            </Fact>
            <SessionTokens usage={session.usage} />
            <button type="button" className={`${TEXT_BUTTON} h-6`} onClick={() => setContextShown(true)}>
              User context
            </button>
          </div>
        </div>
        {actions}
      </div>
      {session.review_ids.length > 0 && <OpenReviews session={session} />}
      {isBarred && (
        <p className="flex gap-2 border-t bg-canvas px-4 py-2 text-muted text-xs">
          <Lock aria-hidden className="mt-0.5 size-3 shrink-0" />A review of this run is reserved for a team that you
          are not in. Until it is decided, you cannot edit, revert, fork or cancel the run.
        </p>
      )}
      {contextShown && (
        <Dialog title="User context" size="lg" onClose={() => setContextShown(false)}>
          <StateView value={user_context} label="User context" />
        </Dialog>
      )}
    </div>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <span className="max-w-72 truncate">
      <span className="text-faint">{name}</span> {children}
    </span>
  );
}

function ExternalIds({ sessionId }: { sessionId: string }): ReactNode {
  const { data } = useQuery(useTRPC().externalIds.list.queryOptions({ session_id: sessionId }));
  if (!data?.items.length) return null;
  return (
    <ul aria-label="External ids" className="flex min-w-0 flex-wrap gap-x-4">
      {data.items.map(({ system, external_id }) => (
        <li key={system} className="flex max-w-72 items-center gap-1.5">
          <span className="truncate text-faint">{system}</span> <CopyId id={external_id} />
        </li>
      ))}
    </ul>
  );
}

function FilterLink({ query, children }: { query: Record<string, string>; children: string }): ReactNode {
  return (
    <Link href={{ pathname: "/sessions", query }} className={LINK}>
      {children}
    </Link>
  );
}

function OpenReviews({ session: { session_id, review_ids } }: { session: SessionHead }): ReactNode {
  const { data } = useQuery(useTRPC().reviews.list.queryOptions({ session_id, status: "open", limit: 200 }));
  return (
    <ul aria-label="Open reviews" className="max-h-28 overflow-y-auto">
      {review_ids.map((id) => {
        const review = data?.items.find((item) => item.review_id === id);
        return (
          <li key={id} className="border-t">
            <Link href={reviewHref(id)} className="flex h-9 items-center gap-2.5 bg-canvas px-4 hover:bg-hover">
              {review && <ReviewKindBadge kind={review.kind} />}
              <span className="min-w-0 truncate">
                <Sentence text={review?.title ?? "Waiting for a decision"} />
              </span>
              <span className="contents max-sm:hidden">{review && <RoutingMarks review={review} />}</span>
              <span className="flex shrink-0 items-center gap-1 font-medium text-accent text-xs">
                Open review <ArrowRight aria-hidden className="size-3" />
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
