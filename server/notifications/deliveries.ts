import {
  callbackHostOf,
  type Delivery,
  type DeliveryAttempt,
  type DeliveryQuery,
} from "../../core/protocol/admin/notification.ts";
import type { Page } from "../../core/protocol/common.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Identity } from "../caller.ts";
import type { Delivery as DeliveryRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import { cleanText } from "../db/text.ts";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { findDestination } from "./destinations.ts";
import { claimSeconds, sendClaim } from "./send.ts";

export async function listDeliveries({ database }: Runtime, query: DeliveryQuery): Promise<Page<Delivery>> {
  const { destination_id, session_id, status } = query;
  const list = byTime(query, "created_at", "delivery_id", "desc");
  const rows = await database.prisma.delivery.findMany({
    where: { destination_id, session_id, status, AND: list.after },
    ...list.window,
  });
  const pauses = await readPauses(database);
  return list.page(rows, (row) => toDelivery(row, pauses));
}

/** Queues it again under the same id, with a fresh round of retries. Mail that some addresses lack goes only to those. */
export async function redeliver(runtime: Runtime, by: Identity, id: string): Promise<Delivery> {
  const { delivery_id, destination_id, status } = await getDelivery(runtime, id);
  const host = callbackHostOf(destination_id);
  const name = host === undefined ? (await findDestination(runtime, destination_id)).name : `a callback at ${host}`;
  await runtime.database.prisma.$transaction(async (tables) => {
    await tables.delivery.updateMany({
      // One that is being sent at this moment is left to finish.
      where: { delivery_id, claim: null },
      data: {
        status: "pending",
        tries: 0,
        next_at: new Date(),
        refused: [],
        mailed: status === "delivered" ? [] : undefined,
      },
    });
    await audit(tables, by, { action: "notification.sent", what: `${delivery_id} again, to ${name}` });
  });
  return getDelivery(runtime, id);
}

/** Sends at once and only once, even to a destination that is off, and answers with how it went. */
export async function sendTest(runtime: Runtime, by: Identity, destinationId: string): Promise<Delivery> {
  const destination = await findDestination(runtime, destinationId);
  const { destination_id, name } = destination;
  const [delivery_id, token] = [newId("msg"), newId("claim")];
  const next_at = new Date(Date.now() + claimSeconds(destination) * 1000);
  await runtime.database.prisma.$transaction(async (tables) => {
    await tables.delivery.create({
      data: { delivery_id, destination_id, event: "test", storm: delivery_id, claim: token, tries: 1, next_at },
    });
    await audit(tables, by, { action: "notification.sent", what: `a test, to ${name}` });
  });
  await sendClaim(runtime, destination, { token, ids: [delivery_id], tries: 1 });
  return getDelivery(runtime, delivery_id);
}

async function getDelivery({ database }: Runtime, id: string): Promise<Delivery> {
  const row = await database.prisma.delivery.findUnique({ where: { delivery_id: cleanText(id) } });
  if (!row) throw new Refusal("not_found", `There is no delivery ${id}.`);
  return toDelivery(row, await readPauses(database));
}

async function readPauses({ prisma }: Runtime["database"]): Promise<Map<string, Date | null>> {
  const paused = await prisma.destination.findMany({ where: { paused_until: { gt: new Date() } } });
  return new Map(paused.map(({ destination_id, paused_until }) => [destination_id, paused_until]));
}

function toDelivery(row: DeliveryRow, pauses: Map<string, Date | null>): Delivery {
  const { delivery_id, destination_id, session_id, review_id } = row;
  const next = new Date(Math.max(row.next_at.getTime(), pauses.get(destination_id)?.getTime() ?? 0));
  return {
    delivery_id,
    destination_id,
    event: row.event as Delivery["event"],
    session_id,
    review_id,
    status: row.status as Delivery["status"],
    attempts: row.attempts as DeliveryAttempt[],
    next_attempt_at: row.status === "pending" ? next.toISOString() : null,
    created_at: row.created_at.toISOString(),
  };
}
