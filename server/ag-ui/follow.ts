import type { Entry } from "../../core/protocol/entry.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { eachEntry } from "../store/parsed-entries.ts";
import { noSession, readHead } from "../store/state.ts";
import { looks } from "../store/waiters.ts";

/** Hints from other replicas can be lost. */
const POLL_MS = 2000;

/**
 * Every entry after a checkpoint, in order, and "idle" whenever it has caught up and is about to wait.
 * It holds no connection while it waits, or while its reader does.
 */
export async function* followEntries(
  runtime: Runtime,
  { session_id, seq, created_at }: SessionState,
  until: number,
  signal: AbortSignal,
): AsyncGenerator<Entry | "idle"> {
  const watch = (wake: () => void): (() => void) => runtime.changes.watch(session_id, wake);
  let next = seq + 1;
  for await (const { isLast } of looks({ until, signal, watch, pollMs: POLL_MS })) {
    const { state: head } = await readHead(runtime, session_id);
    if (head.created_at !== created_at || head.seq < next - 1) throw noSession(session_id);
    yield* eachEntry(runtime.database.pool, session_id, next, head.seq);
    next = head.seq + 1;
    if (!isLast) yield "idle";
  }
}
