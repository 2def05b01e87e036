import type { ReactNode } from "react";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { CopyId } from "@/components/ui/copy.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import type { AuditEvent } from "@/core/protocol/admin/audit.ts";
import { ACTOR_KINDS, actionWords } from "./filters.ts";

export function EventDialog({ event, onClose }: { event: AuditEvent; onClose: () => void }): ReactNode {
  const { audit_id, at, actor, actor_id, actor_kind, actor_name, action, what, why, session_id, review_id, pipeline } =
    event;
  const link = (id: string, href: string): ReactNode => (
    <Link href={href} className="font-mono text-accent text-xs hover:underline">
      {id}
    </Link>
  );
  const facts = {
    Who: `${actor_name} (${ACTOR_KINDS[actor_kind].one}${actor_kind === "unverified" ? "" : `, ${actor_id}`})`,
    "Called then": actor !== actor_name && actor,
    When: new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" }),
    What: <FoldedText text={what} />,
    Why: why && <FoldedText text={why} />,
    Session: session_id && link(session_id, sessionHref(session_id)),
    Review: review_id && link(review_id, reviewHref(review_id)),
    Pipeline: pipeline,
    Record: <CopyId id={audit_id} />,
  };
  return (
    <Dialog title={actionWords(action)} onClose={onClose}>
      <dl className="space-y-2">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name} className="flex items-baseline gap-3">
              <dt className="w-16 shrink-0 text-faint text-xs">{name}</dt>
              <dd className="wrap-anywhere min-w-0 flex-1">{value}</dd>
            </div>
          ))}
      </dl>
    </Dialog>
  );
}
