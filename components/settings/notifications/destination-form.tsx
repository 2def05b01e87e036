"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Info } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { EVENT_LABELS, KINDS } from "@/components/settings/notifications/looks.ts";
import { useRefresh } from "@/components/settings/notifications/use-refresh.ts";
import { Button } from "@/components/ui/button.tsx";
import { CopyId } from "@/components/ui/copy-id.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Checkbox, Select, TextInput } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import {
  DEFAULT_GATHER_SECONDS,
  type Destination,
  type DestinationKind,
  NOTIFICATION_EVENTS,
  type NotificationEvent,
} from "@/core/protocol/notification.ts";

const USUAL_EVENTS: NotificationEvent[] = ["review.opened", "review.overdue"];

export function DestinationForm({ existing, onClose }: { existing?: Destination; onClose: () => void }): ReactNode {
  const formId = useId();
  const [kind, setKind] = useState(existing?.kind ?? "webhook");
  const { notifications } = useTRPC();
  const onSettled = useRefresh();
  const canEmail = useQuery(notifications.canEmail.queryOptions()).data;
  const change = useMutation(notifications.change.mutationOptions({ onSettled, onSuccess: onClose }));
  const create = useMutation(
    notifications.create.mutationOptions({ onSettled, onSuccess: (made) => made.signing_secret ?? onClose() }),
  );
  if (create.data?.signing_secret) return <SigningSecret secret={create.data.signing_secret} onClose={onClose} />;

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const read = (name: string): string => String(form.get(name) ?? "").trim();
    const fields = {
      name: read("name"),
      events: form.getAll("events") as NotificationEvent[],
      pipelines: read("pipelines")
        .split(/\s*,\s*/)
        .filter(Boolean),
      gather_seconds: read("gather_seconds") ? Number(read("gather_seconds")) : undefined,
    };
    if (existing) change.mutate({ ...fields, id: existing.destination_id, target: read("target") || undefined });
    else create.mutate({ ...fields, kind, target: read("target") });
  }

  const keepsUrl = existing !== undefined && kind !== "email";
  return (
    <Dialog
      title={existing ? `Edit ${existing.name}` : "Add a destination"}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" form={formId} busy={create.isPending || change.isPending}>
            Save destination
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={save} className="space-y-3">
        <div className="grid gap-3 sm:grid-cols-[1fr_10rem]">
          <TextInput label="Name" name="name" required maxLength={100} defaultValue={existing?.name} data-autofocus />
          <Select
            label="Kind"
            value={kind}
            disabled={existing !== undefined}
            onChange={(event) => setKind(event.target.value as DestinationKind)}
          >
            {Object.entries(KINDS).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </div>
        {kind === "email" && canEmail === false && (
          <Notice tone="warn" icon={Info}>
            <p>
              Email needs a mail server. Start Holdshort with <code>HOLDSHORT_SMTP_URL</code> set.
            </p>
          </Notice>
        )}
        <TextInput
          label={keepsUrl ? `${KINDS[kind].field} (leave empty to keep it)` : KINDS[kind].field}
          name="target"
          required={!keepsUrl}
          defaultValue={keepsUrl ? undefined : existing?.target}
          placeholder={existing?.target ?? KINDS[kind].example}
        />
        <fieldset className="grid gap-1.5 sm:grid-cols-2">
          <legend className="mb-1 font-medium text-muted text-xs">Events</legend>
          {NOTIFICATION_EVENTS.map((event) => (
            <Checkbox
              key={event}
              label={EVENT_LABELS[event]}
              name="events"
              value={event}
              defaultChecked={(existing?.events ?? USUAL_EVENTS).includes(event)}
            />
          ))}
        </fieldset>
        <TextInput
          label="Pipelines, with commas between"
          name="pipelines"
          placeholder="All pipelines"
          defaultValue={existing?.pipelines.join(", ")}
        />
        {kind !== "webhook" && (
          <TextInput
            label="Seconds to wait for more of the same cause"
            name="gather_seconds"
            type="number"
            min={0}
            max={3600}
            defaultValue={existing?.gather_seconds ?? DEFAULT_GATHER_SECONDS}
          />
        )}
        <ProblemNotice error={create.error ?? change.error} />
      </form>
    </Dialog>
  );
}

function SigningSecret({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Copy the signing secret"
      description="It is shown only this once. Give it to a Standard Webhooks library to check that a call came from here."
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className="rounded-md border bg-sunken px-3 py-2">
        <CopyId id={secret} />
      </div>
    </Dialog>
  );
}
