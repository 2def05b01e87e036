import type pg from "pg";
import { selectStillWaiting } from "../db/hints.ts";
import type { Changes, Hint } from "./changes.ts";

/** Ends at the first of: a call to `wake`, the time, the signal. */
export interface Alarm {
  wake(): void;
  rung: Promise<void>;
}

export function alarm(milliseconds: number, signal: AbortSignal): Alarm {
  let wake = (): void => undefined;
  const rung = new Promise<void>((resolve) => {
    const timer = setTimeout(() => wake(), signal.aborted ? 0 : milliseconds);
    wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    signal.addEventListener("abort", wake);
  });
  return { wake, rung };
}

export interface Wait {
  until: number;
  signal: AbortSignal;
  /** Calls `wake` when there is a reason to look again, until the function that it returns is called. */
  watch(wake: () => void): () => void;
  /** How long to go without such a reason. */
  pollMs?: number;
}

/** A turn of the loop for each time to look: at once, at each wake or poll, and at the end of the time. */
export async function* looks({
  until,
  signal,
  watch,
  pollMs = Number.POSITIVE_INFINITY,
}: Wait): AsyncGenerator<{ isLast: boolean }> {
  do {
    // Set before looking, so that a commit in between is not missed.
    const again = alarm(Math.min(pollMs, until - Date.now()), signal);
    const unwatch = watch(again.wake);
    try {
      const isLast = Date.now() >= until;
      yield { isLast };
      if (isLast) return;
      await again.rung;
    } finally {
      again.wake();
      unwatch();
    }
  } while (!signal.aborted);
}

/** Requests that wait for a session to stop waiting. However many there are, they hold no connection and share one poll. */
export class Waiters {
  private readonly pool: pg.Pool;
  private readonly bySession = new Map<string, Set<() => void>>();
  private polling = false;

  constructor(pool: pg.Pool, changes: Changes) {
    this.pool = pool;
    changes.subscribe((hint) => this.onHint(hint));
  }

  watch(sessionId: string, wake: () => void): () => void {
    const wakes = this.bySession.get(sessionId) ?? new Set();
    this.bySession.set(sessionId, wakes.add(wake));
    return () => {
      wakes.delete(wake);
      if (wakes.size === 0) this.bySession.delete(sessionId);
    };
  }

  async poll(): Promise<void> {
    if (this.polling || this.bySession.size === 0) return;
    this.polling = true;
    try {
      const watched = [...this.bySession.keys()];
      const waiting = await selectStillWaiting(this.pool, watched);
      for (const sessionId of watched) if (!waiting.has(sessionId)) this.wake(sessionId);
    } finally {
      this.polling = false;
    }
  }

  private onHint({ sessions, reviews }: Hint): void {
    if (!reviews) return;
    // If this poll fails, the regular one reports it.
    if (sessions === "all") this.poll().catch(() => undefined);
    else for (const sessionId of sessions) this.wake(sessionId);
  }

  private wake(sessionId: string): void {
    for (const wake of this.bySession.get(sessionId) ?? []) wake();
  }
}
