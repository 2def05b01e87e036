import { CircleSlash, Download, Flag, GitFork, Pencil, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { can } from "@/components/api/abilities.ts";
import { RepairDialog } from "@/components/reviews/repair/repair-dialog.tsx";
import { ButtonLink, DialogButton } from "@/components/ui/button.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { SessionHead } from "@/core/protocol/session.ts";
import { exportHref } from "../../ui/links.ts";
import { CancelDialog } from "./cancel-dialog.tsx";
import { FlagDialog } from "./flag-dialog.tsx";
import { ForkDialog } from "./fork-dialog.tsx";
import { hasEnded } from "./standing.ts";

interface SessionActionsProps {
  session: SessionHead;
  /** The earlier checkpoint on show, which a revert offers first and a fork starts from. */
  viewing: number | undefined;
  onChanged: () => void;
}

export function SessionActions({ session, viewing, onChanged }: SessionActionsProps): ReactNode {
  const toast = useToast();
  const { session_id } = session;
  const done = (close: () => void, message: string) => (): void => {
    close();
    toast(message);
    onChanged();
  };
  const repair =
    (startOn: "edit" | "revert") =>
    (close: () => void): ReactNode => (
      <RepairDialog
        session={session}
        startOn={startOn}
        startAt={viewing}
        onClose={close}
        onDone={done(close, "The change is saved.")}
      />
    );
  return (
    <div className="flex max-w-full shrink-0 flex-wrap gap-1 sm:gap-1.5 max-sm:*:px-2 max-sm:[&>*>svg]:hidden">
      <DialogButton
        needs="operate"
        icon={Flag}
        shortcut="p"
        dialog={(close) => <FlagDialog session={session} onClose={close} />}
      >
        Flag
      </DialogButton>
      {can(session, "edit") && (
        <DialogButton needs="change" icon={Pencil} shortcut="e" dialog={repair("edit")}>
          Edit
        </DialogButton>
      )}
      {can(session, "revert") && (
        <DialogButton needs="change" icon={Undo2} shortcut="v" disabled={session.seq === 0} dialog={repair("revert")}>
          Revert
        </DialogButton>
      )}
      {can(session, "fork") && (
        <DialogButton
          needs="change"
          icon={GitFork}
          dialog={(close) => <ForkDialog sessionId={session_id} shown={viewing ?? session.seq} onClose={close} />}
        >
          Fork
        </DialogButton>
      )}
      <ButtonLink icon={Download} href={exportHref(session_id)} download>
        Export
      </ButtonLink>
      <DialogButton
        needs="change"
        icon={CircleSlash}
        hidden={hasEnded(session.status) || !can(session, "cancel")}
        dialog={(close) => (
          <CancelDialog sessionId={session_id} onClose={close} onDone={done(close, "The session is cancelled.")} />
        )}
      >
        Cancel
      </DialogButton>
    </div>
  );
}
