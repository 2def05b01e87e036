"use client";

import type { ReactNode } from "react";
import { RepairDialog } from "@/components/repair/repair-dialog.tsx";
import type { Suggestion } from "@/components/repair/suggestion.ts";
import { AttachDialog } from "@/components/reviews/attach-dialog.tsx";
import { DecisionDialog } from "@/components/reviews/decision-dialog.tsx";
import type { Settlements } from "@/components/reviews/settlement.ts";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export type Opened =
  | { dialog: "decide"; action: Action; suggestion?: Suggestion; settled?: Settlements }
  | { dialog: "attach"; sessionId?: string }
  | { dialog: "edit" | "revert" };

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
  const shared = { review, onClose };
  function finishRepair(action?: Action): void {
    if (action) toast(`Repaired and ${DECISION_LOOKS[action].label.toLowerCase()}.`);
    onDone();
  }
  if (opened.dialog === "attach") return <AttachDialog {...shared} sessionId={opened.sessionId} onDone={onDone} />;
  if (opened.dialog === "decide")
    return <DecisionDialog {...shared} {...opened} onDone={onDone} onEdit={() => onOpen({ dialog: "edit" })} />;
  return (
    review.session && (
      <RepairDialog {...shared} session={review.session} startOn={opened.dialog} onDone={finishRepair} />
    )
  );
}
