import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { ShownOnce } from "@/components/settings/shown-once.tsx";
import { Checkbox, Select, TextInput } from "@/components/ui/fields.tsx";
import type { Fields } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { ROLES, type Role } from "@/core/protocol/access.ts";

const ROLE_WORDS: Record<Role, string> = {
  agent: "Writes steps and reads sessions, secrets included. Never decides.",
  viewer: "Reads, with secrets masked.",
  operator: "Also decides, edits, reverts and fixes.",
  admin: "Also manages people, keys and settings.",
};

export function NewKeyDialog({ onCreated, onClose }: { onCreated: () => unknown; onClose: () => void }): ReactNode {
  const [role, setRole] = useState<Role>("agent");
  // No cache time, so that the key is forgotten when the dialog closes.
  const create = useMutation(useTRPC().keys.create.mutationOptions({ gcTime: 0, onSuccess: () => void onCreated() }));
  if (create.data) {
    return (
      <ShownOnce
        title={`Copy the key for ${create.data.name}`}
        description="It is shown only this once. Give it to the agent or script as HOLDSHORT_API_KEY."
        secret={create.data.key}
        onClose={onClose}
      />
    );
  }

  function submit({ name = "", limit = "", reveals }: Fields): void {
    const pipelines = limit.split(",").flatMap((part) => part.trim() || []);
    create.mutate({
      name: name.trim() || undefined,
      role,
      pipelines: pipelines.length > 0 ? pipelines : undefined,
      may_reveal: reveals !== undefined,
    });
  }

  return (
    <FormDialog title="New key" size="sm" onClose={onClose} submit="Make key" sending={create} onSubmit={submit}>
      <TextInput
        data-autofocus
        label="Name, as shown on timelines"
        placeholder="leads-worker"
        maxLength={100}
        name="name"
      />
      <div className="space-y-1">
        <Select label="Role" options={ROLES} value={role} onValue={setRole} />
        <p className="text-muted text-xs">{ROLE_WORDS[role]}</p>
      </div>
      <TextInput label="Limit to pipelines, separated by commas" placeholder="All pipelines" name="limit" />
      {role !== "agent" && <Checkbox label="May reveal masked values" name="reveals" />}
    </FormDialog>
  );
}
