"use client";

import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Ban, KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button, DialogButton } from "@/components/ui/button.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { EmptyState, Unloaded } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { ApiKey } from "@/core/protocol/admin/key.ts";
import { NewKeyDialog } from "./new-key-dialog.tsx";

export function KeysPanel(): ReactNode {
  const list = useInfiniteQuery(useTRPC().keys.list.infiniteQueryOptions({}, PAGED));
  const keys = itemsOf(list.data);
  return (
    <Panel
      title="Keys"
      description="Agents and scripts send a key with each request. Give each its own, with the least role that will do."
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <NewKeyDialog onCreated={list.refetch} onClose={close} />}
        >
          New key
        </DialogButton>
      }
    >
      {!keys && <Unloaded error={list.error} refetch={list.refetch} />}
      {keys?.length === 0 && (
        <EmptyState icon={KeyRound} title="No keys yet">
          <p>
            Make one here, or run <code>holdshort keys create --role agent</code>.
          </p>
        </EmptyState>
      )}
      {keys && keys.length > 0 && (
        <ul aria-label="Keys" className="divide-y">
          {keys.map((key) => (
            <KeyRow key={key.key_id} apiKey={key} onRevoked={list.refetch} />
          ))}
        </ul>
      )}
      {list.hasNextPage && (
        <Button busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show older keys
        </Button>
      )}
    </Panel>
  );
}

function KeyRow({ apiKey, onRevoked }: Omit<RevokeProps, "onClose">): ReactNode {
  const { name, prefix, role, pipelines, may_reveal, created_by, created_at, last_used_at, revoked_at } = apiKey;
  return (
    <li className="flex items-center gap-4 py-2.5 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1 space-y-0.5">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="min-w-0 break-words font-medium">{name}</span>
          <span className="font-mono text-muted text-xs">{prefix}…</span>
          <Badge>{role}</Badge>
          {may_reveal && <Badge tone="warn">may reveal</Badge>}
        </p>
        <p className="break-words text-muted text-xs">
          {pipelines ? `Only ${pipelines.join(", ")}` : "All pipelines"} · made by {created_by}{" "}
          <RelativeTime time={created_at} /> · {last_used_at ? "used " : "never used"}
          {last_used_at && <RelativeTime time={last_used_at} />}
        </p>
      </div>
      {revoked_at ? (
        <Badge tone="bad" icon={Ban}>
          Revoked <RelativeTime time={revoked_at} />
        </Badge>
      ) : (
        <DialogButton
          size="sm"
          aria-label={`Revoke ${name}`}
          dialog={(close) => <RevokeDialog apiKey={apiKey} onRevoked={onRevoked} onClose={close} />}
        >
          Revoke
        </DialogButton>
      )}
    </li>
  );
}

interface RevokeProps {
  apiKey: ApiKey;
  onRevoked: () => unknown;
  onClose: () => void;
}

function RevokeDialog({ apiKey: { key_id, name }, onRevoked, onClose }: RevokeProps): ReactNode {
  const toast = useToast();
  const revoke = useMutation(
    useTRPC().keys.revoke.mutationOptions({
      onSuccess: async () => {
        await onRevoked();
        toast(`Revoked ${name}.`);
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title={`Revoke ${name}?`}
      size="sm"
      onClose={onClose}
      submit="Revoke key"
      variant="danger"
      sending={revoke}
      onSubmit={() => revoke.mutate({ key_id })}
    >
      <p>Whatever uses this key is refused from now on. This cannot be undone.</p>
    </FormDialog>
  );
}
