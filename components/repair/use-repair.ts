import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { useFirstApproval } from "@/components/approvals/use-first-approval.ts";
import { problemOf, useTRPC } from "@/components/data/trpc.ts";
import { useTicks } from "@/components/delegations/ticks.ts";
import { outcomeWith, stagesAfter } from "@/components/reviews/next-stage.tsx";
import type { Review } from "@/core/protocol/review.ts";
import type { Action, Effect, RevertPreview, SessionHead } from "@/core/protocol/session.ts";
import { stringifyJson } from "@/core/state/text.ts";
import { type ActionChoice, actionChoices, effectsAtRisk } from "./choices.ts";
import type { EffectChoice } from "./effects-consent.tsx";
import { type ContractCheck, type RepairRequest, useContractCheck, useSendRepair } from "./use-contract-check.ts";
import { type DraftControls, useRepairDraft } from "./use-repair-draft.ts";

export interface Repair {
  controls: DraftControls;
  preview: RevertPreview | undefined;
  choices: ActionChoice[];
  action: Action | undefined;
  setAction: (action: Action) => void;
  onward: { stages: string[]; chosen: string | undefined; onChoose: (stage: string | undefined) => void };
  consent: {
    effects: Effect[];
    accepted: boolean;
    onAccept: (accepted: boolean) => void;
    choice: EffectChoice;
    onChoose: (choice: EffectChoice) => void;
  };
  check: ContractCheck;
  /** The session's seq, where it has moved past the one that the draft was made on. */
  movedTo: number | undefined;
  error: unknown;
  canSave: boolean;
  saving: boolean;
  save: () => void;
}

function staleSeq(error: unknown): number | undefined {
  const problem = problemOf(error);
  return problem?.code === "stale_seq" ? problem.seq : undefined;
}

export function useRepair(
  session: SessionHead,
  review: Review | undefined,
  onDone: (action?: Action) => void,
  onClose: () => void,
): Repair {
  const { session_id } = session;
  const review_id = review?.review_id;
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const controls = useRepairDraft(session, review_id);
  const { seenSeq, revertTo, note } = controls.draft;
  const { patch, mistake } = controls.edit;

  const previewQuery = useQuery(
    trpc.sessions.revertPreview.queryOptions(revertTo === null ? skipToken : { session_id, to: revertTo }, {
      gcTime: 0,
    }),
  );
  const preview = previewQuery.data;

  const [chosen, setAction] = useState<Action>();
  const choices = review ? actionChoices(review, revertTo, preview?.next) : [];
  const action = (choices.find((choice) => choice.action === chosen) ?? choices[0])?.action;
  const [chosenStage, chooseStage] = useState<string>();
  const stages = review && action ? stagesAfter(review, action) : [];
  const next = stages.find((stage) => stage === chosenStage);

  // A yes holds for the effects that were on show when it was given.
  const effects = effectsAtRisk(review, action, preview);
  const effectsKey = stringifyJson(effects);
  const [acceptedKey, setAcceptedKey] = useState<string>();
  const [choice, onChoose] = useState<EffectChoice>("same");
  const accepted = acceptedKey === effectsKey;

  const ticks = useTicks(review_id);
  const request = useMemo((): RepairRequest | undefined => {
    if (mistake || (revertTo === null && !patch)) return undefined;
    const decision = review_id !== undefined && action ? { review_id, action, ticks, next } : undefined;
    return { expected_seq: seenSeq, revert_to: revertTo ?? undefined, patch, decision };
  }, [mistake, revertTo, patch, review_id, action, ticks, next, seenSeq]);
  const check = useContractCheck(session_id, controls.loaded ? request : undefined);

  const send = useSendRepair(session_id);
  const mutation = useMutation({
    mutationFn: send,
    onSuccess: (_, { decision }) => {
      controls.forget();
      onDone(decision?.action);
    },
    onError: useFirstApproval(() => {
      controls.forget();
      onClose();
    }),
    onSettled: () => {
      void queryClient.invalidateQueries(trpc.sessions.head.queryFilter({ session_id }, { exact: true }));
      void queryClient.invalidateQueries(trpc.sessions.timeline.pathFilter());
      void queryClient.invalidateQueries(trpc.reviews.pathFilter());
    },
  });

  const refusal = check.state === "refused" ? check.error : undefined;
  const headSeq = Math.max(session.seq, staleSeq(mutation.error) ?? 0, staleSeq(refusal) ?? 0);
  const saving = mutation.isPending || mutation.isSuccess;
  const movedTo = headSeq > seenSeq && !saving ? headSeq : undefined;
  const seenEverything = controls.loaded && (revertTo === null || preview !== undefined) && !movedTo;
  const isCurrent = mutation.variables?.expected_seq === seenSeq && staleSeq(mutation.error) === undefined;

  return {
    controls,
    preview,
    choices: choices.map((each) =>
      each.action === action ? { ...each, outcome: outcomeWith(each.outcome, next) ?? "" } : each,
    ),
    action,
    setAction,
    onward: { stages, chosen: next, onChoose: chooseStage },
    consent: { effects, accepted, onAccept: (yes) => setAcceptedKey(yes ? effectsKey : undefined), choice, onChoose },
    check: movedTo ? { state: "idle" } : check,
    movedTo,
    error: previewQuery.error ?? controls.error ?? (isCurrent && !refusal ? mutation.error : undefined),
    canSave: request !== undefined && seenEverything && !problemOf(refusal) && (effects.length === 0 || accepted),
    saving,
    save: () => {
      const typed = controls.patchNow();
      if (!request || typed.mistake) return;
      const rest = { effects: effects.length > 0 ? choice : undefined, note: note.trim() || undefined };
      mutation.mutate({ ...request, patch: typed.patch, ...rest });
    },
  };
}
