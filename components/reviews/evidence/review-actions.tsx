import { clsx } from "clsx";
import { History, Link2, ListChecks, Pencil, Wrench } from "lucide-react";
import { type ReactNode, use, useId } from "react";
import { can, isTraced } from "@/components/api/abilities.ts";
import { useMay } from "@/components/api/me.ts";
import { allOfCause, OpenFixContext } from "@/components/reviews/bulk/fix-context.ts";
import { ACTION_SHORTCUTS, actionLabel, isFailure } from "@/components/reviews/decide/action-looks.ts";
import type { Opened } from "@/components/reviews/evidence/review-dialogs.tsx";
import { reviewIdIn } from "@/components/reviews/location.ts";
import { ariaShortcut, ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { TONE_TEXT } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { CLOSED_LOOK, DECISION_LOOKS, type StatusLook } from "@/components/ui/status.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";

export function ReviewActions({ review, onOpen }: { review: Review; onOpen: (opened: Opened) => void }): ReactNode {
  const { session } = review;
  const openFix = use(OpenFixContext);
  const likeliest = review.candidates[0]?.session_id;
  const first = isFailure(review) ? "retry" : undefined;
  const mayChange = useMay("change");
  const actions = review.actions
    .filter((action) => mayChange || action !== "reject")
    .toSorted((one, other) => Number(other === first) - Number(one === first));
  // A flagged session has no step to run again: its retry goes on from a checkpoint.
  const choose = (action: Action): void =>
    onOpen(action === "retry" && review.kind === "flagged" ? { dialog: "revert" } : { dialog: "decide", action });

  return (
    <section aria-label="Actions" className="shrink-0 border-t bg-canvas">
      <div className="flex @xl:flex-row flex-col-reverse gap-1.5 px-3 py-2.5 md:px-6">
        <div className="grid flex-1 auto-rows-fr @max-md:auto-cols-auto @max-md:grid-flow-col @md:grid-cols-2 gap-1.5">
          {review.attachable && (
            <ActionButton
              label="Attach"
              icon={Link2}
              tone="accent"
              shortcut="a"
              outcome={
                likeliest
                  ? `To ${likeliest} or another session, after a preview`
                  : "To a session that you find, or a new one"
              }
              onChoose={() => onOpen({ dialog: "attach", sessionId: likeliest })}
            />
          )}
          {actions.map((action) => (
            <ActionButton
              key={action}
              {...(isTraced(review) ? CLOSED_LOOK : DECISION_LOOKS[action])}
              label={actionLabel(review, action)}
              shortcut={ACTION_SHORTCUTS[action]}
              outcome={review.outcomes[action]}
              onChoose={() => choose(action)}
            />
          ))}
        </div>
        <div className="grid auto-cols-fr grid-flow-col gap-1.5 @xl:grid-flow-row @xl:*:h-auto @xl:*:min-h-7 @xl:[&_kbd]:ml-auto [&_kbd]:text-muted">
          {mayChange && can(session, "edit") && (
            <Button
              icon={Pencil}
              shortcut="e"
              title="Change the payload, then decide"
              onClick={() => onOpen({ dialog: "edit" })}
            >
              Edit
            </Button>
          )}
          {mayChange && can(session, "revert") && (
            <Button
              icon={History}
              shortcut="v"
              title="Go back to a checkpoint, and go on from there"
              onClick={() => onOpen({ dialog: "revert" })}
            >
              Revert
            </Button>
          )}
          {openFix && (
            <Button
              icon={isTraced(review) ? ListChecks : Wrench}
              shortcut="shift+f"
              title="Apply one decision to every open review of this cause, after a preview"
              onClick={() =>
                reviewIdIn(location.pathname) === review.review_id && openFix({ cause: review.cause, sample: review })
              }
            >
              {allOfCause(review)}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}

interface ActionButtonProps extends StatusLook {
  shortcut: string;
  outcome: string | undefined;
  onChoose: () => void;
}

function ActionButton({ label, icon: Icon, tone, shortcut, outcome, onChoose }: ActionButtonProps): ReactNode {
  const outcomeId = useId();
  useShortcut({ shortcut, description: label }, onChoose);
  return (
    <button
      type="button"
      aria-label={label}
      aria-describedby={outcomeId}
      aria-keyshortcuts={ariaShortcut(shortcut)}
      title={outcome}
      onClick={onChoose}
      className="flex @md:min-h-8 min-h-10 @md:min-w-0 items-center justify-center @md:gap-2 gap-1.5 rounded-md border border-line-strong bg-raised @md:px-2.5 px-1.5 py-1 text-left @md:odd:last:col-span-2 hover:bg-hover"
    >
      <Icon aria-hidden className={clsx("size-3.5 shrink-0", TONE_TEXT[tone])} />
      <span className="@md:wrap-anywhere line-clamp-3 @md:flex-1 leading-4">
        <span className="font-medium @md:after:content-[':']">{label}</span>{" "}
        <span id={outcomeId} className="@max-md:hidden text-[11px] text-muted">
          {outcome}
        </span>
      </span>
      <span className="@md:flex hidden text-muted">
        <ShortcutHint shortcut={shortcut} inline />
      </span>
    </button>
  );
}
