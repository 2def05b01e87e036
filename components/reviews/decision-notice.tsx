import { CircleSlash } from "lucide-react";
import type { ReactNode } from "react";
import { FoldedText } from "@/components/state/folded-text.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Review } from "@/core/protocol/review.ts";
import { stringifyJson } from "@/core/state/text.ts";

export function DecisionNotice({ review: { decision } }: { review: Review }): ReactNode {
  if (!decision)
    return (
      <Notice tone="neutral" icon={CircleSlash}>
        This review closed when its session ended.
      </Notice>
    );
  const { label, icon, tone } = DECISION_LOOKS[decision.action];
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
      {decision.answer !== null && (
        <div className="font-mono text-xs">
          <FoldedText text={`Answer: ${stringifyJson(decision.answer, 2)}`} />
        </div>
      )}
      {decision.note && <FoldedText text={decision.note} />}
    </Notice>
  );
}
