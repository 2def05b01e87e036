"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { AllowedHosts } from "@/components/settings/notifications/allowed-hosts.tsx";
import { CallbackSecret } from "@/components/settings/notifications/callback-secret.tsx";
import { DeliveryLog, POLL_MS } from "@/components/settings/notifications/delivery-log.tsx";
import { DestinationForm } from "@/components/settings/notifications/destination-form.tsx";
import { DestinationRow } from "@/components/settings/notifications/destination-row.tsx";
import { Panel } from "@/components/settings/panel.tsx";
import { DialogButton } from "@/components/ui/button.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { LARGEST_PAGE_SIZE } from "@/core/protocol/constants.ts";

export function NotificationSettings(): ReactNode {
  const { data, error, refetch } = useQuery(
    useTRPC().notifications.destinations.queryOptions({ limit: LARGEST_PAGE_SIZE }, { refetchInterval: POLL_MS }),
  );
  if (!data) return <Unloaded error={error} refetch={refetch} />;
  return (
    <>
      <Panel
        title="Destinations"
        description="Tell a webhook, a Slack channel or an inbox when a review opens, is decided or is overdue, or a session ends."
        actions={
          <DialogButton variant="primary" icon={Plus} dialog={(close) => <DestinationForm onClose={close} />}>
            Add destination
          </DialogButton>
        }
      >
        {data.items.length === 0 ? (
          <p className="text-muted">Nothing is sent yet. Add a destination to hear of stopped runs.</p>
        ) : (
          <ul className="-my-2.5 divide-y">
            {data.items.map((destination) => (
              <DestinationRow key={destination.destination_id} destination={destination} />
            ))}
          </ul>
        )}
      </Panel>
      <DeliveryLog destinations={data.items} />
      <AllowedHosts />
      <CallbackSecret />
    </>
  );
}
