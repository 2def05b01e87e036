import { skipToken, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { useTicks } from "@/components/delegations/ticks.ts";
import { outcomeWith, stagesAfter } from "@/components/reviews/decide/next-stage.tsx";
import type { Request } from "@/components/reviews/decide/requests.ts";
import { type Answering, useAnswer } from "@/components/reviews/decide/use-answer.ts";
import { type Deciding, useDecision } from "@/components/reviews/decide/use-decision.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action, RevertPreview, SessionHead } from "@/core/protocol/session.ts";
import { type ActionChoice, actionChoices } from "../decide/offered-actions.ts";
import { type EditControls, useEdit } from "./use-edit.ts";

export interface Repair {
  controls: EditControls;
  preview: RevertPreview | undefined;
  choices: ActionChoice[];
  action: Action | undefined;
  setAction: (action: Action) => void;
  onward: { stages: string[]; chosen: string | undefined; onChoose: (stage: string | undefined) => void };
  answering: Answering;
  deciding: Deciding;
  /** What could not be loaded. */
  error: unknown;
  canSave: boolean;
  save: () => void;
}

export function useRepair(
  session: SessionHead,
  current: Review | undefined,
  onDone: (action?: Action) => void,
  onClose: () => void,
  firstAction?: Action,
): Repair {
  const { session_id } = session;
  // A review that closes meanwhile loses its actions, and the repair must not turn into a bare change.
  const [review, setReview] = useState(current);
  if (current?.status === "open" && current !== review) setReview(current);
  const review_id = review?.review_id;
  const trpc = useTRPC();
  const controls = useEdit(session, review_id);
  const { seenSeq, revertTo, note } = controls.unsaved;
  const { patch, mistake } = controls.edit;

  const previewQuery = useQuery(
    trpc.sessions.revertPreview.queryOptions(revertTo === null ? skipToken : { session_id, to: revertTo }, {
      gcTime: 0,
    }),
  );
  const preview = previewQuery.data;

  const [chosen, setAction] = useState(firstAction);
  const choices = review ? actionChoices(review, revertTo, preview?.next) : [];
  const action = (choices.find((choice) => choice.action === chosen) ?? choices[0])?.action;
  const [chosenStage, chooseStage] = useState<string>();
  const stages = review && action ? stagesAfter(review, action) : [];
  const next = stages.find((stage) => stage === chosenStage);

  const ticks = useTicks(review_id);
  const answering = useAnswer(review, action === "approve");
  const { answer } = answering;
  const hasContent = revertTo !== null || patch !== undefined || answer !== undefined;
  const isComplete = controls.loaded && !mistake && !answering.error && hasContent;
  const request = useMemo((): Request | undefined => {
    if (!isComplete) return undefined;
    const change = { expected_seq: seenSeq, revert_to: revertTo ?? undefined, patch };
    if (review_id === undefined || !action) return { to: "change", session_id, ...change };
    return { to: "decide", review_id, action, ticks, next, answer, ...change };
  }, [isComplete, revertTo, patch, session_id, review_id, action, ticks, next, answer, seenSeq]);
  const deciding = useDecision({
    review: current,
    session,
    seq: { seen: seenSeq, now: session.seq },
    request,
    onDone(_, sent) {
      controls.forget();
      onDone(sent.to === "decide" ? sent.action : undefined);
    },
    onFirstApproval() {
      controls.forget();
      onClose();
    },
  });

  return {
    controls,
    preview,
    choices: choices.map((each) =>
      each.action === action ? { ...each, outcome: outcomeWith(each.outcome, next) ?? "" } : each,
    ),
    action,
    setAction,
    onward: { stages, chosen: next, onChoose: chooseStage },
    answering,
    deciding,
    error: previewQuery.error ?? controls.error,
    canSave: revertTo === null || preview !== undefined,
    save: () => {
      const typed = controls.patchNow();
      if (!typed.mistake) deciding.send({ patch: typed.patch, note: note.trim() || undefined });
    },
  };
}
