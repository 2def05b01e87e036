import { useMutation } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMe } from "@/components/api/me.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { CopyButton } from "@/components/ui/copy.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { stringifyJson } from "@/core/json/text.ts";
import { FoldedText } from "../folded-text.tsx";

/** A place in a session's envelope. */
export interface Source {
  session_id: string;
  path: string;
  at?: number;
}

export function RevealButton({ source }: { source: Source }): ReactNode {
  const mayReveal = useMe()?.may_reveal;
  const [isOpen, setOpen] = useState(false);
  if (!mayReveal) return <span title="Seeing it needs the permission to reveal">Masked</span>;
  return (
    <>
      <Button size="sm" variant="ghost" icon={Eye} onClick={() => setOpen(true)}>
        Reveal
      </Button>
      {isOpen && <RevealDialog source={source} onClose={() => setOpen(false)} />}
    </>
  );
}

function RevealDialog({ source, onClose }: { source: Source; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState("");
  // The value is forgotten when the dialog closes.
  const reveal = useMutation(useTRPC().masking.reveal.mutationOptions({ gcTime: 0 }));
  const value: unknown = reveal.data?.value;
  const text = value === undefined || typeof value === "string" ? value : stringifyJson(value, 2);
  return (
    <FormDialog
      title={`Reveal ${source.path}`}
      description="The audit log records who revealed it, and why."
      size="sm"
      onClose={onClose}
      cancel={text === undefined ? "Cancel" : "Hide"}
      actions={text !== undefined && <CopyButton label="Copy value" text={() => text} />}
      submit={text === undefined ? "Reveal" : null}
      disabled={reason.trim() === ""}
      sending={reveal}
      onSubmit={() => reveal.mutate({ ...source, reason })}
    >
      {text === undefined ? (
        <TextInput label="Reason" data-autofocus value={reason} onValue={setReason} />
      ) : (
        <div role="status" className="rounded-lg border bg-sunken px-3 py-2 font-mono">
          <FoldedText text={text} />
        </div>
      )}
    </FormDialog>
  );
}
