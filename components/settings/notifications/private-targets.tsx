"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { useRefresh } from "@/components/settings/notifications/use-refresh.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";

export function PrivateTargets(): ReactNode {
  const { notifications } = useTRPC();
  const [typed, setTyped] = useState<string | null>(null);
  const toast = useToast();
  const refresh = useRefresh();
  const { data, error } = useQuery(notifications.allowedTargets.queryOptions());
  const save = useMutation(
    notifications.allowTargets.mutationOptions({
      onSuccess: async () => {
        await refresh();
        setTyped(null);
        toast("Saved the private targets");
      },
    }),
  );
  return (
    <Panel
      title="Private targets"
      description="A URL that leads to a private, loopback or link-local address is refused unless it is listed here."
    >
      <TextArea
        label="Allowed hosts, addresses and ranges, one to a line"
        rows={3}
        placeholder={"agents.internal\n10.2.0.0/16"}
        disabled={!data}
        value={typed ?? data?.allowed.join("\n") ?? ""}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ProblemNotice error={save.error ?? error} />
      <Button
        disabled={typed === null}
        busy={save.isPending}
        onClick={() => save.mutate({ allowed: typed?.split(/[\s,]+/).filter(Boolean) ?? [] })}
      >
        Save private targets
      </Button>
    </Panel>
  );
}
