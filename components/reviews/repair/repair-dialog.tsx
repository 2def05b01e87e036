import { type ReactNode, useMemo } from "react";
import { can } from "@/components/api/abilities.ts";
import { problemOf } from "@/components/api/trpc.ts";
import { CriteriaToConfirm } from "@/components/delegations/criteria-list.tsx";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { payloadFaults } from "@/components/json/faults.ts";
import { actionLabel, isFailure } from "@/components/reviews/decide/action-looks.ts";
import { AnswerField } from "@/components/reviews/decide/answer-field.tsx";
import { ChangedMeanwhile } from "@/components/reviews/decide/changed-meanwhile.tsx";
import { DecidingDialog } from "@/components/reviews/decide/deciding-dialog.tsx";
import type { Lead } from "@/components/reviews/decide/decision-dialog.tsx";
import { NextStage } from "@/components/reviews/decide/next-stage.tsx";
import { Choices, TextArea } from "@/components/ui/fields.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Loading, Placeholder, ProblemNotice } from "@/components/ui/states.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action, SessionHead } from "@/core/protocol/session.ts";
import { EffectsConsent } from "../decide/effects-consent.tsx";
import { saveLabel } from "../decide/offered-actions.ts";
import { CheckResult } from "./check-result.tsx";
import { CopiesNotice } from "./copies-notice.tsx";
import { RevertSummary } from "./revert-summary.tsx";
import { useEditSchemas } from "./use-edit-schemas.ts";
import { type Repair, useRepair } from "./use-repair.ts";
import { type RepairTab, WorkArea } from "./work-area.tsx";

interface RepairDialogProps {
  session: SessionHead;
  review?: Review;
  startOn: RepairTab;
  /** With `startOn: "revert"`, the checkpoint to offer first. */
  startAt?: number;
  lead?: Lead;
  onClose: () => void;
  /** Called once the repair is committed, with the action that decided the review. */
  onDone: (action?: Action) => void;
}

/** Revert, edit and resume, as one action. */
export function RepairDialog(props: RepairDialogProps): ReactNode {
  const { session, review, startOn, startAt, lead, onClose, onDone } = props;
  const repair = useRepair(session, review, onDone, onClose, lead?.action);
  const { controls, deciding } = repair;
  const { unsaved, edit } = controls;

  const at = unsaved.revertTo ?? unsaved.seenSeq;
  const schemas = useEditSchemas(session, review, { at, action: repair.action, next: repair.onward.chosen });

  const refused = problemOf(deciding.error)?.errors;
  const known = lead?.errors ?? review?.errors;
  const reported = unsaved.revertTo === null && !edit.patch ? known : undefined;
  const faults = useMemo(() => payloadFaults(refused ?? reported), [refused, reported]);

  const verb = repair.action === "approve" && review && isFailure(review) ? "mark as done" : repair.action;

  return (
    <DecidingDialog
      title={review ? "Repair and resume" : "Change the session"}
      description={
        <span className="line-clamp-2">
          {review ? (
            <Sentence text={review.summary} />
          ) : (
            "History keeps every earlier checkpoint. An agent at work on the old state cannot write."
          )}
        </span>
      }
      size="xl"
      onClose={onClose}
      deciding={deciding}
      onMoveOn={() => onDone()}
      submit={saveLabel(unsaved.revertTo !== null, edit.patch !== undefined || unsaved.revertTo === null, verb)}
      disabled={!repair.canSave}
      onSubmit={repair.save}
    >
      <div className="flex flex-col gap-5 lg:grid lg:h-[min(46rem,calc(96dvh-13.5rem))] lg:grid-cols-2 lg:grid-rows-1">
        <WorkArea
          sessionId={session.session_id}
          canRevert={can(session, "revert")}
          controls={controls}
          startOn={startOn}
          startAt={startAt}
          schemas={schemas}
          faults={faults}
          focusPath={payloadFaults(known)[0]?.path ?? ""}
        />
        <div className="flex min-h-0 min-w-0 flex-col gap-3">
          {review && repair.action === "approve" && <CriteriaToConfirm review={review} />}
          <Consequences session={session} repair={repair} />
          <div className="flex shrink-0 flex-col gap-2.5 border-t pt-3">
            <CheckResult deciding={deciding} mistake={edit.mistake} />
            <ProblemNotice error={repair.error} />
            {review && (
              <Choices
                label="Then"
                hideLabel
                options={repair.choices}
                labelOf={({ action }) => <span className="mr-1 font-medium">{actionLabel(review, action)}</span>}
                hintOf={({ outcome }) => outcome}
                value={repair.choices.find(({ action }) => action === repair.action)}
                onValue={({ action }) => repair.setAction(action)}
              />
            )}
            <NextStage {...repair.onward} />
            <TextArea
              label="Note"
              hideLabel
              placeholder="Note for the timeline and the agent (optional)"
              rows={1}
              maxLength={20_000}
              value={unsaved.note}
              onValue={(typed) => controls.update({ note: typed })}
            />
          </div>
        </div>
      </div>
    </DecidingDialog>
  );
}

function Consequences({ session, repair }: { session: SessionHead; repair: Repair }): ReactNode {
  const { controls, preview, answering, deciding } = repair;
  const { consent, moved } = deciding;
  const { unsaved, edit } = controls;
  return (
    <div className="relative flex min-h-0 flex-col gap-4 lg:flex-1 lg:overflow-y-auto">
      {moved && (
        <ChangedMeanwhile
          sessionId={session.session_id}
          {...moved}
          editing
          disabled={edit.mistake !== undefined}
          onAccept={() => controls.update({ seenSeq: moved.to })}
        />
      )}
      {consent && <EffectsConsent {...consent} />}
      {unsaved.revertTo === null && !can(session, "edit_copies") && <CopiesNotice />}
      {answering.field && (
        <div className="shrink-0 space-y-1.5">
          <AnswerField {...answering.field} errors={problemOf(deciding.error)?.errors} autoFocus={false} />
          {answering.error && <p className="text-muted text-xs">{answering.error}</p>}
        </div>
      )}
      {(edit.patch || unsaved.revertTo === null) && (
        <Section title="Your edit" actions={controls.isLeftOver && "Kept from your last visit"}>
          {edit.patch ? (
            <ChangeList changes={edit.changes} label="Changes from your edit" compact />
          ) : (
            <Placeholder>
              Edit the payload{can(session, "revert") && " or pick a checkpoint"}. The difference shows here before
              anything is saved.
            </Placeholder>
          )}
        </Section>
      )}
      {unsaved.revertTo !== null && (
        <Section title={`Revert to #${unsaved.revertTo}`}>
          {preview ? <RevertSummary preview={preview} /> : !repair.error && <Loading />}
        </Section>
      )}
    </div>
  );
}
