import { LRUCache } from "lru-cache";
import type pg from "pg";
import { MEGABYTE } from "../../core/limits.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { evolve } from "../../core/session/evolve.ts";
import type { SessionState } from "../../core/session/state.ts";
import { sha256 } from "../ids.ts";
import { giveWay } from "../pacing.ts";
import { entryBatches, parseStored, selectHead, selectSnapshot } from "./history.ts";

const CACHED_SESSIONS = 4000;
const CACHED_BYTES = 48 * MEGABYTE;

/** A session's state at some entry, with what is needed to write the next one. */
export interface Head {
  state: SessionState;
  /** Covers this entry and every one before it. */
  hash: string;
  /** The snapshot, or start entry, that replay begins from. No other is weighed until `notBefore` bytes follow it. */
  base: { seq: number; bytes: number; notBefore?: number };
  bytesSinceBase: number;
}

export function chainHash(previous: string | undefined, body: string): string {
  return sha256(previous ?? "", body);
}

/** Folds sessions from their snapshots and entries, and keeps recent heads in memory. */
export class Heads {
  private readonly pool: pg.Pool;
  private readonly cache = new LRUCache<string, Head>({
    max: CACHED_SESSIONS,
    maxSize: CACHED_BYTES,
    // A very large session still gets a place, or each of its steps would replay it.
    sizeCalculation: (head) => Math.min(1 + head.base.bytes + head.bytesSinceBase, CACHED_BYTES / 2),
  });

  constructor(pool: pg.Pool) {
    this.pool = pool;
  }

  /** May be out of date: good only as the guess behind a compare-and-set. */
  cached(sessionId: string): Head | undefined {
    return this.cache.get(sessionId);
  }

  remember(head: Head): void {
    this.cache.set(head.state.session_id, head);
  }

  forget(sessionId: string): void {
    this.cache.delete(sessionId);
  }

  async latest(sessionId: string): Promise<Head | undefined> {
    const before = this.cache.get(sessionId);
    const mark = await selectHead(this.pool, sessionId);
    if (!mark) {
      this.cache.delete(sessionId);
      return undefined;
    }
    if (before?.hash === mark.hash) return before;
    const known = this.cache.get(sessionId);
    if (known?.hash === mark.hash) return known;

    const caughtUp = before && before.state.seq < mark.seq ? await this.fold(sessionId, mark.seq, before) : undefined;
    const head = caughtUp ?? (await this.fold(sessionId, mark.seq));
    // Every write would lose its compare-and-set against such a head, and try again for ever.
    if (head && head.hash !== mark.hash)
      throw new Error("A session's history does not end at its head. Run `holdshort verify`.");
    if (head && this.cache.peek(sessionId) === known) this.remember(head);
    return head;
  }

  async checkpoint(sessionId: string, seq: number): Promise<SessionState | undefined> {
    return (await this.fold(sessionId, seq))?.state;
  }

  /** Undefined if there is no such entry, or if `known` is of an earlier session that had the same id. */
  private async fold(sessionId: string, seq: number, known?: Head): Promise<Head | undefined> {
    const snapshot = await selectSnapshot(this.pool, sessionId, known?.state.seq ?? -1, seq);
    let head: Head | undefined = snapshot
      ? {
          state: parseStored<SessionState>(snapshot.state),
          hash: snapshot.hash,
          base: { seq: snapshot.seq, bytes: snapshot.state.length },
          bytesSinceBase: 0,
        }
      : known;

    for await (const batch of entryBatches(this.pool, sessionId, (head?.state.seq ?? -1) + 1, seq)) {
      for (const { body, hash } of batch) {
        await giveWay();
        if (known && head === known && chainHash(known.hash, body) !== hash) return undefined;
        const state = evolve(head?.state ?? null, parseStored<Entry>(body));
        head = extend(head, state, hash, body.length);
      }
    }
    return head?.state.seq === seq ? head : undefined;
  }
}

export function extend(head: Head | undefined, state: SessionState, hash: string, entryBytes: number): Head {
  if (!head) return { state, hash, base: { seq: 0, bytes: entryBytes }, bytesSinceBase: 0 };
  return { state, hash, base: head.base, bytesSinceBase: head.bytesSinceBase + entryBytes };
}
