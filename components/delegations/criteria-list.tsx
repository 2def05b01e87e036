import { clsx } from "clsx";
import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { useMay } from "@/components/api/me.ts";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Checkbox } from "@/components/ui/fields.tsx";
import { Section } from "@/components/ui/section.tsx";
import { withoutPointers } from "@/core/cards/words.ts";
import type { CriterionResult } from "@/core/protocol/delegation.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import { setTick, useTicks } from "./ticks.ts";

const LOOKS = {
  passed: { icon: CircleCheck, tone: "good", label: "Passed" },
  failed: { icon: CircleX, tone: "bad", label: "Failed" },
  needs_tick: { icon: CircleDashed, tone: "neutral", label: "Not ticked" },
} as const;

interface CriteriaListProps {
  results: CriterionResult[];
  /** The open review on which ticks can be given. */
  reviewId?: string;
  title?: string;
}

export function CriteriaList({ results, reviewId, title = "Criteria" }: CriteriaListProps): ReactNode {
  const ticks = useTicks(reviewId) ?? [];
  const mayTick = useMay("decide");
  if (results.length === 0) return null;
  const met = results.filter(({ id, status }) => status === "passed" || ticks.includes(id));
  return (
    <Section title={title} actions={`${met.length} of ${results.length} met`}>
      <ul className="divide-y rounded-lg border">
        {results.map((result) => (
          <li key={result.id} className="px-3 py-2">
            {result.status === "needs_tick" && reviewId && mayTick ? (
              <Checkbox
                label={result.text}
                checked={ticks.includes(result.id)}
                onValue={(isTicked) => setTick(reviewId, result.id, isTicked)}
              />
            ) : (
              <Judged result={result} />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Judged({ result: { status, text, reason } }: { result: CriterionResult }): ReactNode {
  const { icon: Icon, tone, label } = LOOKS[status];
  return (
    <div className="flex items-start gap-2">
      <Icon role="img" aria-label={label} className={clsx("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="min-w-0">
        <p className="wrap-anywhere">{text}</p>
        {reason && (
          <div className={clsx("text-xs", status === "failed" ? "text-bad" : "text-muted")}>
            <FoldedText text={withoutPointers(reason)} limit={400} />
          </div>
        )}
      </div>
    </div>
  );
}

/** For a dialog that approves: what the approval overrules, and the ticks that it needs. */
export function CriteriaToConfirm({ review, isEdited }: { review: Review; isEdited?: boolean }): ReactNode {
  const unmet = review.delegation?.results.filter(({ status }) => status !== "passed") ?? [];
  const title = isEdited ? "Criteria that were not met before your edit" : "Criteria to answer for";
  return <CriteriaList title={title} results={unmet} reviewId={review.review_id} />;
}
