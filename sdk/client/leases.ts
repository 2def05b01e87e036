import type { Lease, LeaseRequest, SentLease } from "../../core/protocol/lease.ts";
import { type Connection, LONGEST_HOLD_MS } from "./connection.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

export type LeaseRef = string | { lease_id: string };

export class Leases<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Takes stages that are due, waiting up to `wait_ms` for the first. */
  acquire(
    request: Omit<LeaseRequest, "holds"> & { holds?: never },
    options?: CallOptions,
  ): Promise<Read<Lease, Mode>[]>;
  /** A lease on a payload that is named in `holds` may carry a patch in its place. */
  acquire(request: LeaseRequest, options?: CallOptions): Promise<Read<SentLease, Mode>[]>;
  async acquire(request: LeaseRequest, options?: CallOptions): Promise<unknown[]> {
    type Answer = { items: unknown[] };
    const key = options?.idempotencyKey;
    for (let round = 0, left = request.wait_ms ?? 0; ; round++, left -= LONGEST_HOLD_MS) {
      const wait_ms = Math.min(left, LONGEST_HOLD_MS);
      const idempotencyKey = key && round > 0 ? `${key} ${round}` : key;
      const call = { ...options, idempotencyKey, body: { ...request, wait_ms }, heldMs: wait_ms };
      const { items } = await this.#connection.json<Answer>("POST", "/leases", call);
      if (items.length > 0 || left <= LONGEST_HOLD_MS) return items;
    }
  }

  heartbeat(lease: LeaseRef, options?: CallOptions): Promise<{ expires_at: string }> {
    return this.#connection.json("POST", `${pathOf(lease)}/heartbeat`, { ...options, body: {} });
  }

  /** Gives the stage back for another worker to run. */
  release(lease: LeaseRef, options?: CallOptions): Promise<void> {
    return this.#connection.json("DELETE", pathOf(lease), options);
  }
}

function pathOf(lease: LeaseRef): string {
  return `/leases/${segment(typeof lease === "string" ? lease : lease?.lease_id, "A lease_id")}`;
}
