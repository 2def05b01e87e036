import type {
  AllowedTargets,
  CallbackSecret,
  Delivery,
  DeliveryQuery,
  Destination,
  DestinationChange,
  DestinationRequest,
  NewDestination,
} from "../../core/protocol/admin/notification.ts";
import type { PageQuery } from "../../core/protocol/common.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions } from "./types.ts";

/** Webhooks, Slack, email and callbacks. Every call needs an admin. */
export class Notifications {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Only this answer holds a webhook's signing secret. */
  create(destination: DestinationRequest, options?: CallOptions): Promise<NewDestination> {
    return this.#connection.json("POST", "/destinations", { ...options, body: destination });
  }

  list(query?: PageQuery, options?: CallOptions): Listing<Destination> {
    return listing(this.#connection, "/destinations", query, options);
  }

  change(destinationId: string, change: DestinationChange, options?: CallOptions): Promise<Destination> {
    return this.#connection.json("PUT", pathOf(destinationId), { ...options, body: change });
  }

  delete(destinationId: string, options?: CallOptions): Promise<void> {
    return this.#connection.json("DELETE", pathOf(destinationId), options);
  }

  test(destinationId: string, options?: CallOptions): Promise<Delivery> {
    return this.#connection.json("POST", `${pathOf(destinationId)}/test`, options);
  }

  deliveries(query?: DeliveryQuery, options?: CallOptions): Listing<Delivery> {
    return listing(this.#connection, "/deliveries", query, options);
  }

  redeliver(deliveryId: string, options?: CallOptions): Promise<Delivery> {
    return this.#connection.json("POST", `/deliveries/${segment(deliveryId, "A delivery_id")}/redeliver`, options);
  }

  allowedTargets(options?: CallOptions): Promise<AllowedTargets> {
    return this.#connection.json("GET", "/settings/allowed-targets", options);
  }

  /** Replaces the list of hosts, addresses and ranges that callbacks may name, and that may be called though private. */
  setAllowedTargets(allowed: string[], options?: CallOptions): Promise<AllowedTargets> {
    return this.#connection.json("PUT", "/settings/allowed-targets", { ...options, body: { allowed } });
  }

  callbackSecret(options?: CallOptions): Promise<CallbackSecret> {
    return this.#connection.json("GET", "/settings/callback-secret", options);
  }

  /** The old secret also signs for a day. */
  rotateCallbackSecret(options?: CallOptions): Promise<CallbackSecret> {
    return this.#connection.json("POST", "/settings/callback-secret/rotate", options);
  }
}

function pathOf(destinationId: string): string {
  return `/destinations/${segment(destinationId, "A destination_id")}`;
}
