import type { ReactNode } from "react";
import { DelegationPrompt } from "@/components/delegations/delegation-evidence.tsx";
import { RawText } from "@/components/json/raw-text.tsx";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { hasCard } from "@/components/reviews/card/choices.ts";
import { CandidateList } from "@/components/reviews/decide/candidates.tsx";
import { ConflictList } from "@/components/reviews/decide/conflicts.tsx";
import { DecidedCard } from "@/components/reviews/evidence/decided-card.tsx";
import { DecisionNotice } from "@/components/reviews/evidence/decision-notice.tsx";
import { FirstApprovals } from "@/components/reviews/evidence/first-approvals.tsx";
import { GivenAnswers } from "@/components/reviews/evidence/given-answers.tsx";
import { LeadingUp } from "@/components/reviews/evidence/leading-up.tsx";
import { OpenCard } from "@/components/reviews/evidence/open-card.tsx";
import type { Opened } from "@/components/reviews/evidence/review-dialogs.tsx";
import { ReviewNotes } from "@/components/reviews/evidence/review-notes.tsx";
import { RunEvidence } from "@/components/reviews/evidence/run-evidence.tsx";
import { SuggestedRepair } from "@/components/reviews/evidence/suggested-repair.tsx";
import { queueUrl, useFilters } from "@/components/reviews/location.ts";
import { QueueLink } from "@/components/reviews/queue-link.tsx";
import { Comments } from "@/components/reviews/team/comments.tsx";
import { BarredNotice, RulingNote } from "@/components/reviews/team/routing.tsx";
import { Drafts } from "@/components/timeline/drafts.tsx";
import { StepErrorView } from "@/components/timeline/step-error.tsx";
import { Disclosure } from "@/components/ui/disclosure.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { FaultList } from "@/components/ui/states.tsx";
import { SessionStatusBadge } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";

interface EvidenceProps {
  review: Review;
  mayAct: () => boolean;
  onOpen: (opened: Opened) => void;
}

export function Evidence({ review, mayAct, onOpen }: EvidenceProps): ReactNode {
  const { session, error, errors, data, output, raw, conflicts, delegation } = review;
  const isOpen = review.status === "open";
  const isCard = hasCard(review);
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto [container-type:size] short:shrink-0 short:basis-auto short:overflow-visible short:[container-type:inline-size]">
      <div className="space-y-5 px-4 py-5 md:px-6">
        <BarredNotice review={review} />
        {!isCard && (
          <div className="space-y-2.5">
            <h2 className="wrap-anywhere line-clamp-6 max-w-4xl font-semibold text-[17px] leading-6 tracking-[-0.01em]">
              <Sentence text={review.summary} />
            </h2>
            <Facts review={review} />
            <RulingNote review={review} />
          </div>
        )}
        {isOpen && (
          <FirstApprovals on={session ? { session_id: session.session_id } : { review_id: review.review_id }} />
        )}
        {isCard && (
          <div className="space-y-3">
            {isOpen ? <OpenCard review={review} mayAct={mayAct} onOpen={onOpen} /> : <DecidedCard review={review} />}
            <RulingNote review={review} />
            <Facts review={review} />
          </div>
        )}
        {isOpen && (
          <SuggestedRepair
            review={review}
            onChoose={(suggestion) => onOpen({ dialog: "decide", action: suggestion.repair.action, suggestion })}
          />
        )}
        {isOpen ? <ReviewNotes review={review} /> : !isCard && <DecisionNotice review={review} />}
        {isCard && isOpen && session && <LeadingUp session={session} />}
        {delegation && <DelegationPrompt id={delegation.delegation_id} />}
        {isOpen && session && <Drafts sessionId={session.session_id} besideReview />}
        {error && !delegation && (
          <section aria-label="Error">
            <StepErrorView error={error} />
          </section>
        )}
        <GivenAnswers
          review={review}
          onAskAgain={() => onOpen({ dialog: "decide", action: "retry", askAgain: true })}
        />
        {conflicts.length > 0 && (
          <Section title="In conflict">
            <ConflictList
              conflicts={conflicts}
              onKeep={isOpen ? (settled) => onOpen({ dialog: "decide", action: "approve", settled }) : undefined}
            />
          </Section>
        )}
        {errors.length > 0 && conflicts.length === 0 && !isCard && (
          <Section
            title={
              review.attachable && errors.every(({ message }) => message === "is required")
                ? "Missing fields"
                : "Fields at fault"
            }
          >
            <div className="rounded-lg border px-3 py-2">
              <FaultList faults={errors} />
            </div>
          </Section>
        )}
        {data !== null && review.kind !== "broken_handoff" && review.card.source !== "data" && (
          <Section title="Data">
            <StateView value={data} label="Data" />
          </Section>
        )}
        {session && <RunEvidence review={review} session={session} />}
        {output !== null && !delegation && (
          <Section title="Output, not applied">
            <StateView value={output} label="Output" />
          </Section>
        )}
        {raw !== null && (
          <Section title={review.attachable ? "Raw object" : "Raw request"}>
            {review.attachable ? (
              // A handoff that belongs to no session is all the evidence there is.
              <RawText text={raw} />
            ) : (
              <Disclosure title="The request as it arrived">
                <RawText text={raw} />
              </Disclosure>
            )}
          </Section>
        )}
        {isOpen && review.attachable && (
          <Section title="Likely sessions">
            <CandidateList
              candidates={review.candidates}
              onAttach={(sessionId) => onOpen({ dialog: "attach", sessionId })}
            />
          </Section>
        )}
        <Section title="Comments">
          <Comments on={{ review_id: review.review_id }} />
        </Section>
      </div>
    </div>
  );
}

function Facts({ review }: { review: Review }): ReactNode {
  const [filters] = useFilters();
  const { session, pipeline } = review;
  return (
    <dl className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs">
      {session && (
        <div className="flex">
          <dt className="sr-only">Session</dt>
          <dd className="flex">
            <SessionStatusBadge status={session.status} />
          </dd>
        </div>
      )}
      {pipeline !== null && (
        <Fact name="Pipeline">
          <QueueLink
            href={queueUrl({ ...filters, pipeline }, review.review_id)}
            title={`List only this pipeline's reviews. This session is on version ${session?.pipeline_version}`}
            className="underline decoration-line-strong underline-offset-2 hover:decoration-current"
          >
            {pipeline}
          </QueueLink>
        </Fact>
      )}
      {review.status === "decided" && review.team !== null && <Fact name="Team">{review.team}</Fact>}
      {session && <Fact name="Task">{session.user_context.originating_task}</Fact>}
      {review.about && <Fact name="About">{review.about}</Fact>}
      {session && <Fact name="User">{session.user_context.user_id}</Fact>}
      <Fact name="Opened">
        <RelativeTime time={review.created_at} />
      </Fact>
    </dl>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 gap-1.5">
      <dt className="text-faint">{name}</dt>
      <dd className="max-w-64 truncate" title={typeof children === "string" ? children : undefined}>
        {children}
      </dd>
    </div>
  );
}
