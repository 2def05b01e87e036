"use client";

import { Check, Copy, MailWarning } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useCopy } from "@/components/ui/use-copy.ts";
import type { PersonWithLink } from "@/core/protocol/people.ts";

/** Without a public URL the server knows itself only as 127.0.0.1, and this page's address is the better one. */
export function reachable(link: string): string {
  const { hostname, pathname, hash } = new URL(link);
  return hostname === "127.0.0.1" ? location.origin + pathname + hash : link;
}

export function LinkDialog({ person, link, onClose }: PersonWithLink & { onClose: () => void }): ReactNode {
  const { copied, copy } = useCopy();
  const url = reachable(link.url);
  const until = new Date(link.expires_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <Dialog
      title={`${person.status === "invited" ? "Invitation" : "Password reset"} for ${person.name}`}
      description={`${link.mail === "sent" ? "This link was emailed" : "Send this link"} to ${person.email}. It works once, until ${until}, and is not shown again.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Done</Button>
          <Button variant="primary" icon={copied ? Check : Copy} data-autofocus onClick={() => copy(url)}>
            {copied ? "Copied" : "Copy link"}
          </Button>
        </>
      }
    >
      <div className="grid gap-3">
        <TextInput label="One-time link" readOnly value={url} onFocus={(event) => event.target.select()} />
        {link.mail === "failed" && (
          <Notice tone="warn" icon={MailWarning}>
            The email could not be sent. The server's log has the cause.
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
