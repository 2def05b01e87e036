import { useMutation } from "@tanstack/react-query";
import { CirclePause, Eye, Pencil, Send, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { DestinationForm } from "@/components/settings/notifications/destination-form.tsx";
import { EVENT_LABELS, KINDS } from "@/components/settings/notifications/looks.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { Button, DialogButton } from "@/components/ui/button.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { Destination } from "@/core/protocol/admin/notification.ts";

export function DestinationRow({ destination }: { destination: Destination }): ReactNode {
  const { destination_id: id, kind, name, target, events, pipelines, enabled, disabled_reason } = destination;
  const { notifications } = useTRPC();
  const toast = useToast();
  const onSettled = useRefresh("notifications");
  const onError = (error: unknown): void => toast(messageOf(error), "bad");
  const change = useMutation(notifications.change.mutationOptions({ onSettled, onError }));
  const remove = useMutation(notifications.delete.mutationOptions({ onSettled }));
  const test = useMutation(
    notifications.test.mutationOptions({
      onSettled,
      onError,
      onSuccess: ({ status, attempts }) =>
        status === "delivered"
          ? toast(`The test reached ${name}`)
          : toast(`The test failed: ${attempts[0]?.error ?? "it was not sent"}`, "bad"),
    }),
  );

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-2.5">
      <div className="min-w-56 flex-1 space-y-0.5">
        <div className="flex flex-wrap items-center gap-2">
          <span className="wrap-anywhere font-medium">{name}</span>
          <Badge icon={KINDS[kind].icon}>{KINDS[kind].label}</Badge>
          {destination.show_values && <Badge icon={Eye}>Shows values</Badge>}
          {enabled && destination.paused_until && (
            <Badge tone="warn" icon={CirclePause}>
              <span>
                Asked for a pause, resumes <RelativeTime time={destination.paused_until} />
              </span>
            </Badge>
          )}
          {!enabled && (
            <Badge tone="warn" icon={CirclePause}>
              Off{disabled_reason && `: ${disabled_reason}`}
            </Badge>
          )}
        </div>
        <p className="wrap-anywhere font-mono text-muted text-xs">{target}</p>
        <p className="wrap-anywhere text-muted text-xs">
          {events.map((event) => EVENT_LABELS[event]).join(", ")} · {pipelines.join(", ") || "all pipelines"}
          {destination.teams.length > 0 && ` · only for ${destination.teams.join(", ")}`}
        </p>
      </div>
      <div className="flex items-center gap-1.5">
        <Button size="sm" icon={Send} busy={test.isPending} onClick={() => test.mutate({ id })}>
          Send a test
        </Button>
        <Button size="sm" busy={change.isPending} onClick={() => change.mutate({ id, enabled: !enabled })}>
          {enabled ? "Turn off" : "Turn on"}
        </Button>
        <DialogButton
          size="sm"
          variant="ghost"
          icon={Pencil}
          aria-label={`Edit ${name}`}
          dialog={(close) => <DestinationForm existing={destination} onClose={close} />}
        />
        <DialogButton
          size="sm"
          variant="ghost"
          icon={Trash2}
          aria-label={`Delete ${name}`}
          dialog={(close) => (
            <FormDialog
              title={`Delete ${name}?`}
              description="Its delivery log goes with it, and what is still queued is not sent."
              size="sm"
              onClose={close}
              cancel="Keep it"
              submit="Delete destination"
              variant="danger"
              sending={remove}
              onSubmit={() => remove.mutate({ id })}
            />
          )}
        />
      </div>
    </li>
  );
}
