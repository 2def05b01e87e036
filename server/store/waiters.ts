import type pg from "pg";
import { selectStillOpen, selectStillWaiting } from "../db/hints.ts";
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

interface Waiter {
  sessionId: string | null;
  /** Without one, it waits for all of its session's reviews. */
  reviewId?: string;
  wake(): void;
}

/** Requests that wait for people. However many there are, they hold no connection and share one poll. */
export class Waiters {
  private readonly pool: pg.Pool;
  private readonly bySession = new Map<string | null, Set<Waiter>>();
  private polling = false;

  constructor(pool: pg.Pool, changes: Changes) {
    this.pool = pool;
    changes.subscribe((hint) => this.onHint(hint));
  }

  watch(waiter: Waiter): () => void {
    const { sessionId } = waiter;
    const waiters = this.bySession.get(sessionId) ?? new Set();
    this.bySession.set(sessionId, waiters.add(waiter));
    return () => {
      waiters.delete(waiter);
      if (waiters.size === 0) this.bySession.delete(sessionId);
    };
  }

  async poll(): Promise<void> {
    if (this.polling || this.bySession.size === 0) return;
    this.polling = true;
    try {
      const all = [...this.bySession.values()].flatMap((waiters) => [...waiters]);
      const reviewIds = all.flatMap(({ reviewId }) => reviewId ?? []);
      const sessionIds = all.flatMap(({ reviewId, sessionId }) => (reviewId === undefined ? (sessionId ?? []) : []));
      const open = reviewIds.length > 0 ? await selectStillOpen(this.pool, reviewIds) : undefined;
      const waiting = sessionIds.length > 0 ? await selectStillWaiting(this.pool, sessionIds) : undefined;
      for (const { reviewId, sessionId, wake } of all)
        if (!(reviewId === undefined ? waiting?.has(sessionId ?? "") : open?.has(reviewId))) wake();
    } finally {
      this.polling = false;
    }
  }

  private onHint({ sessions, reviews }: Hint): void {
    if (!reviews) return;
    // If this poll fails, the regular one reports it.
    if (sessions === "all") this.poll().catch(() => undefined);
    else
      for (const sessionId of [...sessions, null]) for (const { wake } of this.bySession.get(sessionId) ?? []) wake();
  }
}
