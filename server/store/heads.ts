import { LRUCache } from "lru-cache";
import type pg from "pg";
import { weigh } from "../../core/json/large/weigh.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SessionState } from "../../core/session/state.ts";
import { HEAP_BYTES, shrinkWhenShort } from "../heap.ts";
import { sha256 } from "../ids.ts";
import type { Metrics } from "../metrics.ts";
import { fold, LIGHT_BYTES, type Plan, STRETCH_BYTES, selectPlan } from "./fold.ts";
import { selectHead } from "./history.ts";
import { Lane } from "./lane.ts";
import { Turns } from "./turns.ts";

const MOST_TRIES = 3;

/** A session's state at some entry, with what is needed to write the next one. */
export interface Head {
  state: SessionState;
  /** Covers this entry and every one before it. */
  hash: string;
  /** The snapshot, or start entry, that replay begins from. No other is weighed until `notBefore` bytes follow it. */
  base: { seq: number; bytes: number; notBefore?: number };
  bytesSinceBase: number;
  /** The heap that the state took when it was last weighed, and that of each entry since. */
  weight: number;
}

export function chainHash(previous: string | undefined, body: string): string {
  return sha256(previous ?? "", body);
}

function cacheOf(max: number, shareOfHeap: number): LRUCache<string, Head> {
  const maxSize = Math.floor(HEAP_BYTES * shareOfHeap);
  // A very large session still gets a place, or each of its steps would replay it.
  return new LRUCache({ max, maxSize, sizeCalculation: ({ weight }) => Math.min(weight, Math.floor(maxSize / 2)) });
}

/** Loads sessions, each by one replay however many ask, and keeps recent ones in memory. */
export class Heads {
  private readonly pool: pg.Pool;
  private readonly lookups: Metrics["sessionLookups"];
  private readonly cache = cacheOf(20_000, 1 / 4);
  /** By seq and session. They have room of their own, so that looking through a history pushes out no head. */
  private readonly checkpoints = cacheOf(32, 1 / 16);
  private readonly turns = new Turns();
  // Loads share one thread, so more at once would end no sooner, and each would hold its memory for longer.
  private readonly light = new Lane(2);
  private readonly heavy = new Lane(1);
  private readonly folds = { begun: 0, ended: 0 };

  constructor(pool: pg.Pool, metrics: Metrics, stopping: AbortSignal) {
    this.pool = pool;
    this.lookups = metrics.sessionLookups;
    shrinkWhenShort(() => this.shrink(), stopping);
  }

  /** May be out of date: good only as the guess behind a compare-and-set. */
  cached(sessionId: string): Head | undefined {
    const head = this.cache.get(sessionId);
    if (head) this.lookups.hit++;
    return head;
  }

  /** `cached` for work that passes over many sessions: it counts neither as a use nor as a hit. */
  peek(sessionId: string): Head | undefined {
    return this.cache.peek(sessionId);
  }

  remember(head: Head): void {
    this.cache.set(head.state.session_id, head);
  }

  forget(sessionId: string): void {
    this.cache.delete(sessionId);
    for (const [key, { state }] of [...this.checkpoints])
      if (state.session_id === sessionId) this.checkpoints.delete(key);
  }

  latest(sessionId: string): Promise<Head | undefined> {
    return this.current(sessionId, true);
  }

  /** `latest` for work that passes over many sessions, which must not push out those that are in use. */
  glance(sessionId: string): Promise<Head | undefined> {
    return this.current(sessionId, false);
  }

  checkpoint(sessionId: string, seq: number): Promise<SessionState | undefined> {
    return this.turns.take(`past ${sessionId}`, async () => {
      const known = [this.cache.peek(sessionId), ...this.checkpoints.values()]
        .filter((head) => head?.state.session_id === sessionId && head.state.seq <= seq)
        .sort((a, b) => (b?.state.seq ?? 0) - (a?.state.seq ?? 0))[0];
      const { head, isHead } = await this.load(sessionId, seq, known);
      if (!head || head === this.cache.peek(sessionId)) return head?.state;
      if (isHead && !this.cache.has(sessionId)) this.remember(head);
      else this.checkpoints.set(`${seq} ${sessionId}`, head);
      return head.state;
    });
  }

  private async current(sessionId: string, keeps: boolean): Promise<Head | undefined> {
    const before = keeps ? this.cache.get(sessionId) : this.cache.peek(sessionId);
    const mark = before && (await selectHead(this.pool, sessionId));
    if (before && before.hash === mark?.hash) return this.hit(before);
    // Each looks at the database after it was called, so it sees every commit before that, whoever's replay it uses.
    return this.turns.take(`head ${sessionId}`, async () => {
      const known = this.cache.peek(sessionId);
      if (known && known.hash === mark?.hash) return this.hit(known);
      const { head } = await this.load(sessionId, undefined, known);
      if (!head) this.forget(sessionId);
      else if ((keeps || known) && this.cache.peek(sessionId) === known) this.remember(head);
      return head;
    });
  }

  private async load(sessionId: string, seq?: number, known?: Head): Promise<{ head?: Head; isHead?: boolean }> {
    const plan = await selectPlan(this.pool, sessionId, known?.state.seq ?? -1, seq);
    if (!plan) return {};
    const { isHead } = plan;
    if (known?.hash === plan.hash) return { head: this.hit(known), isHead };
    this.lookups[known ? "behind" : "miss"]++;
    const head = await this.foldInLane(plan, known);
    return head || !known ? { head, isHead } : this.load(sessionId, seq);
  }

  /** One that finds the room taken by other loads lets go of its own part, and queues again. */
  private async foldInLane(plan: Plan, known: Head | undefined): Promise<Head | undefined> {
    const lane = plan.bytes > LIGHT_BYTES ? this.heavy : plan.bytes > STRETCH_BYTES ? this.light : undefined;
    const work = (): Promise<Head | undefined> => fold(this.pool, plan, known);
    if (!lane) return work();
    const counted = (): Promise<Head | undefined> => {
      this.folds.begun++;
      return work().finally(() => this.folds.ended++);
    };
    const endedEarlier = this.folds.ended;
    for (let tries = 1; ; tries++) {
      try {
        // A request that needs two states of a session holds the first while it waits for the second.
        return await lane.run(counted, this.hasAny(plan.sessionId));
      } catch (error) {
        const isShort = error instanceof Refusal && error.code === "overloaded";
        // One that has ended meanwhile counts too, since its answer may still hold its memory.
        const hadCompany = this.folds.begun - endedEarlier > tries;
        if (!isShort || !hadCompany || tries === MOST_TRIES) throw error;
      }
    }
  }

  private hit(head: Head): Head {
    this.lookups.hit++;
    return head;
  }

  private hasAny(sessionId: string): boolean {
    return (
      this.cache.has(sessionId) || [...this.checkpoints.values()].some(({ state }) => state.session_id === sessionId)
    );
  }

  private shrink(): void {
    for (const cache of [this.checkpoints, this.cache]) {
      const half = cache.calculatedSize / 2;
      while (cache.calculatedSize > half) cache.pop();
    }
  }
}

export function extend(head: Head | undefined, state: SessionState, entry: Entry, body: string): Head {
  const hash = chainHash(head?.hash, body);
  if (!head) return { state, hash, base: { seq: 0, bytes: body.length }, bytesSinceBase: 0, weight: weigh(state) };
  const { base, bytesSinceBase, weight } = head;
  return { state, hash, base, bytesSinceBase: bytesSinceBase + body.length, weight: weight + weigh(entry) };
}
