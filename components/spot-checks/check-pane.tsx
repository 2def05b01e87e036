import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, ArrowUpRight, SearchX } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { useReview } from "@/components/api/evidence.ts";
import { problemOf, useTRPC } from "@/components/api/trpc.ts";
import { Revealing } from "@/components/json/revealing.tsx";
import { MarkList } from "@/components/marks/mark-list.tsx";
import { DecidedCard } from "@/components/reviews/evidence/decided-card.tsx";
import { ChosenStep } from "@/components/timeline/chosen-step.ts";
import { StepLog } from "@/components/timeline/step-log.tsx";
import { taskLine } from "@/components/timeline/task-line.ts";
import { TiedState } from "@/components/timeline/tied-state.tsx";
import { useCheckpoint } from "@/components/timeline/use-checkpoint.ts";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { CopyId } from "@/components/ui/copy.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { Section } from "@/components/ui/section.tsx";
import { EmptyState, firstFailed, Unloaded } from "@/components/ui/states.tsx";
import { LookBadge } from "@/components/ui/status.tsx";
import type { SessionHead } from "@/core/protocol/session.ts";
import type { SpotCheck } from "@/core/protocol/spot-check.ts";
import { CHECK_LOOKS } from "./check-row.tsx";
import { FindingButtons } from "./finding-buttons.tsx";

interface CheckPaneProps {
  checkId: string;
  /** Where finishing this one leads. */
  next: SpotCheck | undefined;
  onLeave: (to: SpotCheck | undefined) => void;
}

export function CheckPane({ checkId, next, onLeave }: CheckPaneProps): ReactNode {
  const { spotChecks, sessions } = useTRPC();
  const read = useQuery(spotChecks.get.queryOptions({ check_id: checkId }));
  const isMissing = problemOf(read.error)?.code === "not_found";
  const check = isMissing ? undefined : read.data;
  const head = useQuery(sessions.head.queryOptions({ session_id: check?.session_id ?? "" }, { enabled: !!check }));
  return (
    <section aria-label="Spot check" className="@container flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex h-12 shrink-0 items-center gap-3 border-b px-2 md:pl-6">
        <div className="-mr-1 flex md:hidden">
          <Button variant="ghost" icon={ArrowLeft} aria-label="Back to the list" onClick={() => onLeave(undefined)} />
        </div>
        {check && (
          <>
            <LookBadge {...CHECK_LOOKS[check.status]} />
            <div className="flex min-w-0 flex-1">
              <CopyId id={check.session_id} />
            </div>
            <ButtonLink
              variant="ghost"
              size="sm"
              icon={ArrowUpRight}
              aria-label="Open session"
              href={sessionHref(check.session_id, check.seq)}
            >
              <span className="@max-md:hidden">Open session</span>
            </ButtonLink>
          </>
        )}
      </div>
      {check && head.data ? (
        <Revealing of={{ session_id: check.session_id }}>
          <CheckBody check={check} session={head.data} onDone={() => onLeave(next)} />
        </Revealing>
      ) : isMissing ? (
        <EmptyState icon={SearchX} title="There is no such spot check">
          <p>The address may be mistyped, or its session was removed.</p>
        </EmptyState>
      ) : (
        <Unloaded {...firstFailed(read, head)} label="Loading the check" />
      )}
    </section>
  );
}

interface CheckBodyProps {
  check: SpotCheck;
  session: SessionHead;
  onDone: () => void;
}

function CheckBody({ check, session, onDone }: CheckBodyProps): ReactNode {
  const { session_id: sessionId, review_id, seq, mark, rule, team, pipeline } = check;
  const approval = useReview(review_id);
  const { checkpoint, error, retry } = useCheckpoint(session, seq);
  const [showsAll, setShowsAll] = useState(false);
  const [chosen, choose] = useState<number>();
  const log = useRef<HTMLDivElement>(null);
  const choice = useMemo(
    () => ({ sessionId, seq: chosen ?? seq, isIdle: chosen === undefined, choose, log }),
    [sessionId, chosen, seq],
  );
  const isOnScreen = review_id === null ? checkpoint?.seq === seq : approval.data !== undefined;
  const facts = [
    `Rule: ${rule}`,
    team && `Team: ${team}`,
    pipeline && `Pipeline: ${pipeline}`,
    session.seq > seq && "The session has gone on since",
  ];
  return (
    <ChosenStep value={choice}>
      <div className="relative min-h-0 flex-1 overflow-y-auto [container-type:size]">
        <div className="space-y-5 px-4 py-5 md:px-6">
          <div className="wrap-anywhere space-y-1">
            <h2 className="font-semibold text-base">
              {review_id === null ? "Is this result right?" : "Was it right to approve this?"}
            </h2>
            <p className="line-clamp-3">{taskLine({ ...session, about: review_id === null ? check.preview : null })}</p>
            <p className="text-muted text-xs">{facts.filter(Boolean).join(" · ")}</p>
          </div>
          {mark && (
            <Section title={`Marked at #${mark.seq}, by ${mark.actor}`}>
              <MarkList sessionId={sessionId} seq={mark.seq} />
            </Section>
          )}
          {review_id !== null &&
            (approval.data ? (
              <DecidedCard review={approval.data} />
            ) : (
              <Unloaded error={approval.error} refetch={approval.refetch} label="Loading what was approved" />
            ))}
          <div className="grid grid-cols-1 items-start gap-x-4 gap-y-5 @3xl:grid-cols-[3fr_2fr]">
            <Section title={review_id === null ? "Result" : "State"} actions={`Checkpoint ${checkpoint?.seq ?? seq}`}>
              {checkpoint ? (
                <TiedState
                  value={checkpoint.payload}
                  note={checkpoint.payload_note}
                  label="State"
                  sessionId={sessionId}
                  at={checkpoint.seq}
                />
              ) : (
                <Unloaded error={error} refetch={retry} />
              )}
            </Section>
            <Section title="Step log">
              <StepLog keys={["[", "]"]} showsAll={showsAll} onShowAll={setShowsAll} opens="when clicked" />
            </Section>
          </div>
        </div>
      </div>
      <Allowed needs="operate">
        <FindingButtons check={check} chosen={chosen} isOnScreen={isOnScreen} onDone={onDone} />
      </Allowed>
    </ChosenStep>
  );
}
