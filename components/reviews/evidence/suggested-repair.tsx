import { Bookmark, Wrench } from "lucide-react";
import { type ReactNode, use } from "react";
import { useMay } from "@/components/api/me.ts";
import { describeRepair } from "@/components/fixes/words.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { OpenFixContext } from "@/components/reviews/bulk/fix-context.ts";
import { useOffers } from "@/components/reviews/bulk/offers.ts";
import { Button } from "@/components/ui/button.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Suggestion } from "../decide/suggestion.ts";

interface SuggestedRepairProps {
  review: Review;
  onChoose: (suggestion: Suggestion) => void;
}

export function SuggestedRepair({ review, onChoose }: SuggestedRepairProps): ReactNode {
  const [best, ...others] = useOffers(review).offers;
  const openFix = use(OpenFixContext);
  const mayRepair = useMay("change");
  if (!best) return null;
  const Icon = best.isSaved ? Bookmark : Wrench;
  return (
    <section
      aria-label="Suggested repair"
      className="space-y-2.5 rounded-lg border border-accent/25 bg-accent-soft px-3 py-2.5"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
          <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
          <div className="wrap-anywhere min-w-0">
            <p className="font-medium">
              <Sentence text={best.title} />
            </p>
            <p className="text-muted text-xs">
              {best.isSaved && <Sentence text={`A saved fix. ${describeRepair(best.repair)}. `} />}
              {review.outcomes[best.repair.action]}
            </p>
          </div>
        </div>
        <div className="flex gap-1.5">
          <Button needs="change" variant="primary" shortcut="f" onClick={() => onChoose(best)}>
            Repair this one
          </Button>
          {openFix && (
            <Button
              needs="change"
              onClick={() => openFix({ cause: review.cause, sample: review, initial: best.repair })}
            >
              All like it
            </Button>
          )}
        </div>
      </div>
      {best.diff && best.diff.length > 0 && (
        <div className="rounded-lg bg-surface">
          <ChangeList changes={best.diff} label="What it would change" compact />
        </div>
      )}
      {mayRepair && others.length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5 text-xs">
          <span className="text-muted">Or</span>
          {others.map((offer) => (
            <button
              key={offer.id}
              type="button"
              title={describeRepair(offer.repair)}
              onClick={() => onChoose(offer)}
              className="flex min-h-7 min-w-0 items-center gap-1.5 rounded-md border border-line-strong bg-raised px-2 text-left hover:bg-hover"
            >
              {offer.isSaved && <Bookmark role="img" aria-label="Saved fix:" className="size-3 shrink-0 text-accent" />}
              <span className="wrap-anywhere">
                <Sentence text={offer.title} />
              </span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
