import type pg from "pg";
import type { Delivery, DeliveryAttempt } from "../../core/protocol/admin/notification.ts";
import type { Delivery as DeliveryRow, Destination as DestinationRow } from "../db/generated/client.ts";

const KEPT_DAYS = 30;
const SWEEP_BATCH = 1000;
const MOST_ATTEMPTS_LOGGED = 50;
/** A storm that never goes quiet is reported after this many of its destination's waits. */
const LONGEST_GATHER = 20;

/** Deliveries that go out as one message, held by one sender until it settles them or the claim lapses. */
export interface Claim {
  token: string;
  /** Oldest first. */
  ids: string[];
  /** Counting this one, of the delivery that has had fewest. */
  tries: number;
}

const DUE = "status = 'pending' AND next_at <= now()";
const MAY_BE_CALLED = "enabled AND (paused_until IS NULL OR paused_until <= now())";

export const DUE_CALLBACKS = `outbox WHERE destination_id LIKE 'callback:%' AND ${DUE}`;

/** A destination, or the host of some callbacks. */
export type Recipient = DestinationRow | { destination_id: string; kind: "callback" };

/** `due` is counted only for callbacks. */
type Backlog = Pick<Recipient, "destination_id" | "kind"> & { due: number | null };

export async function selectBacklogs(pool: pg.Pool): Promise<Backlog[]> {
  const { rows } = await pool.query<Backlog>(`SELECT destination_id, kind, NULL::int AS due FROM destinations d
    WHERE ${MAY_BE_CALLED} AND EXISTS (SELECT FROM outbox WHERE destination_id = d.destination_id AND ${DUE})
    UNION ALL SELECT destination_id, 'callback', count(*)::int FROM ${DUE_CALLBACKS} GROUP BY destination_id`);
  return rows;
}

const OLDEST = `SELECT delivery_id FROM outbox WHERE destination_id = $1 AND ${DUE}
  AND EXISTS (SELECT FROM destinations WHERE destination_id = $1 AND ${MAY_BE_CALLED})
  ORDER BY next_at LIMIT 1 FOR UPDATE SKIP LOCKED`;

// Retries of those that hang must not keep a new verdict waiting.
const LEAST_TRIED = `SELECT delivery_id FROM outbox WHERE destination_id = $1 AND ${DUE}
  ORDER BY tries, next_at LIMIT 1 FOR UPDATE SKIP LOCKED`;

// The lock on the destination keeps two replicas from each taking half of a storm.
// What some addresses have had already is not gathered with what they have not.
const STORM = `
  WITH turn AS (
    SELECT make_interval(secs => gather_seconds) AS quiet FROM destinations WHERE destination_id = $1 AND ${MAY_BE_CALLED}
    FOR UPDATE SKIP LOCKED)
  SELECT delivery_id FROM outbox WHERE destination_id = $1 AND ${DUE} AND (storm, mailed, refused) = (
    SELECT storm, mailed, refused FROM outbox, turn WHERE destination_id = $1 AND ${DUE} GROUP BY storm, mailed, refused, quiet
    HAVING max(created_at) <= now() - quiet OR min(created_at) <= now() - quiet * ${LONGEST_GATHER}
    ORDER BY min(created_at) LIMIT 1)
  FOR UPDATE SKIP LOCKED`;

export async function claimDeliveries(
  pool: pg.Pool,
  { destination_id, kind }: Recipient,
  token: string,
  seconds: number,
): Promise<Claim | undefined> {
  const { rows } = await pool.query<{ ids: string[] | null; tries: number }>(
    `WITH chosen AS MATERIALIZED (${{ webhook: OLDEST, callback: LEAST_TRIED }[kind] ?? STORM}),
     claimed AS (
       UPDATE outbox o SET claim = $2, tries = tries + 1, next_at = now() + make_interval(secs => $3)
       FROM chosen WHERE o.delivery_id = chosen.delivery_id RETURNING o.delivery_id, o.tries, o.created_at)
     SELECT array_agg(delivery_id ORDER BY created_at, delivery_id) AS ids, min(tries) AS tries FROM claimed`,
    [destination_id, token, seconds],
  );
  const [row] = rows;
  return row?.ids ? { token, ids: row.ids, tries: row.tries } : undefined;
}

/** The addresses that a retry leaves out. */
export type Addresses = Pick<DeliveryRow, "mailed" | "refused">;

export interface Settlement extends Addresses {
  attempt: DeliveryAttempt;
  status: Delivery["status"];
  waitSeconds?: number;
}

/** Does nothing to a delivery that another sender has taken over. */
export async function settleClaim(
  pool: pg.Pool,
  { token, ids }: Claim,
  { attempt, status, waitSeconds = 0, mailed, refused }: Settlement,
): Promise<void> {
  await pool.query(
    `UPDATE outbox SET claim = NULL, status = $3, next_at = now() + make_interval(secs => $4), mailed = $6, refused = $7,
       attempts = CASE WHEN jsonb_array_length(attempts) < ${MOST_ATTEMPTS_LOGGED} THEN attempts ELSE attempts - 0 END
         || $5::jsonb
     WHERE delivery_id = ANY ($1) AND claim = $2`,
    [ids, token, status, waitSeconds, JSON.stringify([attempt]), mailed, refused],
  );
}

export async function releaseClaim(pool: pg.Pool, { token, ids }: Claim): Promise<void> {
  await pool.query(
    "UPDATE outbox SET claim = NULL, tries = tries - 1, next_at = now() WHERE delivery_id = ANY ($1) AND claim = $2",
    [ids, token],
  );
}

/** Never shortens a pause, and does nothing if the destination has been given another target meanwhile. */
export async function pauseDestination(
  pool: pg.Pool,
  { destination_id, target }: DestinationRow,
  seconds: number,
): Promise<void> {
  await pool.query(
    `UPDATE destinations SET paused_until = greatest(paused_until, now() + make_interval(secs => $3))
     WHERE destination_id = $1 AND target = $2`,
    [destination_id, target, seconds],
  );
}

/** Safe to repeat: the outbox takes each due time once. Looks only at deadlines of the last `seconds`. */
export async function announceOverdue(pool: pg.Pool, seconds: number): Promise<void> {
  await pool.query(
    `SELECT count(*) FROM (
       SELECT announce_review('review.overdue', r) FROM reviews r
       WHERE status = 'open' AND due_at <= now() AND due_at > now() - make_interval(secs => $1)
         AND EXISTS (SELECT FROM destinations WHERE enabled AND 'review.overdue' = ANY (events))
       ORDER BY due_at, review_id) announced`,
    [seconds],
  );
}

/** Returns whether more may be left. */
export async function sweepOutbox(pool: pg.Pool): Promise<boolean> {
  const { rowCount } = await pool.query(`DELETE FROM outbox WHERE delivery_id IN (
    SELECT delivery_id FROM outbox WHERE created_at < now() - interval '${KEPT_DAYS} days'
      AND next_at < now() - interval '1 day' LIMIT ${SWEEP_BATCH} FOR UPDATE SKIP LOCKED)`);
  return rowCount === SWEEP_BATCH;
}
