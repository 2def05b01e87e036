import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { Form } from "@/components/ui/form.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";

export function AllowedHosts(): ReactNode {
  const { data, error } = useQuery(useTRPC().notifications.allowedTargets.queryOptions());
  return (
    <Panel
      title="Allowed hosts"
      description="A review’s callback_url may name only these hosts. A destination needs to be listed only if its address is private."
    >
      {data ? <TargetsForm allowed={data.allowed} /> : <ProblemNotice error={error} />}
    </Panel>
  );
}

function TargetsForm({ allowed }: { allowed: string[] }): ReactNode {
  const toast = useToast();
  const client = useTRPCClient();
  const edited = useEdited({ allowed }, { allowed: "Allowed" }, () => client.notifications.allowedTargets.query());
  const save = useMutation(
    useTRPC().notifications.allowTargets.mutationOptions({
      onSettled: useRefresh("notifications"),
      onError: edited.onError,
      onSuccess(saved) {
        edited.onSuccess(saved);
        toast("Saved the allowed hosts");
      },
    }),
  );
  const { expected, values } = edited;
  return (
    <Form onSubmit={({ typed = "" }) => save.mutate({ allowed: typed.split(/[\s,]+/).filter(Boolean), expected })}>
      <TextArea
        key={edited.key}
        label="Allowed hosts, addresses and ranges, one to a line"
        name="typed"
        rows={3}
        placeholder={"agents.internal\n10.2.0.0/16"}
        defaultValue={values.allowed.join("\n")}
      />
      {edited.notice}
      <ProblemNotice error={edited.otherwise(save.error)} />
      <div>
        <Button type="submit" busy={save.isPending}>
          Save allowed hosts
        </Button>
      </div>
    </Form>
  );
}
