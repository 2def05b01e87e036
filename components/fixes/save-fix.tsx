"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Bookmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { describeRepair } from "@/components/fixes/words.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { FixRepair } from "@/core/protocol/fix.ts";

export function SaveFixButton({ cause, repair }: { cause: string; repair: FixRepair | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Bookmark} disabled={!repair} onClick={() => setOpen(true)}>
        Save this fix
      </Button>
      {isOpen && repair && <SaveDialog cause={cause} repair={repair} onClose={() => setOpen(false)} />}
    </>
  );
}

function SaveDialog({ cause, repair, onClose }: { cause: string; repair: FixRepair; onClose: () => void }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const [name, setName] = useState("");
  const save = useMutation(
    trpc.fixes.save.mutationOptions({
      onSuccess() {
        toast("Saved. It is offered whenever this cause returns.");
        void queryClient.invalidateQueries(trpc.fixes.pathFilter());
        onClose();
      },
    }),
  );
  function confirm(): void {
    if (name.trim() && !save.isPending) save.mutate({ ...repair, cause, name: name.trim() });
  }
  return (
    <Dialog
      title="Save this fix"
      description={<Sentence text={describeRepair(repair)} />}
      size="sm"
      onClose={onClose}
      footer={
        <Button variant="primary" shortcut="mod+enter" busy={save.isPending} disabled={!name.trim()} onClick={confirm}>
          Save
        </Button>
      }
    >
      <div className="space-y-3">
        <ProblemNotice error={save.error} />
        <TextInput
          label="Name"
          data-autofocus
          maxLength={100}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && confirm()}
        />
      </div>
    </Dialog>
  );
}
