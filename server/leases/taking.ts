import type { Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { PAGE_BYTES } from "../../core/limits.ts";
import { DEFAULT_LEASE_MS, type LeaseNext, type LeaseRequest, type SentLease } from "../../core/protocol/lease.ts";
import { keyReused } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { refuseAgentsWorkIn, refuseAgentsWorkOn } from "../four-eyes/limits.ts";
import { shortHash } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import type { LeasedRow, SessionRow } from "../store/commit.ts";
import type { KeyedRequest } from "../store/kept-answers.ts";
import { keyedRequest } from "../store/repeats.ts";
import { looks } from "../store/waiters.ts";
import type { Written } from "../store/write.ts";
import { toLease } from "./contents.ts";
import { type ClaimedRow, claimLeases, deleteLeases, extendLease } from "./sql.ts";
import { NOTE_EVERY_MS } from "./workers.ts";
import { headIfLive, releaseLease } from "./writes.ts";

/** A repeat gets the leases of the first answer that still stand, so a lost answer does not cost a stage its turn. */
export async function leaseStages(
  runtime: Runtime,
  caller: Caller,
  request: LeaseRequest,
  signal: AbortSignal,
): Promise<SentLease[]> {
  await refuseAgentsWorkIn(runtime, caller, request.pipeline);
  const keyed = keyedRequest(caller, "lease", request);
  const take = (): Promise<SentLease[]> => claim(runtime, caller, request, keyed, signal);
  const until = Date.now() + (request.wait_ms ?? 0);
  let mayBeWork = true;
  const watch = (wake: () => void): (() => void) =>
    runtime.idle.watch(request, () => {
      mayBeWork = true;
      wake();
    });
  let leases: SentLease[] = [];
  for await (const _ of looks({ until, signal, watch, pollMs: NOTE_EVERY_MS })) {
    await runtime.workers.note(request);
    if (!mayBeWork) continue;
    mayBeWork = false;
    leases = await (keyed ? runtime.turns.take(`\nrequest ${keyed.request_key}`, take) : take());
    if (leases.length > 0) break;
  }
  // This request may have been woken in another's place. If the look fails, the regular one reports it.
  if (mayBeWork || leases.length > 0) runtime.idle.look([request.pipeline]).catch(() => undefined);
  return leases;
}

async function claim(
  runtime: Runtime,
  caller: Caller,
  request: LeaseRequest,
  keyed: KeyedRequest | undefined,
  signal: AbortSignal,
): Promise<SentLease[]> {
  if (signal.aborted) return [];
  const rows = await claimLeases(runtime.database.pool, request, keyed);
  if (keyed && rows.some((row) => row.request_hash !== keyed.request_hash)) throw keyReused();
  const leases = await fitInAnswer(runtime, caller, request, rows);
  if (!signal.aborted) return leases;
  await Promise.all(leases.map((lease) => releaseLease(runtime, lease.lease_id)));
  return [];
}

/** Those that do not fit are free again. No worker has seen them, so no entry ends them. */
async function fitInAnswer(
  runtime: Runtime,
  caller: Caller,
  { holds }: LeaseRequest,
  rows: ClaimedRow[],
): Promise<SentLease[]> {
  const unsent = new Set(rows.filter(({ is_repeat }) => !is_repeat));
  const sent = new Map<ClaimedRow, SentLease>();
  let bytes = 0;
  try {
    for (const row of rows) {
      const cached = runtime.heads.cached(row.session_id);
      const head = await headIfLive(runtime, row, cached?.hash === row.head_hash ? cached : undefined).catch(
        (error) => {
          // A session that cannot be read stays held until its lease expires, or it would keep out all those behind it.
          unsent.delete(row);
          throw error;
        },
      );
      if (!head) continue;
      // An older version may need two people where the newest does not.
      await refuseAgentsWorkOn(runtime, caller, row.session_id);
      const lease = await toLease(runtime, row, head, { caller, holds });
      if (rows.length > 1) bytes += measure(lease as Json).bytes;
      if (bytes <= PAGE_BYTES || sent.size === 0) sent.set(row, lease);
      if (bytes > PAGE_BYTES) break;
    }
    for (const row of sent.keys()) unsent.delete(row);
    return [...sent.values()];
  } finally {
    await deleteLeases(runtime.database.pool, [...unsent]);
  }
}

/** The lease that a step's commit takes for its worker, on a stage that it makes due at once. */
export function followingLease(caller: Caller, offer: LeaseNext, session: SessionRow): LeasedRow | undefined {
  const { session_id, seq, ready, leases_kept } = session;
  const { worker, stages, lease_ms = DEFAULT_LEASE_MS } = offer;
  const [stage] =
    Object.entries(ready ?? {}).find(
      ([name, readyAt]) => readyAt === 0 && !leases_kept?.includes(name) && stages?.includes(name) !== false,
    ) ?? [];
  if (stage === undefined) return undefined;
  return { session_id, stage, lease_id: followingId(caller, session_id, seq), worker, ttl_ms: lease_ms };
}

/** It follows from the step's key, so that a repeat finds the same lease. */
function followingId({ idempotencyKey = crypto.randomUUID() }: Caller, sessionId: string, seq: number): string {
  return `lease_${seq}_${shortHash(`${sessionId}\n${idempotencyKey}`)}`;
}

/** The lease that came with a step, also where the step is a repeat and that lease still stands. */
export async function leaseWithStep(
  runtime: Runtime,
  caller: Caller,
  { holds }: LeaseNext,
  { state, landed }: Written,
): Promise<SentLease | undefined> {
  if (landed) {
    const { leased, head } = landed;
    if (!leased) return undefined;
    const expires_at = new Date(Date.parse(state.updated_at) + leased.ttl_ms);
    return toLease(runtime, { ...leased, expires_at }, head, { caller, holds }, landed);
  }
  const row = await extendLease(runtime.database.pool, followingId(caller, state.session_id, state.seq));
  const head = row && (await headIfLive(runtime, row));
  return row && head && toLease(runtime, row, head, { caller, holds });
}
