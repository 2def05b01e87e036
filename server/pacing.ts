import { setImmediate as nextTurn } from "node:timers/promises";

/** How long work may hold the event loop before others get a turn. */
const SLICE_MS = 10;

let sliceEnds = 0;

/**
 * Await it between the pieces of long work. It lets other requests in once the slice is used up, and otherwise costs a
 * look at the clock. All such work shares one slice, so that many long requests wait no longer for a turn than one does.
 */
export function giveWay(): Promise<void> | undefined {
  if (sliceEnds === 0) {
    sliceEnds = performance.now() + SLICE_MS;
    setImmediate(() => {
      sliceEnds = 0;
    });
  }
  return performance.now() < sliceEnds ? undefined : nextTurn();
}

/** Runs long work that yields wherever it may be paused. */
export async function paced<Result>(work: Generator<unknown, Result>): Promise<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await giveWay();
  }
}
