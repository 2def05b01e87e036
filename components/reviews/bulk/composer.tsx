import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { previewOf } from "@/components/json/preview.ts";
import type { Offer } from "@/components/reviews/bulk/offers.ts";
import { answerControlOf, type Plan, planOf } from "@/components/reviews/bulk/plan.ts";
import { RowList } from "@/components/reviews/bulk/row-list.tsx";
import { actionLabel } from "@/components/reviews/decide/action-looks.ts";
import { initialText } from "@/components/reviews/decide/answer.ts";
import { AnswerField } from "@/components/reviews/decide/answer-field.tsx";
import { NextStage, outcomeWith, stagesAfter } from "@/components/reviews/decide/next-stage.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Checkbox, Choices } from "@/components/ui/fields.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { stringifyJson } from "@/core/json/text.ts";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

interface ComposerProps {
  /** One review of the cause, which says what can be done to all. */
  sample: Review;
  offers: Offer[];
  plan: Plan;
  repair: FixRepair | undefined;
  onChange: (plan: Plan) => void;
}

function essenceOf({ action, restore, patch, convert, mend_output, answer, next }: FixRepair): string {
  return stringifyJson({ action, restore, patch, convert, mend_output, answer, next });
}

export function Composer({ sample, offers, plan, repair, onChange }: ComposerProps): ReactNode {
  const faults = sample.errors.flatMap(({ path }) =>
    path.startsWith("/payload/") ? [path.slice("/payload".length)] : [],
  );
  const matching = repair && offers.filter((offer) => essenceOf(offer.repair) === essenceOf(repair));
  const chosen = plan.offerId === null ? undefined : (matching?.find(({ id }) => id === plan.offerId) ?? matching?.[0]);
  const control = answerControlOf(plan, sample);
  const stages = stagesAfter(sample, plan.action);
  return (
    <div className="min-w-0 space-y-4">
      {offers.length > 0 && (
        <Choices
          label="Start from"
          options={[...offers, undefined]}
          labelOf={offerLabel}
          value={chosen}
          onValue={(offer) =>
            onChange({ ...planOf(offer?.repair ?? { action: plainAction(sample) }), offerId: offer?.id ?? null })
          }
        />
      )}
      {sample.output !== null && plan.action === "approve" && (
        <Checkbox
          label={`Take the output of ${sample.agent}, with changes`}
          checked={plan.outputRows !== null}
          onValue={(isTicked) => onChange({ ...plan, outputRows: isTicked ? [] : null })}
        />
      )}
      {plan.outputRows && plan.action === "approve" && (
        <RowList
          label="Change each output"
          rows={plan.outputRows}
          onChange={(outputRows) => onChange({ ...plan, outputRows })}
          example={sample.output}
          faults={faults}
          canRestore={false}
        />
      )}
      {sample.session && (
        <RowList
          label="Change each payload"
          rows={plan.rows}
          onChange={(rows) => onChange({ ...plan, rows })}
          example={sample.session.payload}
          faults={faults}
          canRestore
        />
      )}
      <div className="space-y-1.5">
        <Choices
          label="Then"
          layout="row"
          options={sample.actions}
          labelOf={(action) => actionLabel(sample, action)}
          value={plan.action}
          onValue={(action) => onChange({ ...plan, action, next: undefined })}
        />
        <p className="text-muted text-xs">{outcomeWith(sample.outcomes[plan.action], plan.next)}</p>
      </div>
      {control && (
        <>
          {plan.answer !== undefined && plan.answerText === undefined && (
            <p className="wrap-anywhere">It answers {previewOf(plan.answer)}, unless you give another answer.</p>
          )}
          <AnswerField
            control={control}
            text={plan.answerText ?? initialText(control)}
            onChange={(answerText) => onChange({ ...plan, answerText })}
          />
        </>
      )}
      <NextStage stages={stages} chosen={plan.next} onChoose={(next) => onChange({ ...plan, next })} />
    </div>
  );
}

function offerLabel(offer: Offer | undefined): ReactNode {
  if (!offer) return "A plain action, or a repair of your own";
  return (
    <>
      <Sentence text={offer.title} />{" "}
      <Badge icon={offer.isSaved ? Bookmark : undefined}>{offer.isSaved ? "Saved" : "Suggested"}</Badge>
    </>
  );
}

/** What a cause most likely needs where nothing is suggested. */
export function plainAction({ kind, actions }: Review): Plan["action"] {
  return (kind === "failed_step" || kind === "stalled") && actions.includes("retry")
    ? "retry"
    : (actions[0] ?? "approve");
}
