import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { alarm } from "../store/waiters.ts";
import { announceOverdue, claimDeliveries, type Recipient, selectBacklogs } from "./outbox-sql.ts";
import { claimSeconds, sendClaim } from "./send.ts";

export const DISPATCH_EVERY_MS = 250;
const LANES: Record<string, number> = { webhook: 4, callback: 32 };

/**
 * Sends until nothing is due or under way. Each destination has lanes of its own, so a slow one holds up no other:
 * many for a host's callbacks, a few for a webhook, and one for Slack or email.
 */
export async function dispatch(runtime: Runtime): Promise<void> {
  // Links need the address, which is known only once the server listens.
  if (!runtime.access.url) return;
  const lanes = new Map<string, Promise<void>>();
  try {
    do {
      for (const { destination_id, kind, due } of await selectBacklogs(runtime.database.pool)) {
        let wanted = due ?? Number.POSITIVE_INFINITY;
        for (let lane = 0; lane < (LANES[kind] ?? 1) && wanted > 0; lane++) {
          const key = `${destination_id} ${lane}`;
          if (lanes.has(key)) continue;
          wanted -= 1;
          const running = runLane(runtime, destination_id, kind)
            .catch((error) => runtime.log.warn({ err: error, destination_id }, "a delivery will be tried again"))
            .finally(() => lanes.delete(key));
          lanes.set(key, running);
        }
      }
      if (lanes.size > 0) await alarm(DISPATCH_EVERY_MS, runtime.stopping).rung;
    } while (lanes.size > 0 && !runtime.stopping.aborted);
  } finally {
    await Promise.all(lanes.values());
  }
}

async function runLane(runtime: Runtime, destination_id: string, kind: string): Promise<void> {
  const { pool, prisma } = runtime.database;
  while (!runtime.stopping.aborted) {
    // Read each time, so that a change or a 410 takes effect in the middle of a backlog.
    const destination: Recipient | null =
      kind === "callback"
        ? { destination_id, kind }
        : await prisma.destination.findUnique({ where: { destination_id, enabled: true } });
    if (!destination) return;
    const claim = await claimDeliveries(pool, destination, newId("claim"), claimSeconds(destination));
    if (!claim) return;
    await sendClaim(runtime, destination, claim);
  }
}

const CATCH_UP_SECONDS = 7 * 86_400;
/** Covers a review that is committed a little after its own deadline. */
const OVERLAP_SECONDS = 30;
const lastLooked = new WeakMap<Runtime, number>();

/** Looks far back once, for what fell due while the server was down, and then only at the time since. */
export async function noticeOverdue(runtime: Runtime): Promise<void> {
  const [last, now] = [lastLooked.get(runtime), Date.now()];
  const seconds = last === undefined ? CATCH_UP_SECONDS : Math.max(0, now - last) / 1000 + OVERLAP_SECONDS;
  await announceOverdue(runtime.database.pool, seconds);
  lastLooked.set(runtime, now);
}
