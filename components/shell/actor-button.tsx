import { CircleUserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { writeActor } from "@/components/api/actor.ts";
import { useActor, useMe } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { DialogButton } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";

export function ActorButton(): ReactNode {
  const actor = useActor();
  if (!useMe()?.local) return null;
  return (
    <DialogButton
      variant="ghost"
      icon={CircleUserRound}
      aria-label={`Your name: ${actor}`}
      dialog={(close) => <ActorDialog actor={actor} onClose={close} />}
    >
      <span className="hidden max-w-36 truncate lg:block">{actor}</span>
    </DialogButton>
  );
}

function ActorDialog({ actor, onClose }: { actor: string; onClose: () => void }): ReactNode {
  const [text, setText] = useState(actor);
  const refresh = useRefresh();
  const name = text
    .toWellFormed()
    .replace(/\p{Cc}/gu, " ")
    .trim();
  function save(): void {
    writeActor(name);
    // Which reviews and approvals are yours depends on it.
    void refresh();
    onClose();
  }
  return (
    <FormDialog
      title="Your name"
      description="The timeline shows it beside your decisions and edits. It is kept in this browser."
      size="sm"
      onClose={onClose}
      submit="Save"
      disabled={name === ""}
      onSubmit={save}
    >
      <TextInput label="Name" data-autofocus maxLength={100} value={text} onValue={setText} />
    </FormDialog>
  );
}
