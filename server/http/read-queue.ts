import type pg from "pg";

/** Of a Postgres server's ten connections. */
const MOST_AT_ONCE = 6;

type Reads = { running: number; waiting: (() => void)[] };

/**
 * The pool serves in order of arrival, so one caller's thousand slow reads would all come before another's step. While
 * the pool is busy, they wait here instead, behind that caller's own.
 */
export class ReadQueue {
  private readonly pool: pg.Pool;
  private readonly byCaller = new Map<string, Reads>();

  constructor(pool: pg.Pool) {
    this.pool = pool;
  }

  /** Gives what ends the turn, which may be called more than once. */
  async turn(callerId: string): Promise<() => void> {
    const reads = this.byCaller.get(callerId) ?? { running: 0, waiting: [] };
    this.byCaller.set(callerId, reads);
    const { totalCount, idleCount, options } = this.pool;
    const isBusy = totalCount - idleCount >= Math.min(MOST_AT_ONCE, options.max);
    if (isBusy && reads.running >= MOST_AT_ONCE) await new Promise<void>((resolve) => reads.waiting.push(resolve));
    else reads.running++;
    let hasEnded = false;
    return (): void => {
      if (hasEnded) return;
      hasEnded = true;
      const next = reads.running > MOST_AT_ONCE ? undefined : reads.waiting.shift();
      if (next) next();
      else if (--reads.running === 0) this.byCaller.delete(callerId);
    };
  }
}
