import { CircleSlash } from "lucide-react";
import type { ReactNode } from "react";
import { SaveAsTest } from "@/components/cases/save-as-test.tsx";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { CardValue } from "@/components/reviews/card/card-value.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { lookOfDecision } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";

export function DecisionNotice({ review }: { review: Review }): ReactNode {
  const { review_id, cause, call, decision, session } = review;
  if (!decision)
    return (
      <Notice tone="neutral" icon={CircleSlash}>
        This review closed when its session ended.
      </Notice>
    );
  const { label, icon, tone } = lookOfDecision(review, decision);
  // Only a run that another framework drives says what that cannot do.
  const mayBeRepair = session && !session.cannot && decision.action !== "reject";
  return (
    <Notice tone={tone} icon={icon}>
      <p>
        <span className="font-medium">
          {label} by {decision.actor}
        </span>
        {decision.revert_to !== null && `, from checkpoint ${decision.revert_to}`}
        <span className="ml-2 text-muted text-xs">
          <RelativeTime time={decision.timestamp} />
        </span>
      </p>
      {call && (
        <p>
          {call.name} {decision.verdict?.kind === "run" ? "was allowed to run with the values below." : "did not run."}
        </p>
      )}
      {decision.answer !== null && decision.verdict?.kind !== "run" && (
        <div>
          <p className="font-medium text-muted text-xs">Answer</p>
          <CardValue value={decision.answer} />
        </div>
      )}
      {decision.note && <FoldedText text={decision.note} />}
      {mayBeRepair && (
        <div className="flex flex-wrap gap-2 pt-1">
          <SaveAsTest filter={{ review_id }}>Save as test</SaveAsTest>
          <SaveAsTest filter={{ cause }}>Save all of this cause</SaveAsTest>
        </div>
      )}
    </Notice>
  );
}
