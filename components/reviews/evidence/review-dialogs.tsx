import { type ReactNode, useState } from "react";
import { hasCard } from "@/components/reviews/card/choices.ts";
import { AttachDialog } from "@/components/reviews/decide/attach-dialog.tsx";
import { type CardChoice, CardDialog } from "@/components/reviews/decide/card-dialog.tsx";
import { DecisionDialog, type Lead } from "@/components/reviews/decide/decision-dialog.tsx";
import type { Settlements } from "@/components/reviews/decide/settlement.ts";
import type { Suggestion } from "@/components/reviews/decide/suggestion.ts";
import { RepairDialog } from "@/components/reviews/evidence/large-dialogs.ts";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export type Opened =
  | ({ dialog: "decide"; suggestion?: Suggestion; settled?: Settlements; askAgain?: true } & CardChoice)
  | { dialog: "attach"; sessionId?: string }
  | { dialog: "edit" | "revert"; lead?: Lead };

interface ReviewDialogsProps {
  review: Review;
  opened: Opened;
  onOpen: (opened: Opened) => void;
  onClose: () => void;
  onDone: () => void;
}

/** A dialog outlives the review being open, so that it can say who decided it first. */
export function ReviewDialogs({ review, opened, onOpen, onClose, onDone }: ReviewDialogsProps): ReactNode {
  const toast = useToast();
  const [isCard] = useState(hasCard(review));
  const shared = { review, onClose };
  function finishRepair(action?: Action): void {
    if (action) toast(`Repaired and ${DECISION_LOOKS[action].label.toLowerCase()}.`);
    onDone();
  }
  if (opened.dialog === "attach") return <AttachDialog {...shared} sessionId={opened.sessionId} onDone={onDone} />;
  if (opened.dialog === "decide" && isCard && !opened.suggestion)
    return <CardDialog {...shared} {...opened} onDone={onDone} />;
  if (opened.dialog === "decide")
    return (
      <DecisionDialog {...shared} {...opened} onDone={onDone} onEdit={(lead) => onOpen({ dialog: "edit", lead })} />
    );
  return (
    review.session && (
      <RepairDialog
        {...shared}
        session={review.session}
        startOn={opened.dialog}
        lead={opened.lead}
        onDone={finishRepair}
      />
    )
  );
}
