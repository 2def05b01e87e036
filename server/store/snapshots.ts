import { weigh, weighInParts } from "../../core/json/large/weigh.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { MEGABYTE } from "../../core/limits.ts";
import { encodePaced, paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "./heads.ts";

/** Below this, replaying entries costs about as little as reading a snapshot. */
const LEAST_BYTES = 64 * 1024;
/** Replay also costs by the entry, so past this many even a snapshot that saves few bytes is worth its room. */
const MANY_ENTRIES = 2000;
/** A heavier state would hold up other requests while it is written, and the other steps of its commit. */
const MOST_IN_A_COMMIT = MEGABYTE;

/** Whether the entries since the last snapshot weigh twice as much as it. */
export function isSnapshotDue({ state, base, bytesSinceBase }: Head): boolean {
  if (bytesSinceBase <= Math.max(2 * base.bytes, LEAST_BYTES, base.notBefore ?? 0)) return false;
  // While a step is held the state carries its payload three times over, so the snapshot waits for the decision.
  return !state.held.some(({ payloads }) => payloads);
}

/** Takes a snapshot if one is due and worth its room. One that is heavier than `most` stays due. */
export function considerSnapshot(head: Head, most = MOST_IN_A_COMMIT): { head: Head; snapshot?: string } {
  if (!isSnapshotDue(head)) return { head };
  const weight = weigh(head.state, most);
  if (weight > most) return { head };
  const snapshot = stringifyJson(head.state);
  const after = afterSnapshot({ ...head, weight }, snapshot.length);
  return after.bytesSinceBase === 0 ? { head: after, snapshot } : { head: after };
}

/** For a head that is still due after its commit. Losing the snapshot loses nothing but time, so it never fails. */
export async function takeLargeSnapshot({ database, heads, log }: Runtime, head: Head): Promise<void> {
  const { state, hash } = head;
  const { pieces, characters } = await encodePaced(state);
  const after = afterSnapshot({ ...head, weight: await paced(weighInParts(state)) }, characters);
  heads.remember(after);
  if (after.bytesSinceBase > 0) return;
  const sql = `INSERT INTO snapshots (session_id, seq, hash, state) SELECT session_id, seq, hash, $4::text FROM entries
    WHERE session_id = $1 AND seq = $2 AND hash = decode($3, 'hex') ON CONFLICT DO NOTHING`;
  await database.pool
    .query(sql, [state.session_id, state.seq, hash, Buffer.concat(pieces)])
    .catch((error: unknown) => log.warn({ err: error }, "a snapshot was not stored"));
}

/**
 * A snapshot becomes the base only where reading it would cost clearly less than replaying. A session that only appends
 * gains nothing by one, and would take twice the disk.
 */
function afterSnapshot(head: Head, bytes: number): Head {
  const { state, base, bytesSinceBase } = head;
  if (bytes * 1.5 > base.bytes + bytesSinceBase && state.seq - base.seq < MANY_ENTRIES)
    return { ...head, base: { ...base, notBefore: bytesSinceBase * 2 } };
  return { ...head, base: { seq: state.seq, bytes }, bytesSinceBase: 0 };
}
