"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFirstApproval } from "@/components/approvals/use-first-approval.ts";
import { problemOf, useTRPC, useTRPCClient } from "@/components/data/trpc.ts";
import { CriteriaToConfirm } from "@/components/delegations/criteria-list.tsx";
import { useTicks } from "@/components/delegations/ticks.ts";
import { type EffectChoice, EffectsConsent } from "@/components/repair/effects-consent.tsx";
import type { Suggestion } from "@/components/repair/suggestion.ts";
import { actionLabel } from "@/components/reviews/action-looks.ts";
import { answerControlFor, initialText, readAnswer } from "@/components/reviews/answer.ts";
import { AnswerField } from "@/components/reviews/answer-field.tsx";
import { ChangedSince } from "@/components/reviews/changed-since.tsx";
import { ConflictPicker } from "@/components/reviews/conflicts.tsx";
import { NextStage, outcomeWith, stagesAfter } from "@/components/reviews/next-stage.tsx";
import { DecidingFooter, WinnerNotice } from "@/components/reviews/race.tsx";
import { readSettlements, type Settlements } from "@/components/reviews/settlement.ts";
import { whoWon } from "@/components/reviews/who-won.ts";
import { useSettled } from "@/components/sessions/use-settled.ts";
import { ChangeList } from "@/components/state/change-list.tsx";
import { ClaimNotice } from "@/components/teamwork/claim-notice.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";
import { stringifyJson } from "@/core/state/text.ts";

const TYPING_PAUSE_MS = 200;

interface DecisionDialogProps {
  /** Kept current while the dialog is open. */
  review: Review;
  action: Action;
  suggestion?: Suggestion;
  /** The sides of a conflict that are picked already. */
  settled?: Settlements;
  onClose: () => void;
  onDone: () => void;
  onEdit: () => void;
}

export function DecisionDialog(props: DecisionDialogProps): ReactNode {
  const { review, action, suggestion, settled = {}, onClose, onDone, onEdit } = props;
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const toast = useToast();
  // The decision names the state that the operator saw, until they say that they have seen a newer one.
  const [seen, setSeen] = useState(review);
  const [control] = useState(() =>
    review.kind === "question" && action === "approve" && !suggestion ? answerControlFor(review.response_schema) : null,
  );
  const [answerText, setAnswerText] = useState(() => (control ? initialText(control) : ""));
  const [answerError, setAnswerError] = useState<Error | null>(null);
  const [effects, setEffects] = useState<EffectChoice>(suggestion?.repair.effects ?? "same");
  const [acceptsRepeat, setAcceptsRepeat] = useState(false);
  const [note, setNote] = useState(suggestion?.repair.note ?? "");
  const [next, setNext] = useState(suggestion?.repair.next);
  const [settlements, setSettlements] = useState(settled);

  const stages = stagesAfter(seen, action);
  const outcome = outcomeWith(seen.outcomes[action], next);
  const conflicts = action === "approve" ? seen.conflicts : [];
  const { pick, patch = suggestion?.repair.patch, mistake } = readSettlements(conflicts, settlements);
  const repair = { ...suggestion?.repair, next, pick, patch };
  const ticks = useTicks(review.review_id);
  const request = { review_id: review.review_id, action, ticks, expected_seq: seen.session?.seq, ...repair };
  // As text, since the cache's own hashing would round long integers.
  const requestKey = stringifyJson(request);
  const isAtRest = useSettled(requestKey, TYPING_PAUSE_MS) === requestKey;
  const preview = useQuery({
    queryKey: ["decision-preview", requestKey],
    queryFn: () => client.reviews.decide.mutate({ ...request, dry_run: true }),
    enabled: control === null && !mistake && isAtRest,
    gcTime: 0,
  });
  const onFirstApproval = useFirstApproval(onClose);
  const decide = useMutation(
    trpc.reviews.decide.mutationOptions({
      onSuccess() {
        toast(seen.attachable ? "Dismissed." : `${DECISION_LOOKS[action].label}. ${outcome ?? ""}`);
        onDone();
      },
      onError(error) {
        onFirstApproval(error);
        // A refusal can mean that this page is behind.
        void queryClient.invalidateQueries(trpc.reviews.pathFilter());
      },
    }),
  );

  function confirm(): void {
    const read = control ? readAnswer(control, answerText) : { answer: suggestion?.repair.answer };
    setAnswerError("error" in read ? new Error(read.error) : null);
    if ("error" in read) return;
    decide.mutate({
      ...request,
      answer: read.answer,
      effects: repeatsEffects ? effects : undefined,
      note: note.trim() || undefined,
    });
  }

  const isSending = decide.isPending || decide.isSuccess;
  const problem = problemOf(decide.error);
  const winner = isSending ? null : whoWon(review, problem);
  const hasChanged = !isSending && !winner && review.session?.seq !== seen.session?.seq;
  const isUnpicked = !preview.data && conflicts.some(({ path }) => !settlements[path]);
  const isUnmet = !isUnpicked && problemOf(preview.error)?.code === "contract_violation";
  // A suggestion is not the operator's own change, so they see its diff first.
  const isUnseen = suggestion !== undefined && !preview.data;
  const refusal = mistake ? new Error(mistake) : isUnmet || isUnseen ? preview.error : null;
  const repeatsEffects = action === "retry" && seen.effects.length > 0;
  const label = actionLabel(seen, action);

  return (
    <Dialog
      title={<Sentence text={suggestion?.title ?? `${label}: ${seen.title}`} />}
      description={outcome}
      size={conflicts.length > 0 ? "lg" : "md"}
      onClose={onClose}
      footer={
        <DecidingFooter winner={winner} onClose={onClose} onDone={onDone}>
          {isUnmet && (
            <Button variant="primary" icon={Pencil} onClick={onEdit}>
              Edit the payload
            </Button>
          )}
          <Button
            variant={action === "reject" ? "danger" : isUnmet ? "secondary" : "primary"}
            shortcut="mod+enter"
            busy={isSending}
            disabled={
              hasChanged ||
              isUnmet ||
              isUnpicked ||
              isUnseen ||
              mistake !== undefined ||
              (repeatsEffects && !acceptsRepeat)
            }
            onClick={confirm}
          >
            {suggestion ? `Repair and ${label.toLowerCase()}` : label}
          </Button>
        </DecidingFooter>
      }
    >
      <div className="space-y-4">
        <WinnerNotice winner={winner} />
        {!winner && <ClaimNotice review={review} />}
        {hasChanged && (
          <ChangedSince
            seen={seen}
            now={review}
            onAccept={() => {
              setSeen(review);
              decide.reset();
            }}
          />
        )}
        {!winner && !hasChanged && <ProblemNotice error={answerError ?? decide.error ?? refusal} />}
        {control && (
          <AnswerField control={control} text={answerText} onChange={setAnswerText} errors={problem?.errors} />
        )}
        {conflicts.map((conflict) => (
          <ConflictPicker
            key={conflict.path}
            conflict={conflict}
            settlement={settlements[conflict.path]}
            onChange={(settlement) => setSettlements({ ...settlements, [conflict.path]: settlement })}
          />
        ))}
        {stages.length > 0 && <NextStage stages={stages} chosen={next} onChoose={setNext} />}
        {repeatsEffects && (
          <EffectsConsent
            effects={seen.effects}
            accepted={acceptsRepeat}
            onAccept={setAcceptsRepeat}
            choice={effects}
            onChoose={setEffects}
          />
        )}
        {action === "approve" && <CriteriaToConfirm review={seen} />}
        <TextArea
          label="Note"
          placeholder="Optional. The timeline keeps it, and the agent can read it."
          data-autofocus={control === null || undefined}
          maxLength={20_000}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {isUnseen && !preview.error && <Loading label="Trying the repair" />}
        {preview.data && preview.data.diff.length > 0 && (
          <Section title="What this does to the payload">
            <ChangeList changes={preview.data.diff} />
          </Section>
        )}
      </div>
    </Dialog>
  );
}
