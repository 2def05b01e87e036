import { MailWarning } from "lucide-react";
import type { ReactNode } from "react";
import { ShownOnce } from "@/components/settings/shown-once.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { PersonWithLink } from "@/core/protocol/admin/people.ts";

/** Without a public URL the server knows itself only as 127.0.0.1, and this page's address is the better one. */
export function reachable(link: string): string {
  const { hostname, pathname, hash } = new URL(link);
  return hostname === "127.0.0.1" ? location.origin + pathname + hash : link;
}

export function LinkDialog({ person, link, onClose }: PersonWithLink & { onClose: () => void }): ReactNode {
  const url = reachable(link.url);
  const until = new Date(link.expires_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ShownOnce
      title={`${person.status === "invited" ? "Invitation" : "Password reset"} for ${person.name}`}
      description={`${link.mail === "sent" ? "This link was emailed" : "Send this link"} to ${person.email}. It works once, until ${until}, and is not shown again.`}
      onClose={onClose}
      secret={url}
      copyLabel="Copy link"
    >
      <div className="grid gap-3">
        <TextInput label="One-time link" readOnly value={url} onFocus={(event) => event.target.select()} />
        {link.mail === "failed" && (
          <Notice tone="warn" icon={MailWarning}>
            The email could not be sent. The server's log has the cause.
          </Notice>
        )}
      </div>
    </ShownOnce>
  );
}
