import { CircleSlash } from "lucide-react";
import type { ReactNode } from "react";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { CardValue } from "@/components/reviews/card/card-value.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { lookOfDecision } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";

export function DecisionNotice({ review: { kind, call, decision } }: { review: Review }): ReactNode {
  if (!decision)
    return (
      <Notice tone="neutral" icon={CircleSlash}>
        This review closed when its session ended.
      </Notice>
    );
  const { label, icon, tone } = lookOfDecision(kind, decision);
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
    </Notice>
  );
}
