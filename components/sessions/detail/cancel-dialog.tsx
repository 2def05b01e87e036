import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { NoteField, noteIn } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";

interface CancelDialogProps {
  sessionId: string;
  onClose: () => void;
  onDone: () => void;
}

export function CancelDialog({ sessionId, onClose, onDone }: CancelDialogProps): ReactNode {
  const cancel = useMutation(useTRPC().sessions.cancel.mutationOptions({ onSuccess: onDone }));
  return (
    <FormDialog
      title="Cancel this session?"
      description="No more stages run and its open reviews close. Its history stays, and flagging it reopens it."
      size="sm"
      onClose={onClose}
      cancel="Keep it"
      submit="Cancel the session"
      variant="danger"
      sending={cancel}
      onSubmit={(typed) => cancel.mutate({ session_id: sessionId, note: noteIn(typed) })}
    >
      <NoteField label="Note (optional)" />
    </FormDialog>
  );
}
