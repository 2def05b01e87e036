import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useDryRun } from "@/components/api/dry-run.ts";
import { isRefusal, problemOf, useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import {
  type EffectChoice,
  type EffectsConsentProps,
  useConsent,
} from "@/components/reviews/decide/effects-consent.tsx";
import { useFirstApproval } from "@/components/reviews/decide/use-first-approval.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { Problem } from "@/core/protocol/common.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Effect, SessionHead } from "@/core/protocol/session.ts";
import { type Preview, type Request, sendRequest, tryRequest } from "./requests.ts";

const NONE: Effect[] = [];

interface DecisionOptions {
  /** Kept current, so that it tells when someone else has decided. A change to a session has none. */
  review?: Review;
  /** Where there may be no review. */
  session?: SessionHead;
  /** The session's seq as the person saw it, which the request names, and as it is now. */
  seq: { seen: number | undefined; now: number | undefined };
  /** Without the note and the choice on effects. Undefined while the form is incomplete. */
  request: Request | undefined;
  firstChoice?: EffectChoice;
  onDone: (session: SessionHead | null, sent: Request) => void;
  /** Under four eyes: the request now waits for a second person. */
  onFirstApproval: () => void;
}

export interface Deciding {
  /** The dry run of the request as it stands. */
  preview: Preview | undefined;
  isChecking: boolean;
  /** The dry run ends at another review. */
  waitsAgain: boolean;
  /** Why the request failed, or its dry run did. */
  error: unknown;
  /** Says who decided the review first. */
  winner: string | undefined;
  /** Where the session has moved past the state that the person saw. */
  moved: { from: number; to: number } | undefined;
  /** For `EffectsConsent`, where effects need a yes. */
  consent: EffectsConsentProps | undefined;
  canSend: boolean;
  isSending: boolean;
  /** Takes what needs no preview. */
  send: (late?: Pick<Extract<Request, { to: "change" }>, "note" | "patch">) => void;
}

/** The one way to decide, attach or change: it previews, asks about effects, and notices a stale page or a lost answer. */
export function useDecision(options: DecisionOptions): Deciding {
  const { review, session, seq, request, firstChoice, onDone, onFirstApproval } = options;
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const isClosed = review !== undefined && review.status !== "open";

  const { trial, text } = useDryRun(request, (tried) => tryRequest(client, tried), { enabled: !isClosed });

  const recordIfFirst = useFirstApproval(onFirstApproval);
  const sending = useMutation({
    mutationFn: ({ sent }: { sent: Request; text: string }) => sendRequest(client, sent),
    onSuccess: (after, { sent }) => onDone(after, sent),
    onError: recordIfFirst,
    onSettled() {
      // After a refusal too, which can mean that this page is behind.
      for (const part of [trpc.reviews, trpc.sessions.head, trpc.sessions.timeline])
        void queryClient.invalidateQueries(part.pathFilter());
    },
  });
  const isSending = sending.isPending || sending.isSuccess;
  const sendError = sending.variables?.text === text ? sending.error : null;
  const problem = problemOf(sendError) ?? problemOf(trial.error);

  const latest = Math.max(seq.now ?? 0, (problem?.code === "stale_seq" && problem.seq) || 0);
  const moved = seq.seen !== undefined && latest > seq.seen ? { from: seq.seen, to: latest } : undefined;
  const winner = review && whoWon(review, problem);

  // With no answer, what overtook the request may be the request itself. Its idempotency key tells which, and
  // sending it again can change nothing, as it is stale by now.
  const isSpent = winner !== undefined || (moved !== undefined && sendError !== null);
  const inDoubt = sending.isError && !isRefusal(sending.error) && isSpent ? sending.variables : undefined;
  const [askedAgain, setAskedAgain] = useState<object>();
  const askAgain = useEffectEvent(() => {
    if (!inDoubt || inDoubt === askedAgain) return;
    setAskedAgain(inDoubt);
    sending.mutate(inDoubt);
  });
  useEffect(() => {
    if (inDoubt) askAgain();
  }, [inDoubt]);

  const isPlainRetry = request?.to === "decide" && request.action === "retry" && request.revert_to === undefined;
  const listed = problem?.effects ?? trial.data?.effects;
  const crossed = useLastKnown(request ? listed : NONE);
  const repeated = isPlainRetry ? (review?.effects ?? NONE) : NONE;
  const atRisk = [...crossed, ...repeated.filter((effect) => !crossed.some((other) => other.seq === effect.seq))];
  const [choice, onChoose] = useState(firstChoice ?? "same");
  const consent = useConsent(atRisk, stringifyJson(atRisk), {
    choice,
    onChoose,
    cannot: (session ?? review?.session)?.cannot,
  });
  // A choice is sent only for a list that is known to be whole. Without one, the server refuses to cross an effect.
  const edits =
    request?.to === "change" || (request?.to === "decide" && (request.patch ?? request.revert_to) !== undefined);
  const hasConsent = !consent || (consent.accepted && (listed !== undefined || !edits));

  const isOvertaken = !isSending && !inDoubt && (winner ?? moved) !== undefined;
  const isReady = request !== undefined && !isOvertaken && !isRefusal(trial.error) && hasConsent;
  // The consent on show says it better.
  const failure = problem?.code === "effects_undecided" ? null : (sendError ?? trial.error);
  const after = trial.data?.session;
  return {
    preview: isOvertaken ? undefined : trial.data,
    waitsAgain:
      !isOvertaken && review !== undefined && after?.status === "waiting" && after.review_id !== review.review_id,
    isChecking: request !== undefined && trial.isPending && !isOvertaken,
    error: inDoubt ? sending.error : isOvertaken || isSending ? null : failure,
    winner: isOvertaken ? winner : undefined,
    moved: isOvertaken && !winner ? moved : undefined,
    consent,
    canSend: isReady || inDoubt !== undefined,
    isSending,
    send(late) {
      if (inDoubt) sending.mutate(inDoubt);
      else if (isReady)
        sending.mutate({ text, sent: { ...request, ...late, ...(consent && { effects: consent.choice }) } });
    },
  };
}

function whoWon({ status, decision }: Review, problem: Problem | null): string | undefined {
  if (status === "open" && problem?.code !== "already_decided") return undefined;
  const actor = decision?.actor ?? problem?.decided_by;
  const action = decision?.action ?? problem?.action;
  if (!actor || !action) return "This review closed when its session ended. There is nothing left to decide.";
  return `${actor} already decided this review, and chose to ${action}. Nothing more was recorded.`;
}

/** The list stays on show while the next dry run is under way. */
function useLastKnown(effects: Effect[] | undefined): Effect[] {
  const [known, setKnown] = useState(NONE);
  if (effects && effects !== known) setKnown(effects);
  return effects ?? known;
}
