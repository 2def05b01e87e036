import { Hourglass, UserRoundCheck } from "lucide-react";
import type { ReactNode } from "react";
import { FourEyesNotice } from "@/components/reviews/decide/four-eyes-notice.tsx";
import { Button } from "@/components/ui/button.tsx";
import { FormDialog, type FormDialogProps } from "@/components/ui/form-dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Deciding } from "./use-decision.ts";

interface DecidingDialogProps extends Omit<FormDialogProps, "sending" | "ignoresEnter"> {
  deciding: Deciding;
  /** Once someone else has decided, all that is left to do is move on. */
  onMoveOn: () => void;
}

/** The form dialog around `useDecision`. Its children place the error, the consent and `ChangedMeanwhile`. */
export function DecidingDialog({ deciding, onMoveOn, children, ...dialog }: DecidingDialogProps): ReactNode {
  const { winner, canSend, isSending, preview, waitsAgain } = deciding;
  const after = preview?.session;
  const moveOn = (
    <Button variant="primary" onClick={onMoveOn}>
      Open the next review
    </Button>
  );
  return (
    <FormDialog
      {...dialog}
      {...(winner && { submit: null, cancel: null, actions: moveOn })}
      ignoresEnter
      disabled={dialog.disabled || !canSend}
      sending={{ isPending: isSending }}
    >
      {winner && (
        <Notice tone="warn" icon={UserRoundCheck} role="alert">
          {winner}
        </Notice>
      )}
      {children}
      {waitsAgain && (
        <Notice tone="info" icon={Hourglass}>
          The run then waits for another decision before it goes on.
        </Notice>
      )}
      {after?.pipeline && after.pipeline_version && after.status !== "rejected" && (
        <FourEyesNotice name={after.pipeline} version={after.pipeline_version} />
      )}
    </FormDialog>
  );
}
