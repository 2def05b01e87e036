import type { Runtime } from "../runtime.ts";
import { EVERYTHING, type Hint, mergeHints } from "../store/changes.ts";
import { alarm } from "../store/waiters.ts";

export interface LiveEvent {
  session_ids: string[] | "all";
  reviews: boolean;
}

const LEAST_GAP_MS = 250;
/** Behind a transaction pooler, other replicas' hints never arrive. */
const REFRESH_MS = 10_000;

export async function* liveChanges(runtime: Runtime, signal: AbortSignal): AsyncGenerator<LiveEvent> {
  let pending: Hint | null = EVERYTHING;
  let wake = (): void => undefined;
  const unsubscribe = runtime.changes.subscribe((hint) => {
    pending = mergeHints(pending, hint);
    wake();
  });
  try {
    while (!signal.aborted) {
      if (pending === null) {
        const idle = alarm(REFRESH_MS, signal);
        wake = idle.wake;
        await idle.rung;
        if (signal.aborted) return;
        if (pending === null && runtime.database.kind === "embedded") continue;
      }
      const { sessions, reviews } = pending ?? EVERYTHING;
      pending = null;
      yield { session_ids: sessions, reviews };
      await alarm(LEAST_GAP_MS, signal).rung;
    }
  } finally {
    unsubscribe();
  }
}
