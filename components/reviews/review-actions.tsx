"use client";

import { clsx } from "clsx";
import { History, Pencil } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { ariaShortcut, KeyHint } from "@/components/keys/key-hint.tsx";
import { useKey } from "@/components/keys/use-key.tsx";
import { RepairDialog } from "@/components/repair/repair-dialog.tsx";
import { ACTION_KEYS, actionLabel } from "@/components/reviews/action-looks.ts";
import { DecisionDialog } from "@/components/reviews/decision-dialog.tsx";
import { reviewIdIn } from "@/components/reviews/location.ts";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { DECISION_LOOKS } from "@/components/ui/status.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";

type Opened = Action | "edit" | "revert";

export function ReviewActions({ review, onDecided }: { review: Review; onDecided: () => void }): ReactNode {
  const [opened, setOpened] = useState<Opened | null>(null);
  const toast = useToast();
  const { session } = review;
  const close = (): void => setOpened(null);
  function open(dialog: Opened): void {
    // A key pressed straight after j or k is meant for a review that is not on screen yet.
    if (reviewIdIn(location.pathname) === review.review_id) setOpened(dialog);
  }
  function finish(): void {
    close();
    onDecided();
  }
  function finishRepair(action?: Action): void {
    if (action) toast(`Repaired and ${DECISION_LOOKS[action].label.toLowerCase()}.`);
    finish();
  }
  // A flagged session has no step to run again: its retry goes on from a checkpoint.
  const choose = (action: Action): void => open(action === "retry" && review.kind === "flagged" ? "revert" : action);

  // A dialog outlives the review being open, so that it can say who decided it first.
  return (
    <>
      {review.status === "open" && (
        <section aria-label="Actions" className="shrink-0 border-t bg-canvas">
          <div className="flex @xl:flex-row flex-col-reverse gap-1.5 px-3 py-2.5 md:px-6">
            <div className="grid flex-1 auto-rows-fr @max-md:auto-cols-fr @max-md:grid-flow-col @md:grid-cols-2 gap-1.5">
              {review.actions.map((action) => (
                <ActionButton key={action} review={review} action={action} onChoose={() => choose(action)} />
              ))}
            </div>
            {session && (
              <div className="grid @xl:grid-cols-1 grid-cols-2 gap-1.5 @xl:*:h-auto @xl:[&_kbd]:ml-auto [&_kbd]:text-muted">
                <Button icon={Pencil} shortcut="e" title="Change the payload, then decide" onClick={() => open("edit")}>
                  Edit
                </Button>
                <Button
                  icon={History}
                  shortcut="v"
                  title="Go back to a checkpoint, and go on from there"
                  onClick={() => open("revert")}
                >
                  Revert
                </Button>
              </div>
            )}
          </div>
        </section>
      )}
      {opened === "edit" || opened === "revert"
        ? session && (
            <RepairDialog session={session} review={review} startOn={opened} onClose={close} onDone={finishRepair} />
          )
        : opened && (
            <DecisionDialog
              review={review}
              action={opened}
              onClose={close}
              onDone={finish}
              onEdit={() => open("edit")}
            />
          )}
    </>
  );
}

function ActionButton({
  review,
  action,
  onChoose,
}: {
  review: Review;
  action: Action;
  onChoose: () => void;
}): ReactNode {
  const label = actionLabel(review, action);
  const shortcut = ACTION_KEYS[action];
  const outcomeId = useId();
  const { icon: Icon, tone } = DECISION_LOOKS[action];
  useKey({ shortcut, description: label }, onChoose);
  return (
    <button
      type="button"
      aria-label={label}
      aria-describedby={outcomeId}
      aria-keyshortcuts={ariaShortcut(shortcut)}
      title={review.outcomes[action]}
      onClick={onChoose}
      className="flex @md:min-h-8 min-h-10 min-w-0 items-center justify-center @md:gap-2 gap-1.5 rounded-md border border-line-strong bg-raised @md:px-2.5 py-1 text-left @md:odd:last:col-span-2 hover:bg-hover"
    >
      <Icon aria-hidden className={clsx("size-3.5 shrink-0", TONE_TEXT[tone])} />
      <span className="wrap-anywhere line-clamp-3 @md:flex-1 leading-4">
        <span className="@md:mr-1 font-medium">{label}</span>{" "}
        <span id={outcomeId} className="@max-md:hidden text-[11px] text-muted">
          {review.outcomes[action]}
        </span>
      </span>
      <span className="@md:flex hidden text-muted">
        <KeyHint shortcut={shortcut} inline />
      </span>
    </button>
  );
}
