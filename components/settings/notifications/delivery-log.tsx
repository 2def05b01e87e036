import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Check, Clock, RotateCw, X } from "lucide-react";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { EVENT_LABELS } from "@/components/settings/notifications/looks.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Select } from "@/components/ui/fields.tsx";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { LookBadge } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { callbackHostOf, type Delivery, type Destination, deliveryStatus } from "@/core/protocol/admin/notification.ts";

/** Attempts send no hint to the live stream. */
export const POLL_MS = 2000;
const PAGE_SIZE = 15;

const STATUSES = {
  pending: { label: "Pending", tone: "warn", icon: Clock },
  delivered: { label: "Delivered", tone: "good", icon: Check },
  failed: { label: "Failed", tone: "bad", icon: X },
} as const;

const FILTERS = { to: parseAsString, status: parseAsStringLiteral(deliveryStatus.options), cursor: parseAsString };

export function DeliveryLog({ destinations }: { destinations: Destination[] }): ReactNode {
  const [{ to, status, cursor }, setFilters] = useQueryStates(FILTERS);
  const byId = new Map(destinations.map((one) => [one.destination_id, one]));
  const chosen = byId.get(to ?? "")?.destination_id;
  const { data, error } = useQuery(
    useTRPC().notifications.deliveries.queryOptions(
      { destination_id: chosen, status: status ?? undefined, cursor, limit: PAGE_SIZE },
      { refetchInterval: POLL_MS, placeholderData: keepPreviousData },
    ),
  );
  // Callbacks need no destination, so only the log can tell whether anything is sent.
  if (destinations.length === 0 && !status && !cursor && !data?.items.length) return null;
  return (
    <Panel
      title="Deliveries"
      description="What was sent in the last 30 days. A failed attempt is tried again for about a day."
      actions={
        <>
          <Select
            label="Destination"
            hideLabel
            blank="All destinations"
            options={[...byId.keys()]}
            labelOf={(id) => byId.get(id)?.name ?? id}
            value={chosen ?? ""}
            onValue={(id) => setFilters({ to: id || null, cursor: null })}
          />
          <Select
            label="Status"
            hideLabel
            blank="Any status"
            options={deliveryStatus.options}
            labelOf={(one) => STATUSES[one].label}
            value={status ?? ""}
            onValue={(one) => setFilters({ status: one || null, cursor: null })}
          />
        </>
      }
    >
      <ProblemNotice error={error} />
      {!data && !error && <Loading />}
      {data?.items.length === 0 && <p className="text-muted">No deliveries{chosen || status ? " match" : " yet"}.</p>}
      <ul className="divide-y empty:hidden">
        {data?.items.map((delivery) => (
          <DeliveryRow key={delivery.delivery_id} delivery={delivery} to={byId.get(delivery.destination_id)} />
        ))}
      </ul>
      {(cursor || data?.next_cursor) && (
        <div className="flex justify-end gap-2">
          <Button size="sm" disabled={!cursor} onClick={() => setFilters({ cursor: null })}>
            Newest
          </Button>
          <Button size="sm" disabled={!data?.next_cursor} onClick={() => setFilters({ cursor: data?.next_cursor })}>
            Older
          </Button>
        </div>
      )}
    </Panel>
  );
}

function DeliveryRow({ delivery, to }: { delivery: Delivery; to: Destination | undefined }): ReactNode {
  const { delivery_id: id, event, review_id, session_id, attempts, next_attempt_at, created_at } = delivery;
  const redeliver = useMutation(
    useTRPC().notifications.redeliver.mutationOptions({ onSettled: useRefresh("notifications") }),
  );
  const href = review_id ? reviewHref(review_id) : session_id && sessionHref(session_id);
  const lastError = attempts.at(-1)?.error;
  return (
    <li className="space-y-1 py-2 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className="flex w-22">
          <LookBadge {...STATUSES[delivery.status]} />
        </span>
        <span className="wrap-anywhere min-w-40 flex-1">
          {href ? (
            <Link href={href} className="font-medium hover:underline">
              {EVENT_LABELS[event]}
            </Link>
          ) : (
            <span className="font-medium">{EVENT_LABELS[event]}</span>
          )}
          <span className="text-muted">
            {" "}
            to {to?.name ?? `a callback at ${callbackHostOf(delivery.destination_id)}`}
          </span>
        </span>
        <span className="text-muted text-xs">
          <RelativeTime time={created_at} />
        </span>
        <Button
          size="sm"
          variant="ghost"
          icon={RotateCw}
          busy={redeliver.isPending}
          onClick={() => redeliver.mutate({ id })}
        >
          Redeliver
        </Button>
      </div>
      {next_attempt_at && to?.enabled === false && (
        <p className="text-muted text-xs sm:ml-25">Held until the destination is turned on.</p>
      )}
      {(lastError || attempts.length > 1) && (
        <details className="wrap-anywhere text-muted text-xs sm:ml-25">
          <summary className="cursor-pointer py-1">
            {lastError ?? `Delivered at attempt ${attempts.length}`}
            {next_attempt_at && to?.enabled !== false && (
              <>
                {" "}
                · next attempt <RelativeTime time={next_attempt_at} />
              </>
            )}
          </summary>
          <ol className="mt-1 list-inside list-decimal space-y-0.5">
            {attempts.map(({ at, error }) => (
              <li key={at}>
                <RelativeTime time={at} />: {error ?? "Delivered"}
              </li>
            ))}
          </ol>
          <p className="mt-1 font-mono">{id}</p>
        </details>
      )}
      <ProblemNotice error={redeliver.error} />
    </li>
  );
}
