import { useMutation } from "@tanstack/react-query";
import { Bookmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { describeRepair } from "@/components/fixes/words.ts";
import { DialogButton } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";

export function SaveFixButton({ cause, repair }: { cause: string; repair: FixRepair | undefined }): ReactNode {
  return (
    <DialogButton
      icon={Bookmark}
      disabled={!repair}
      dialog={(close) => repair && <SaveDialog cause={cause} repair={repair} onClose={close} />}
    >
      Save this fix
    </DialogButton>
  );
}

function SaveDialog({ cause, repair, onClose }: { cause: string; repair: FixRepair; onClose: () => void }): ReactNode {
  const refresh = useRefresh("fixes");
  const toast = useToast();
  const [name, setName] = useState("");
  const save = useMutation(
    useTRPC().fixes.save.mutationOptions({
      onSuccess() {
        toast("Saved. It is offered whenever this cause returns.");
        void refresh();
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title="Save this fix"
      description={<Sentence text={describeRepair(repair)} />}
      size="sm"
      submit="Save"
      sending={save}
      disabled={!name.trim()}
      onSubmit={() => save.mutate({ ...repair, cause, name: name.trim() })}
      onClose={onClose}
    >
      <TextInput label="Name" data-autofocus maxLength={100} value={name} onValue={setName} />
    </FormDialog>
  );
}
