"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { Form } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";
import { describeCount } from "@/core/protocol/admin/data.ts";

export function RetentionPanel(): ReactNode {
  const retention = useQuery(useTRPC().data.retention.queryOptions());
  return (
    <Panel
      title="Retention"
      description="Removes sessions some time after they end, with their history and reviews. A running or waiting session is never removed."
    >
      {retention.data ? (
        <RetentionForm days={retention.data.days} />
      ) : (
        <Unloaded error={retention.error} refetch={retention.refetch} />
      )}
    </Panel>
  );
}

function RetentionForm({ days }: { days: number | null }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState(String(days ?? ""));
  const [confirming, setConfirming] = useState(false);
  const client = useTRPCClient();
  const edited = useEdited({ days }, { days: "Days to keep" }, () => client.data.retention.query());
  const { expected } = edited;
  const save = useMutation(
    trpc.data.setRetention.mutationOptions({
      onError: edited.onError,
      onSuccess(saved) {
        edited.onSuccess(saved);
        setTyped(String(saved.days ?? ""));
        queryClient.setQueryData(trpc.data.retention.queryKey(), saved);
      },
      onSettled: () => setConfirming(false),
    }),
  );
  return (
    <>
      <p role="status">
        {days === null
          ? "Off: sessions are kept for ever."
          : `On: sessions are removed ${describeCount(days, "day")} after they end.`}
      </p>
      <Form inline onSubmit={() => setConfirming(true)}>
        <div className="w-32">
          <TextInput
            label="Days to keep"
            type="number"
            required
            min={1}
            max={36_500}
            value={typed}
            onValue={setTyped}
          />
        </div>
        <Button type="submit" disabled={Number(typed) === days}>
          {days === null ? "Turn on" : "Change"}
        </Button>
        {days !== null && (
          <Button variant="ghost" disabled={save.isPending} onClick={() => save.mutate({ days: null, expected })}>
            Turn off
          </Button>
        )}
      </Form>
      {edited.notice}
      <ProblemNotice error={edited.otherwise(save.error)} />
      {confirming && (
        <FormDialog
          size="sm"
          title={`Keep ended sessions for ${describeCount(Number(typed), "day")}?`}
          onClose={() => setConfirming(false)}
          submit="Remove older sessions"
          variant="danger"
          sending={{ isPending: save.isPending }}
          onSubmit={() => save.mutate({ days: Number(typed), expected })}
        >
          Removal of those that ended earlier begins within seconds, and cannot be undone.
        </FormDialog>
      )}
    </>
  );
}
