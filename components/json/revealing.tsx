import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useMe } from "@/components/api/me.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { CopyButton } from "@/components/ui/copy.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { AskToReveal } from "@/components/ui/masked-text.tsx";
import { stringifyJson } from "@/core/json/text.ts";
import { FoldedText } from "./folded-text.tsx";

/** Whose masks they are. */
type Owner = { session_id: string } | { review_id: string };

/** Lets whoever may reveal choose any mask inside it. */
export function Revealing({ of, children }: { of: Owner; children: ReactNode }): ReactNode {
  const mayReveal = useMe()?.may_reveal;
  const [mask, setMask] = useState<string>();
  return (
    <>
      <AskToReveal value={mayReveal ? setMask : undefined}>{children}</AskToReveal>
      {mask && <RevealDialog of={of} mask={mask} onClose={() => setMask(undefined)} />}
    </>
  );
}

function RevealDialog({ of, mask, onClose }: { of: Owner; mask: string; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState("");
  const { masking } = useTRPC();
  // The value is forgotten when the dialog closes.
  const inSession = useMutation(masking.reveal.mutationOptions({ gcTime: 0 }));
  const inReview = useMutation(masking.revealInReview.mutationOptions({ gcTime: 0 }));
  const reveal = "review_id" in of ? inReview : inSession;
  const value: unknown = reveal.data?.value;
  const text = value === undefined || typeof value === "string" ? value : stringifyJson(value, 2);
  return (
    <FormDialog
      title={`Reveal ${mask}`}
      description="The audit log records who revealed it, and why."
      size="sm"
      onClose={onClose}
      cancel={text === undefined ? "Cancel" : "Hide"}
      actions={text !== undefined && <CopyButton label="Copy value" text={() => text} />}
      submit={text === undefined ? "Reveal" : null}
      disabled={reason.trim() === ""}
      sending={reveal}
      onSubmit={() =>
        "review_id" in of ? inReview.mutate({ ...of, mask, reason }) : inSession.mutate({ ...of, mask, reason })
      }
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
