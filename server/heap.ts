import { setTimeout as sleep } from "node:timers/promises";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MEGABYTE, PAGE_BYTES } from "../core/limits.ts";
import { Refusal } from "../core/refusal.ts";

// Requests, streams and jobs all hold on to what they have loaded, for as long as they like. So the room for a load is
// asked of the heap itself, which misses none of them.

export const HEAP_BYTES = getHeapStatistics().heap_size_limit;
/** That limit includes the space for new objects, in which nothing can stay. */
const LASTING_BYTES = Math.max(HEAP_BYTES - 48 * MEGABYTE, HEAP_BYTES / 2);
/** The rest is for bodies, and for what is made of loaded sessions. Past 80%, V8 may give up on collecting and abort. */
const FOR_LOADS = LASTING_BYTES * 0.7;
/** Large loads leave this much, so that small ones go on. */
export const SPARE_BYTES = LASTING_BYTES * 0.08;
const SMALL_PAGE = 64 * 1024;
const PATIENCE_MS = 2500;
/** What the caches drop comes free only at the next collection, however long a busy machine takes to get there. */
const LEAST_COLLECTIONS = 4;
const LOOK_EVERY_MS = 20;

const NO_ROOM =
  "The server has no memory left to load this session. Send this again shortly, with the same Idempotency-Key, or raise Node's --max-old-space-size.";

const caches = new Set<() => void>();
let collect: (() => void) | undefined;
let nextCollectionAt = 0;
let collections = 0;

function hasRoom(bytes: number): boolean {
  return getHeapStatistics().used_heap_size + bytes <= FOR_LOADS;
}

/** `shrink` is called when a load finds no room, until `signal` aborts. */
export function shrinkWhenShort(shrink: () => void, signal: AbortSignal): void {
  caches.add(shrink);
  signal.addEventListener("abort", () => caches.delete(shrink));
}

/** Waits until the heap has room for so many bytes. Throws `overloaded` if none comes free, so nothing waits for ever. */
export async function awaitRoom(bytes: number): Promise<void> {
  // Loads that each hold a part of the room give up one at a time, which lets the others finish.
  const givesUpAt = performance.now() + PATIENCE_MS * (1 + Math.random());
  const enough = collections + LEAST_COLLECTIONS;
  while (!hasRoom(bytes)) {
    if (performance.now() >= nextCollectionAt) {
      collectGarbage();
      // Without some slack, the next load would have to collect again.
      if (!hasRoom(bytes + SPARE_BYTES)) for (const shrink of caches) shrink();
      if (hasRoom(bytes)) return;
    }
    if (performance.now() > givesUpAt && collections >= enough) throw new Refusal("overloaded", NO_ROOM);
    await sleep(LOOK_EVERY_MS);
  }
}

/** Any number of readers can find room before they ask, so it counts only once the page is here. */
export async function readWithRoom<Page>(read: () => Promise<Page>, bytesOf: (page: Page) => number): Promise<Page> {
  // In a function of its own, so that nothing holds on to a page that did not fit.
  const ifRoom = async (): Promise<Page | undefined> => {
    const page = await read();
    return bytesOf(page) < SMALL_PAGE || hasRoom(0) ? page : undefined;
  };
  // It asks for more each time, so a row that never fits ends in a refusal.
  for (let needed = SPARE_BYTES; ; needed += 2 * PAGE_BYTES) {
    const page = await ifRoom();
    if (page) return page;
    await awaitRoom(needed);
  }
}

/** Garbage counts as used, and V8 does not collect it while every load is waiting. */
function collectGarbage(): void {
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc") as () => void;
  }
  const began = performance.now();
  collect();
  collections++;
  const ended = performance.now();
  nextCollectionAt = ended + 3 * (ended - began);
}
