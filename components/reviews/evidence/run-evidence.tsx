import { clsx } from "clsx";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { payloadFaults } from "@/components/json/faults.ts";
import { ChosenStep } from "@/components/timeline/chosen-step.ts";
import { StepLog } from "@/components/timeline/step-log.tsx";
import { TiedState } from "@/components/timeline/tied-state.tsx";
import { Section } from "@/components/ui/section.tsx";
import { findConversation } from "@/core/messages/turns.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Session } from "@/core/protocol/session.ts";

/** Holds the step that is chosen in a review's evidence. At first that is the entry that opened the review. */
export function ReviewSteps({ review, children }: { review: Review; children: ReactNode }): ReactNode {
  const [chosen, choose] = useState<number>();
  const log = useRef<HTMLDivElement>(null);
  const { session_id: sessionId } = review;
  const seq = chosen ?? review.seq ?? undefined;
  // History is read from its start, and live work from where it stopped.
  const isIdle = chosen === undefined && review.section === "history";
  const choice = useMemo(
    () => (sessionId === null ? undefined : { sessionId, seq, isIdle, choose, log }),
    [sessionId, seq, isIdle],
  );
  return <ChosenStep value={choice}>{children}</ChosenStep>;
}

/** The step log and the state, side by side where they fit. */
export function RunEvidence({ review, session }: { review: Review; session: Session }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const faults = useMemo(() => payloadFaults(review.errors), [review.errors]);
  const isTalk = useMemo(() => findConversation(session.payload) !== undefined, [session.payload]);
  return (
    <div
      className={clsx(
        "grid grid-cols-1 items-start gap-x-4 gap-y-5",
        isTalk ? "@2xl:grid-cols-[2fr_3fr]" : "@6xl:grid-cols-2",
        isTalk && review.section === "history" && "@max-2xl:*:last:order-first",
      )}
    >
      <Section title="Step log">
        <StepLog
          keys={["[", "]"]}
          highlightSeq={review.seq ?? undefined}
          showsAll={showsAll}
          onShowAll={setShowsAll}
          opens={isTalk ? "when clicked" : "when chosen"}
        />
      </Section>
      <Section title="State" actions={`Checkpoint ${session.seq}`}>
        <TiedState
          value={session.payload}
          note={session.payload_note}
          label="State"
          sessionId={session.session_id}
          at={session.seq}
          shortcut="shift+g"
          faults={review.status === "open" ? faults : undefined}
        />
      </Section>
    </div>
  );
}
