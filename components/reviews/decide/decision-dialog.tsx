import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { problemOf } from "@/components/api/trpc.ts";
import { CriteriaToConfirm } from "@/components/delegations/criteria-list.tsx";
import { useTicks } from "@/components/delegations/ticks.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { payloadFaults } from "@/components/json/faults.ts";
import { CardFields } from "@/components/reviews/card/card-fields.tsx";
import { hasCard } from "@/components/reviews/card/choices.ts";
import { cardAfter, editedFirst } from "@/components/reviews/card/edits.ts";
import { actionLabel, isFailure } from "@/components/reviews/decide/action-looks.ts";
import { ChangedMeanwhile } from "@/components/reviews/decide/changed-meanwhile.tsx";
import { ConflictPicker } from "@/components/reviews/decide/conflicts.tsx";
import { DecidingDialog } from "@/components/reviews/decide/deciding-dialog.tsx";
import { EffectsConsent } from "@/components/reviews/decide/effects-consent.tsx";
import { NextStage, outcomeIn, outcomeWith, stagesAfter } from "@/components/reviews/decide/next-stage.tsx";
import { readSettlements, type Settlements } from "@/components/reviews/decide/settlement.ts";
import type { Suggestion } from "@/components/reviews/decide/suggestion.ts";
import { useDecision } from "@/components/reviews/decide/use-decision.ts";
import { ClaimNotice } from "@/components/reviews/team/claim-notice.tsx";
import { Button } from "@/components/ui/button.tsx";
import { NoteField, noteIn } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { labelsFor } from "@/core/cards/words.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";

/** A decision that was refused, which an edit is to make possible. */
export interface Lead {
  action: Action;
  errors: FieldError[] | undefined;
}

interface DecisionDialogProps {
  /** Kept current while the dialog is open. */
  review: Review;
  action: Action;
  suggestion?: Suggestion;
  /** The sides of a conflict that are picked already. */
  settled?: Settlements;
  /** A retry that takes back the answers that the node had. */
  askAgain?: true;
  onClose: () => void;
  onDone: () => void;
  onEdit: (lead: Lead) => void;
}

export function DecisionDialog(props: DecisionDialogProps): ReactNode {
  const { review, action, suggestion, settled = {}, askAgain, onClose, onDone, onEdit } = props;
  const toast = useToast();
  // The decision names the state that the operator saw, until they say that they have seen a newer one.
  const [seen, setSeen] = useState(review);
  const [next, setNext] = useState(suggestion?.repair.next);
  const [settlements, setSettlements] = useState(settled);

  const stages = stagesAfter(seen, action);
  const outcome = askAgain ? `${seen.agent} runs again, and asks afresh` : outcomeWith(seen.outcomes[action], next);
  const conflicts = action === "approve" ? seen.conflicts : [];
  const { pick, patch = suggestion?.repair.patch, mistake } = readSettlements(conflicts, settlements);
  const ticks = useTicks(review.review_id);
  const { effects: firstChoice, ...suggested } = suggestion?.repair ?? {};
  const repair = { ...suggested, next, pick, patch, ticks, ask_again: askAgain };
  const expected_seq = seen.session?.seq;
  const deciding = useDecision({
    review,
    seq: { seen: expected_seq, now: review.session?.seq },
    request: mistake ? undefined : { to: "decide", review_id: review.review_id, action, expected_seq, ...repair },
    firstChoice,
    onFirstApproval: onClose,
    onDone(session) {
      toast(
        seen.attachable
          ? "Dismissed."
          : isTraced(seen)
            ? "Closed."
            : `${byHand ? "Marked as done" : DECISION_LOOKS[action].label}. ${outcomeIn(session, outcome)}`,
      );
      onDone();
    },
  });

  const { preview, moved, consent } = deciding;
  const problem = problemOf(deciding.error);
  const isUnpicked = !preview && conflicts.some(({ path }) => !settlements[path]);
  const isUnmet = !isUnpicked && problem?.code === "contract_violation";
  const byHand = action === "approve" && isFailure(seen) && !suggestion;
  const owed = byHand && isUnmet ? labelsFor([...new Set(payloadFaults(problem.errors).map(({ path }) => path))]) : [];
  const edit = (): void => onEdit({ action, errors: problem?.errors });
  // A suggestion is not the operator's own change, so they see its diff first.
  const isUnseen = suggestion !== undefined && !preview;
  const label = askAgain ? "Ask again" : actionLabel(seen, action);
  // Until the dry run is in, the card would show values that the repair replaces.
  const card = preview && hasCard(seen) ? cardAfter(seen, { ...suggested, action }, preview.diff) : undefined;
  const changes = card?.others ?? preview?.diff ?? [];

  return (
    <DecidingDialog
      title={<Sentence text={suggestion?.title ?? `${label}${seen.title.includes(": ") ? "." : ":"} ${seen.title}`} />}
      description={outcome}
      size={conflicts.length > 0 ? "lg" : "md"}
      deciding={deciding}
      onClose={onClose}
      onMoveOn={onDone}
      actions={
        isUnmet && (
          <Button variant="primary" icon={Pencil} shortcut={owed.length > 0 ? "mod+enter" : undefined} onClick={edit}>
            {owed.length > 0 ? "Fill it in" : "Edit the payload"}
          </Button>
        )
      }
      submit={owed.length > 0 ? null : suggestion ? `Repair and ${label.toLowerCase()}` : label}
      variant={action === "reject" && !isTraced(seen) ? "danger" : isUnmet ? "secondary" : "primary"}
      disabled={isUnpicked || isUnseen}
      onSubmit={(typed) => deciding.send({ note: noteIn(typed) })}
    >
      {!deciding.winner && <ClaimNotice review={review} />}
      {moved && review.session && (
        <ChangedMeanwhile sessionId={review.session.session_id} {...moved} onAccept={() => setSeen(review)} />
      )}
      {owed.length > 0 ? (
        <Notice tone="info" icon={Pencil} role="status">
          To go on without {seen.agent}, fill in what the run needs from it: {owed.join(", ")}.
        </Notice>
      ) : (
        <ProblemNotice error={mistake ? new Error(mistake) : !isUnpicked && deciding.error} />
      )}
      {card && <CardFields fields={editedFirst(card.fields)} />}
      {conflicts.map((conflict) => (
        <ConflictPicker
          key={conflict.path}
          conflict={conflict}
          settlement={settlements[conflict.path]}
          onChange={(settlement) => setSettlements({ ...settlements, [conflict.path]: settlement })}
        />
      ))}
      <NextStage stages={stages} chosen={next} onChoose={setNext} />
      {consent && <EffectsConsent {...consent} />}
      {action === "approve" && <CriteriaToConfirm review={seen} />}
      <NoteField
        placeholder={`Optional. The timeline keeps it${isTraced(seen) ? "" : ", and the agent can read it"}.`}
        defaultValue={suggestion?.repair.note}
      />
      {isUnseen && deciding.isChecking && <Loading label="Trying the repair" />}
      {changes.length > 0 && (
        <Section title="What this does to the payload">
          <ChangeList changes={changes} />
        </Section>
      )}
    </DecidingDialog>
  );
}
