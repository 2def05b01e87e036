"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Pencil, UserRoundCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { problemOf, useTRPC, useTRPCClient } from "@/components/data/trpc.ts";
import { type EffectChoice, EffectsConsent } from "@/components/repair/effects-consent.tsx";
import { actionLabel } from "@/components/reviews/action-looks.ts";
import { answerControlFor, initialText, readAnswer } from "@/components/reviews/answer.ts";
import { AnswerField } from "@/components/reviews/answer-field.tsx";
import { ChangedSince } from "@/components/reviews/changed-since.tsx";
import { ChangeList } from "@/components/state/change-list.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Section } from "@/components/ui/section.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Problem } from "@/core/protocol/common.ts";
import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";

interface DecisionDialogProps {
  /** Kept current while the dialog is open. */
  review: Review;
  action: Action;
  onClose: () => void;
  onDone: () => void;
  onEdit: () => void;
}

export function DecisionDialog({ review, action, onClose, onDone, onEdit }: DecisionDialogProps): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const toast = useToast();
  // The decision names the state that the operator saw, until they say that they have seen a newer one.
  const [seen, setSeen] = useState(review);
  const [control] = useState(() =>
    review.kind === "question" && action === "approve" ? answerControlFor(review.response_schema) : null,
  );
  const [answerText, setAnswerText] = useState(() => (control ? initialText(control) : ""));
  const [answerError, setAnswerError] = useState<Error | null>(null);
  const [effects, setEffects] = useState<EffectChoice>("same");
  const [acceptsRepeat, setAcceptsRepeat] = useState(false);
  const [note, setNote] = useState("");

  const request = { review_id: review.review_id, action, expected_seq: seen.session?.seq ?? 0 };
  const preview = useQuery({
    queryKey: ["decision-preview", request],
    queryFn: () => client.reviews.decide.mutate({ ...request, dry_run: true }),
    enabled: control === null,
    gcTime: 0,
  });
  const decide = useMutation(
    trpc.reviews.decide.mutationOptions({
      onSuccess() {
        toast(`${DECISION_LOOKS[action].label}. ${seen.outcomes[action] ?? ""}`);
        onDone();
      },
      // A refusal can mean that this page is behind.
      onError: () => void queryClient.invalidateQueries(trpc.reviews.pathFilter()),
    }),
  );

  function confirm(): void {
    const read = control ? readAnswer(control, answerText) : { answer: undefined };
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
  const isUnmet = problemOf(preview.error)?.code === "contract_violation";
  const repeatsEffects = action === "retry" && seen.effects.length > 0;
  const label = actionLabel(seen, action);

  return (
    <Dialog
      title={<Sentence text={`${label}: ${seen.title}`} />}
      description={seen.outcomes[action]}
      onClose={onClose}
      footer={
        winner ? (
          <Button variant="primary" onClick={onDone}>
            Open the next review
          </Button>
        ) : (
          <>
            <Button variant="ghost" onClick={onClose}>
              Cancel
            </Button>
            {isUnmet && (
              <Button variant="primary" icon={Pencil} onClick={onEdit}>
                Edit the payload
              </Button>
            )}
            <Button
              variant={action === "reject" ? "danger" : isUnmet ? "secondary" : "primary"}
              shortcut="mod+enter"
              busy={isSending}
              disabled={hasChanged || isUnmet || (repeatsEffects && !acceptsRepeat)}
              onClick={confirm}
            >
              {label}
            </Button>
          </>
        )
      }
    >
      <div className="space-y-4">
        {winner && (
          <Notice tone="warn" icon={UserRoundCheck} role="alert">
            {winner}
          </Notice>
        )}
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
        {!winner && !hasChanged && (
          <ProblemNotice error={answerError ?? decide.error ?? (isUnmet ? preview.error : null)} />
        )}
        {control && (
          <AnswerField control={control} text={answerText} onChange={setAnswerText} errors={problem?.errors} />
        )}
        {repeatsEffects && (
          <EffectsConsent
            effects={seen.effects}
            accepted={acceptsRepeat}
            onAccept={setAcceptsRepeat}
            choice={effects}
            onChoose={setEffects}
          />
        )}
        <TextArea
          label="Note"
          placeholder="Optional. The timeline keeps it, and the agent can read it."
          data-autofocus={control === null || undefined}
          maxLength={20_000}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {preview.data && preview.data.diff.length > 0 && (
          <Section title="What this does to the payload">
            <ChangeList changes={preview.data.diff} />
          </Section>
        )}
      </div>
    </Dialog>
  );
}

function whoWon({ status, decision }: Review, problem: Problem | null): string | null {
  if (status === "open" && problem?.code !== "already_decided") return null;
  const actor = decision?.actor ?? problem?.decided_by;
  const action = decision?.action ?? problem?.action;
  if (!actor || !action) return "This review closed when its session ended. There is nothing left to decide.";
  return `${actor} already decided this review, and chose to ${action}. Nothing more was recorded.`;
}
