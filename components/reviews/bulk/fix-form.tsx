import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { asPreviewed, effectsAtRisk, usePreview } from "@/components/fixes/use-preview.ts";
import { ClaimsWarning } from "@/components/reviews/bulk/claims-warning.tsx";
import { Composer, plainAction } from "@/components/reviews/bulk/composer.tsx";
import type { Offer } from "@/components/reviews/bulk/offers.ts";
import { planOf, readPlan } from "@/components/reviews/bulk/plan.ts";
import { PreviewPane } from "@/components/reviews/bulk/preview-pane.tsx";
import { SaveFixButton } from "@/components/reviews/bulk/save-fix.tsx";
import { actionLabel } from "@/components/reviews/decide/action-looks.ts";
import { EffectsConsent, useConsent } from "@/components/reviews/decide/effects-consent.tsx";
import { Checkbox, TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

const MOST_EFFECTS_NAMED = 5;

interface FixFormProps {
  sample: Review;
  offers: Offer[];
  reviewIds: string[] | undefined;
  team: string | undefined;
  initial: FixRepair | undefined;
  onStarted: (fixId: string) => void;
  onClose: () => void;
}

export function FixForm({ sample, offers, reviewIds, team, initial, onStarted, onClose }: FixFormProps): ReactNode {
  const { cause } = sample;
  const [plan, setPlan] = useState(() => planOf(initial ?? offers[0]?.repair ?? { action: plainAction(sample) }));
  const closes = isTraced(sample);
  const [triesFirst, setTriesFirst] = useState(!closes);
  const { repair, mistake } = readPlan(plan, sample);
  const request = repair && { ...repair, cause, team, review_ids: reviewIds };
  const tried = usePreview(request);
  // What was opened for a person to look at is never approved unseen.
  const isBound = plan.action === "approve" && (sample.kind === "flagged" || sample.proposal !== null);
  const preview = isBound ? { ...tried, unseen: 0 } : tried;
  const create = useMutation(
    useTRPC().fixes.create.mutationOptions({ onSuccess: ({ fix_id }) => fix_id && onStarted(fix_id) }),
  );

  const count = preview.applying.length + preview.unseen;
  const isRetry = plan.action === "retry";
  const effects = preview.applying.flatMap((result) => effectsAtRisk(result, isRetry));
  const consent = useConsent(effects.slice(0, MOST_EFFECTS_NAMED), preview.applying, {
    choice: plan.effects ?? "same",
    cannot: sample.session?.cannot,
    onChoose: (choice) => setPlan({ ...plan, effects: choice }),
  });
  const extras = { note: plan.note?.trim() || undefined, effects: consent?.choice };
  function confirm(): void {
    if (request) create.mutate({ ...asPreviewed(request, preview), ...extras, try_first: triesFirst && count > 1 });
  }

  const changes = repair?.restore ?? repair?.patch ?? repair?.convert ?? repair?.mend_output;
  const action = actionLabel(sample, plan.action);
  const label = changes ? `Repair and ${action.toLowerCase()}` : action;
  return (
    <FormDialog
      title={`${closes ? "Close" : "Fix"} ${reviewIds ? countOf(reviewIds.length, "selected review") : `all of this cause${team ? ` for ${team}` : ""}`}`}
      description={<Sentence text={sample.title} />}
      size="xl"
      onClose={onClose}
      cancel={null}
      submit={preview.isCurrent ? withCount(label, count) : label}
      variant={plan.action === "reject" && !closes ? "danger" : "primary"}
      sending={{ ...create, error: null }}
      disabled={!request || !preview.isCurrent || count === 0 || consent?.accepted === false}
      ignoresEnter
      onSubmit={confirm}
      actions={
        <>
          <div className="mr-auto max-sm:w-full">
            {count > 1 && !closes && (
              <Checkbox
                label={
                  <>
                    Try one first <span className="text-muted">and go on only if it gets past the stage</span>
                  </>
                }
                checked={triesFirst}
                onValue={setTriesFirst}
              />
            )}
          </div>
          {!closes && <SaveFixButton cause={cause} repair={repair && { ...repair, ...extras }} />}
        </>
      }
    >
      {/* Under the preview, a failure would be out of sight. */}
      <ProblemNotice error={create.error} />
      <ClaimsWarning results={preview.applying} />
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-2">
        <div className="min-w-0 space-y-4">
          {closes ? (
            <p>These runs were recorded from their traces. Closing their reviews runs nothing again.</p>
          ) : (
            <Composer sample={sample} offers={offers} plan={plan} repair={repair} onChange={setPlan} />
          )}
          {consent && <EffectsConsent {...consent} />}
          {effects.length > MOST_EFFECTS_NAMED && (
            <p className="text-warn">
              Those are the first of {countOf(effects.length, "effect")}. The preview names each session's own.
            </p>
          )}
          <TextInput
            label="Note"
            placeholder="Optional. Each session's timeline keeps it."
            maxLength={20_000}
            value={plan.note ?? ""}
            onValue={(typed) => setPlan({ ...plan, note: typed })}
          />
        </div>
        <PreviewPane preview={preview} mistake={mistake} isRetry={isRetry} />
      </div>
    </FormDialog>
  );
}

/** As in "Retry 3" or "Let 3 go on". */
function withCount(label: string, count: number): string {
  return label.replace(/ it\b|$/, ` ${count.toLocaleString("en")}`);
}
