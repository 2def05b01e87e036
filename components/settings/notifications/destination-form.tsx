import { useMutation, useQuery } from "@tanstack/react-query";
import { Info } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { everyPage } from "@/components/api/pages.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { EVENT_LABELS, KINDS } from "@/components/settings/notifications/looks.ts";
import { ShownOnce } from "@/components/settings/shown-once.tsx";
import { Checkbox, Select, TextInput } from "@/components/ui/fields.tsx";
import type { Fields } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useEdited } from "@/components/ui/use-edited.tsx";
import {
  DEFAULT_GATHER_SECONDS,
  type Destination,
  type DestinationKind,
  NOTIFICATION_EVENTS,
  type NotificationEvent,
} from "@/core/protocol/admin/notification.ts";

const LABELS = {
  name: "Name",
  target: "Sent to",
  events: "Events",
  pipelines: "Pipelines",
  teams: "Teams",
  gather_seconds: "Seconds to wait",
  show_values: "Shows values",
};

const NEW: Pick<Destination, keyof typeof LABELS> = {
  name: "",
  target: "",
  events: ["review.opened", "review.overdue"],
  pipelines: [],
  teams: [],
  gather_seconds: DEFAULT_GATHER_SECONDS,
  show_values: false,
};

export function DestinationForm({ existing, onClose }: { existing?: Destination; onClose: () => void }): ReactNode {
  const [kind, setKind] = useState(existing?.kind ?? "webhook");
  const { notifications, teams } = useTRPC();
  const onSettled = useRefresh("notifications");
  const canEmail = useQuery(notifications.canEmail.queryOptions()).data;
  const client = useTRPCClient();
  const edited = useEdited<typeof NEW>(
    existing ?? NEW,
    LABELS,
    async () => {
      const all = await everyPage((page) => client.notifications.destinations.query(page));
      return all.find(({ destination_id }) => destination_id === existing?.destination_id);
    },
    { events: EVENT_LABELS },
  );
  const { expected, values, onError } = edited;
  const known = useQuery(teams.list.queryOptions(undefined, { staleTime: 0 })).data?.items ?? [];
  const teamNames = [...new Set([...known.map(({ name }) => name), ...values.teams])];
  const change = useMutation(notifications.change.mutationOptions({ onSettled, onError, onSuccess: onClose }));
  const create = useMutation(
    notifications.create.mutationOptions({ onSettled, onSuccess: (made) => made.signing_secret ?? onClose() }),
  );
  if (create.data?.signing_secret) {
    return (
      <ShownOnce
        title="Copy the signing secret"
        description="It is shown only this once. Give it to a Standard Webhooks library to check that a call came from here."
        secret={create.data.signing_secret}
        onClose={onClose}
      />
    );
  }

  function save(_: Fields, form: FormData): void {
    const read = (name: string): string => String(form.get(name) ?? "").trim();
    const fields = {
      name: read("name"),
      events: form.getAll("events") as NotificationEvent[],
      pipelines: read("pipelines")
        .split(/\s*,\s*/)
        .filter(Boolean),
      teams: form.getAll("teams").map(String),
      gather_seconds: read("gather_seconds") ? Number(read("gather_seconds")) : undefined,
      show_values: kind === "webhook" ? undefined : form.has("show_values"),
    };
    if (existing)
      change.mutate({ ...fields, id: existing.destination_id, target: read("target") || undefined, expected });
    else create.mutate({ ...fields, kind, target: read("target") });
  }

  const keepsUrl = existing !== undefined && kind !== "email";
  return (
    <FormDialog
      title={existing ? `Edit ${existing.name}` : "Add a destination"}
      onClose={onClose}
      submit="Save destination"
      sending={existing ? { ...change, error: edited.otherwise(change.error) } : create}
      onSubmit={save}
    >
      <Fragment key={edited.key}>
        <div className="grid gap-3 sm:grid-cols-[1fr_10rem]">
          <TextInput label="Name" name="name" required maxLength={100} defaultValue={values.name} data-autofocus />
          <Select
            label="Kind"
            options={Object.keys(KINDS) as DestinationKind[]}
            labelOf={(one) => KINDS[one].label}
            value={kind}
            disabled={existing !== undefined}
            onValue={setKind}
          />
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
          defaultValue={keepsUrl && values.target === expected.target ? undefined : values.target}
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
              defaultChecked={values.events.includes(event)}
            />
          ))}
        </fieldset>
        <TextInput
          label="Pipelines, with commas between"
          name="pipelines"
          placeholder="All pipelines"
          defaultValue={values.pipelines.join(", ")}
        />
        {teamNames.length > 0 && (
          <fieldset className="grid gap-1.5 sm:grid-cols-2">
            <legend className="mb-1 font-medium text-muted text-xs">
              Only these teams (tick none for all reviews)
            </legend>
            {teamNames.map((name) => (
              <Checkbox
                key={name}
                label={name}
                name="teams"
                value={name}
                defaultChecked={values.teams.includes(name)}
              />
            ))}
          </fieldset>
        )}
        {kind !== "webhook" && (
          <>
            <TextInput
              label="Seconds to wait for more of the same cause"
              name="gather_seconds"
              type="number"
              min={0}
              max={3600}
              defaultValue={values.gather_seconds}
            />
            <Checkbox
              name="show_values"
              defaultChecked={values.show_values}
              label={
                <>
                  Show the values of approvals and questions
                  <span className="block text-muted text-xs">
                    Secrets are masked. Everyone who gets these messages can read the rest, such as names and amounts.
                  </span>
                </>
              }
            />
          </>
        )}
      </Fragment>
      {edited.notice}
    </FormDialog>
  );
}
