"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Bookmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { describeRepair } from "@/components/fixes/words.ts";
import { Button } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";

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
      <TextInput
        label="Name"
        data-autofocus
        maxLength={100}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </FormDialog>
  );
}
