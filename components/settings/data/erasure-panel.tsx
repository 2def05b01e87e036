"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { noteIn, TextInput } from "@/components/ui/fields.tsx";
import { Form } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { describeErasure, type Erasure } from "@/core/protocol/admin/data.ts";

export function ErasurePanel(): ReactNode {
  const [userId, setUserId] = useState("");
  const count = useMutation(useTRPC().data.erase.mutationOptions());
  const found = count.data;
  const isEmpty = found?.sessions === 0 && found.unattached_reviews === 0;
  return (
    <Panel
      title="Erase a user"
      description="Removes every session of one user, whatever its status, and the unattached handoffs that name them. You see a count first."
    >
      <Form inline onSubmit={() => count.mutate({ user_id: userId, dry_run: true })}>
        <div className="w-72 max-w-full">
          <TextInput
            label="User id"
            required
            maxLength={500}
            value={userId}
            onValue={(typed) => {
              setUserId(typed);
              count.reset();
            }}
          />
        </div>
        <Button type="submit" busy={count.isPending}>
          Find their data
        </Button>
      </Form>
      <ProblemNotice error={count.error} />
      {isEmpty && <p role="status">Nothing is stored under that id. It must match exactly.</p>}
      {found && !isEmpty && <ConfirmErasure userId={userId} found={found} onClose={count.reset} />}
    </Panel>
  );
}

function ConfirmErasure({
  userId,
  found,
  onClose,
}: {
  userId: string;
  found: Erasure;
  onClose: () => void;
}): ReactNode {
  const queryClient = useQueryClient();
  const toast = useToast();
  const [typed, setTyped] = useState("");
  const erase = useMutation(
    useTRPC().data.erase.mutationOptions({
      onSuccess(erased) {
        toast(`Erased ${describeErasure(erased)}.`);
        queryClient.removeQueries({ type: "inactive" });
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      size="sm"
      title={`Erase ${userId}?`}
      description={`This removes ${describeErasure(found)}, and cannot be undone.`}
      onClose={onClose}
      submit="Erase for good"
      variant="danger"
      disabled={typed !== userId}
      sending={erase}
      onSubmit={(sent) => erase.mutate({ user_id: userId, note: noteIn(sent) })}
    >
      <TextInput label="Type the id again to confirm" data-autofocus value={typed} onValue={setTyped} />
      <TextInput label="Why, for the audit log (do not name the user)" name="note" />
    </FormDialog>
  );
}
