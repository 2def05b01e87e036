"use client";

import { useMutation } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { useMe } from "@/components/data/me.ts";
import { useTRPC } from "@/components/data/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { stringifyJson } from "@/core/state/text.ts";
import { CopyButton } from "./copy-button.tsx";
import { FoldedText } from "./folded-text.tsx";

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
  const form = useId();
  const [reason, setReason] = useState("");
  // The value is forgotten when the dialog closes.
  const reveal = useMutation(useTRPC().secrets.reveal.mutationOptions({ gcTime: 0 }));
  const value: unknown = reveal.data?.value;
  const text = value === undefined || typeof value === "string" ? value : stringifyJson(value, 2);
  function submit(event: FormEvent): void {
    event.preventDefault();
    reveal.mutate({ ...source, reason });
  }

  return (
    <Dialog
      title={`Reveal ${source.path}`}
      description="The audit log records who revealed it, and why."
      size="sm"
      onClose={onClose}
      footer={
        <>
          {text !== undefined && <CopyButton label="Copy value" text={() => text} />}
          <Button onClick={onClose}>{text === undefined ? "Cancel" : "Hide"}</Button>
          {text === undefined && (
            <Button type="submit" form={form} variant="primary" disabled={reason.trim() === "" || reveal.isPending}>
              Reveal
            </Button>
          )}
        </>
      }
    >
      {text === undefined ? (
        <form id={form} onSubmit={submit} className="space-y-3">
          <TextInput label="Reason" data-autofocus value={reason} onChange={(event) => setReason(event.target.value)} />
          {reveal.error && <ProblemNotice error={reveal.error} />}
        </form>
      ) : (
        <div role="status" className="rounded-lg border bg-sunken px-3 py-2 font-mono">
          <FoldedText text={text} />
        </div>
      )}
    </Dialog>
  );
}
