"use client";

import { CircleSlash, Download, Flag, GitFork, Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { RepairDialog } from "@/components/reviews/repair/repair-dialog.tsx";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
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
  const [dialog, setDialog] = useState<"flag" | "edit" | "revert" | "fork" | "cancel">();
  const close = (): void => setDialog(undefined);
  function done(message: string): void {
    close();
    toast(message);
    onChanged();
  }
  return (
    <div className="flex max-w-full shrink-0 flex-wrap gap-1 sm:gap-1.5 max-sm:*:px-2 max-sm:[&>*>svg]:hidden">
      <Button needs="operate" icon={Flag} shortcut="p" onClick={() => setDialog("flag")}>
        Flag
      </Button>
      <Button needs="operate" icon={Pencil} shortcut="e" onClick={() => setDialog("edit")}>
        Edit
      </Button>
      <Button
        needs="operate"
        icon={Undo2}
        shortcut="v"
        disabled={session.seq === 0}
        onClick={() => setDialog("revert")}
      >
        Revert
      </Button>
      <Button needs="operate" icon={GitFork} onClick={() => setDialog("fork")}>
        Fork
      </Button>
      <ButtonLink icon={Download} href={exportHref(session.session_id)} download prefetch={false}>
        Export
      </ButtonLink>
      {!hasEnded(session.status) && (
        <Button needs="operate" icon={CircleSlash} onClick={() => setDialog("cancel")}>
          Cancel
        </Button>
      )}
      {dialog === "flag" && <FlagDialog session={session} onClose={close} />}
      {dialog === "fork" && (
        <ForkDialog sessionId={session.session_id} shown={viewing ?? session.seq} onClose={close} />
      )}
      {dialog === "cancel" && (
        <CancelDialog sessionId={session.session_id} onClose={close} onDone={() => done("The session is cancelled.")} />
      )}
      {(dialog === "edit" || dialog === "revert") && (
        <RepairDialog
          session={session}
          startOn={dialog}
          startAt={viewing}
          onClose={close}
          onDone={() => done("The change is saved.")}
        />
      )}
    </div>
  );
}
