"use client";

import { useMutation } from "@tanstack/react-query";
import { Check, Copy } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Checkbox, Select, TextInput } from "@/components/ui/fields.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useCopy } from "@/components/ui/use-copy.ts";
import { ROLES, type Role } from "@/core/protocol/access.ts";
import type { NewKey } from "@/core/protocol/key.ts";

const ROLE_WORDS: Record<Role, string> = {
  agent: "Writes steps and reads sessions, secrets included. Never decides.",
  viewer: "Reads, with secrets masked.",
  operator: "Also decides, edits, reverts and fixes.",
  admin: "Also manages people, keys and settings.",
};

export function NewKeyDialog({ onCreated, onClose }: { onCreated: () => unknown; onClose: () => void }): ReactNode {
  const formId = useId();
  const [name, setName] = useState("");
  const [role, setRole] = useState<Role>("agent");
  const [limit, setLimit] = useState("");
  const [mayReveal, setMayReveal] = useState(false);
  // No cache time, so that the key is forgotten when the dialog closes.
  const create = useMutation(useTRPC().keys.create.mutationOptions({ gcTime: 0, onSuccess: () => void onCreated() }));
  if (create.data) return <ShownOnce made={create.data} onClose={onClose} />;

  function submit(event: FormEvent): void {
    event.preventDefault();
    const pipelines = limit.split(",").flatMap((part) => part.trim() || []);
    create.mutate({
      name: name.trim() || undefined,
      role,
      pipelines: pipelines.length > 0 ? pipelines : undefined,
      may_reveal: role !== "agent" && mayReveal,
    });
  }

  return (
    <Dialog
      title="New key"
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={formId} variant="primary" busy={create.isPending}>
            Make key
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={submit} className="space-y-3">
        <TextInput
          data-autofocus
          label="Name, as shown on timelines"
          placeholder="leads-worker"
          maxLength={100}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <div className="space-y-1">
          <Select label="Role" value={role} onChange={(event) => setRole(event.target.value as Role)}>
            {ROLES.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Select>
          <p className="text-muted text-xs">{ROLE_WORDS[role]}</p>
        </div>
        <TextInput
          label="Limit to pipelines, separated by commas"
          placeholder="All pipelines"
          value={limit}
          onChange={(event) => setLimit(event.target.value)}
        />
        {role !== "agent" && (
          <Checkbox
            label="May reveal masked values"
            checked={mayReveal}
            onChange={(event) => setMayReveal(event.target.checked)}
          />
        )}
        <ProblemNotice error={create.error} />
      </form>
    </Dialog>
  );
}

function ShownOnce({ made, onClose }: { made: NewKey; onClose: () => void }): ReactNode {
  const { copied, copy } = useCopy();
  return (
    <Dialog
      title={`Copy the key for ${made.name}`}
      description="It is shown only this once. Give it to the agent or script as HOLDSHORT_API_KEY."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Done</Button>
          <Button data-autofocus variant="primary" icon={copied ? Check : Copy} onClick={() => copy(made.key)}>
            {copied ? "Copied" : "Copy"}
          </Button>
        </>
      }
    >
      <p className="select-all break-all rounded-md border bg-canvas p-3 font-mono text-xs">{made.key}</p>
    </Dialog>
  );
}
