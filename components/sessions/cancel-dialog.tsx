"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";

interface CancelDialogProps {
  sessionId: string;
  onClose: () => void;
  onDone: () => void;
}

export function CancelDialog({ sessionId, onClose, onDone }: CancelDialogProps): ReactNode {
  const [note, setNote] = useState("");
  const cancel = useMutation(useTRPC().sessions.cancel.mutationOptions({ onSuccess: onDone }));
  return (
    <Dialog
      title="Cancel this session?"
      description="No more stages run and its open reviews close. Its history stays, and flagging it reopens it."
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          <Button
            variant="danger"
            shortcut="mod+enter"
            busy={cancel.isPending}
            onClick={() => cancel.mutate({ session_id: sessionId, note: note.trim() || undefined })}
          >
            Cancel the session
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <TextArea
          label="Note (optional)"
          data-autofocus
          maxLength={20_000}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <ProblemNotice error={cancel.error} />
      </div>
    </Dialog>
  );
}
