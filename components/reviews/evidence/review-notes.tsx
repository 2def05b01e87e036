import { AlarmClock, ArrowRightLeft, Hourglass, Radio } from "lucide-react";
import type { ReactNode } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";

/** What an open review's sentence leaves out: what waiting leads to, and what state the session was left in. */
export function ReviewNotes({ review }: { review: Review }): ReactNode {
  const { kind, agent, session, due_at, default_action, escalate_to, outcomes } = review;
  return (
    <>
      {due_at !== null && (
        <Notice tone="warn" icon={AlarmClock}>
          <p>
            <span className="font-medium">
              Due <RelativeTime time={due_at} />.
            </span>{" "}
            {default_action
              ? `If nobody decides by then, it is ${DECISION_LOOKS[default_action].label.toLowerCase()}. ${outcomes[default_action] ?? ""}.`
              : escalate_to !== null
                ? `If nobody decides by then, it goes to ${escalate_to}.`
                : "It has no default action, so it stays open until someone decides."}
          </p>
        </Notice>
      )}
      {isTraced(review) && (
        <Notice tone="neutral" icon={Radio}>
          <p>
            This run was recorded from its trace, so it cannot be resumed or changed from here. You can mark the step
            that went wrong, comment, and close the review.
            {kind === "stalled" && " It also closes by itself if the trace goes on."}
          </p>
        </Notice>
      )}
      {kind === "stalled" && !isTraced(review) && (
        <Notice tone="neutral" icon={Hourglass}>
          <p>
            {session?.stalled
              ? "Its process may have ended, or be cut off. This review closes by itself when a process takes the run up again. Reject it if none will."
              : `No result came from ${agent ?? "the stage"} in time. It may be down, or still at work: check what it has done outside before you retry.`}
          </p>
        </Notice>
      )}
      {kind === "migration" && session && (
        <Notice tone="info" icon={ArrowRightLeft}>
          <p>
            The session is unchanged, on version {session.pipeline_version}. Edit the payload to fit and approve to
            migrate it, or skip to leave it on this version.
          </p>
        </Notice>
      )}
    </>
  );
}
