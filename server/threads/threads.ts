import { LRUCache } from "lru-cache";
import type { History } from "../../core/threads/history.ts";
import { HEAP_BYTES, shrinkWhenShort } from "../heap.ts";

/** Parsed records take about this many times their text. */
const HEAP_PER_BYTE = 4;

/** Recent threads, each from its last base on. A history changes as it is used, so whoever takes one has it alone. */
export class Threads {
  private readonly cache = new LRUCache<string, History>({ max: 2000, maxSize: Math.floor(HEAP_BYTES / 8) });

  constructor(stopping: AbortSignal) {
    shrinkWhenShort(() => this.cache.clear(), stopping);
  }

  take(id: string): History | undefined {
    const history = this.cache.get(id);
    this.forget(id);
    return history;
  }

  /** `stateBytes` is what its payload takes. A very large thread still gets a place, or each save would read it anew. */
  keep(id: string, history: History, stateBytes: number): void {
    const size = Math.min(stateBytes + HEAP_PER_BYTE * history.span.bytes, this.cache.maxSize / 2);
    this.cache.set(id, history, { size: Math.ceil(size) + 1 });
  }

  forget(id: string): void {
    this.cache.delete(id);
  }
}
