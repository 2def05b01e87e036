import { MessageCircleQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { CardValue } from "@/components/reviews/card/card-value.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Section } from "@/components/ui/section.tsx";
import type { Json } from "@/core/json/json.ts";
import type { Verdict } from "@/core/protocol/reviews/call.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

/** What a node had been told when it failed, since the answer may be the cause. */
export function GivenAnswers({ review, onAskAgain }: { review: Review; onAskAgain: () => void }): ReactNode {
  const { answers, actions, agent } = review;
  if (!answers) return null;
  const isRefused = answers.some(({ refused }) => refused);
  return (
    <Section title={answers.length === 1 ? "The answer that it had" : "The answers that it had"}>
      <div className="divide-y rounded-lg border">
        <dl className="space-y-2.5 px-3 py-2.5">
          {answers.map(({ review_id, title, verdict }) => (
            <div key={review_id}>
              <dt className="wrap-anywhere text-muted text-xs">{title}</dt>
              <dd>
                <CardValue value={shownOf(verdict)} />
              </dd>
            </div>
          ))}
        </dl>
        {actions.includes("retry") && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2">
            <p className="wrap-anywhere min-w-0 flex-1 basis-56 text-muted text-xs">
              {isRefused
                ? `${agent} refused its last answer, so a retry asks that question again.`
                : `A retry tells ${agent} the same. If that is why it failed, have it ask again.`}
            </p>
            <Button needs="decide" icon={MessageCircleQuestion} onClick={onAskAgain}>
              Ask again
            </Button>
          </div>
        )}
      </div>
    </Section>
  );
}

function shownOf(verdict: Verdict): Json {
  if (verdict.kind === "deny") return verdict.reason ? `No: ${verdict.reason}` : "No";
  if (verdict.kind === "run") return verdict.arguments;
  return verdict.kind === "result" ? verdict.result : verdict.answer;
}
