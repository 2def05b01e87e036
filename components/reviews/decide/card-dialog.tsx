import { type ReactNode, useMemo, useState } from "react";
import { problemOf } from "@/components/api/trpc.ts";
import { CriteriaToConfirm } from "@/components/delegations/criteria-list.tsx";
import { useTicks } from "@/components/delegations/ticks.ts";
import { actionLabel } from "@/components/reviews/decide/action-looks.ts";
import { AnswerField } from "@/components/reviews/decide/answer-field.tsx";
import { ChangedMeanwhile } from "@/components/reviews/decide/changed-meanwhile.tsx";
import { DecidingDialog } from "@/components/reviews/decide/deciding-dialog.tsx";
import { EffectsConsent } from "@/components/reviews/decide/effects-consent.tsx";
import { NextStage, outcomeIn, outcomeWith, stagesAfter } from "@/components/reviews/decide/next-stage.tsx";
import { useAnswer } from "@/components/reviews/decide/use-answer.ts";
import { useDecision } from "@/components/reviews/decide/use-decision.ts";
import { ClaimNotice } from "@/components/reviews/team/claim-notice.tsx";
import { NoteField, noteIn, TextArea } from "@/components/ui/fields.tsx";
import { sendOnEnter } from "@/components/ui/form.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";
import { CardChanged } from "../card/card-changed.tsx";
import { CardFields } from "../card/card-fields.tsx";
import { CardProblem } from "../card/card-problem.tsx";
import { inPlaceOutcome } from "../card/choices.ts";
import {
  changedFields,
  type Edits,
  editedFirst,
  fieldsAfter,
  NO_EDITS,
  placeFaults,
  requestFor,
} from "../card/edits.ts";

/** What a person chose on a card. */
export interface CardChoice {
  action: Action;
  /** The words that they chose it by, where those are not the action's own. */
  label?: string;
  edits?: Edits;
  /** They give the call's result themselves. */
  responds?: true;
  /** Under four eyes: it now waits for a second person. */
  onRecorded?: () => void;
}

interface CardDialogProps extends CardChoice {
  /** Kept current while the dialog is open. */
  review: Review;
  onClose: () => void;
  onDone: () => void;
}

/** Confirms a decision on a card, showing the values that it is about. */
export function CardDialog(props: CardDialogProps): ReactNode {
  const { review, action, edits = NO_EDITS, responds, onRecorded, onClose, onDone } = props;
  const toast = useToast();
  // The decision names the card that the person saw, until they say that they have seen a newer one.
  const [seen, setSeen] = useState(review);
  const [result, setResult] = useState("");
  const [next, setNext] = useState<string>();

  const approves = action === "approve";
  const denies = action === seen.denial;
  const label = props.label ?? (denies ? "Deny" : actionLabel(seen, action));
  const outcome = responds ? inPlaceOutcome(seen) : outcomeWith(seen.outcomes[action], next);
  const stages = denies ? [] : stagesAfter(seen, action);
  const fields = useMemo(() => editedFirst(fieldsAfter(seen, edits)), [seen, edits]);
  const isEdited = fields.some(({ edited }) => edited);

  const ticks = useTicks(review.review_id);
  const unticked = seen.delegation?.results.some(({ id, status }) => status === "needs_tick" && !ticks?.includes(id));
  const answering = useAnswer(review, approves);
  const edit = useMemo(() => (approves ? requestFor(seen, edits) : {}), [approves, seen, edits]);
  const answer = responds ? result : answering.field ? answering.answer : edit.answer;
  const lacks = responds ? result.trim() === "" : approves && (unticked || answering.error);
  const expected_seq = seen.session?.seq;
  const { review_id } = review;
  const deciding = useDecision({
    review,
    seq: { seen: expected_seq, now: review.session?.seq },
    request: lacks ? undefined : { to: "decide", review_id, action, expected_seq, next, ticks, ...edit, answer },
    onFirstApproval() {
      onRecorded?.();
      onClose();
    },
    onDone(session) {
      const done = denies ? "Denied" : responds ? "Answered" : DECISION_LOOKS[action].label;
      toast(`${done}${isEdited ? " with your edit" : ""}. ${outcomeIn(session, outcome)}`);
      onDone();
    },
  });

  const { moved, consent, error } = deciding;
  const errors = problemOf(error)?.errors;
  const faults = placeFaults(seen, edits, errors);
  const changed = moved ? changedFields(seen.card, review.card) : [];
  const accept = (): void => setSeen(review);
  const ends = action === "reject";
  const named = denies ? seen.title.replace(/^Approve (?=the |before )/, `${label} `) : seen.title;
  const asked = named.startsWith(`${label} `) ? named : `${label}: ${named}`;
  // The review's own title may name the value that was replaced.
  const title = isEdited ? `${label} with your edit` : asked;
  // A phone's keyboard would cover the values.
  const startsOnNote =
    (answering.field?.control.kind ?? "optional") === "optional" &&
    (denies || !matchMedia("(pointer: coarse)").matches);
  return (
    <DecidingDialog
      title={<Sentence text={title} />}
      description={outcome && `${outcome}.`}
      deciding={deciding}
      onClose={onClose}
      onMoveOn={onDone}
      cancel={props.edits ? "Back to the edit" : "Cancel"}
      submit={
        denies && ends ? "Deny and end the run" : responds ? "Answer" : action === "skip" && !denies ? "Skip" : label
      }
      variant={ends ? "danger" : "primary"}
      onSubmit={(typed) => deciding.send({ note: noteIn(typed) })}
    >
      {!deciding.winner && <ClaimNotice review={review} />}
      {changed.length > 0 && <CardChanged changed={changed} editing={isEdited} onSeen={accept} />}
      {changed.length === 0 && moved && review.session && (
        <ChangedMeanwhile sessionId={review.session.session_id} {...moved} onAccept={accept} />
      )}
      {fields.length > 0 && (
        <div className="rounded-lg border bg-surface px-3 py-2.5">
          <CardFields fields={fields} faults={faults.atField} />
        </div>
      )}
      <CardProblem error={error} faults={faults} />
      {responds && (
        <TextArea
          label="The tool's result"
          placeholder="The agent gets exactly this text."
          data-autofocus
          rows={3}
          value={result}
          onValue={setResult}
        />
      )}
      {answering.field && <AnswerField {...answering.field} errors={errors} />}
      {answering.error && <p className="text-muted text-xs">{answering.error}</p>}
      <NextStage stages={stages} chosen={next} onChoose={setNext} />
      {consent && <EffectsConsent {...consent} />}
      {approves && <CriteriaToConfirm review={seen} isEdited={isEdited} />}
      {approves && unticked && <p className="text-muted text-xs">Tick each criterion that has a box, to approve.</p>}
      <NoteField
        label={denies ? "Your reason" : "Note"}
        placeholder={denies ? "Say why. The agent can read it." : "Optional. It is only a note, and changes no value."}
        data-autofocus={startsOnNote ? "without-scrolling" : undefined}
        onKeyDown={sendOnEnter}
      />
    </DecidingDialog>
  );
}
