import { setImmediate as nextTurn } from "node:timers/promises";
import { writePieces } from "../core/json/large/pieces.ts";

/** How long work may hold the event loop before others get a turn. */
const SLICE_MS = 10;

const LEAST_PIECE = 32 * 1024;

let sliceEnds = 0;
let waiting = 0;

/**
 * Await it between the pieces of long work. It lets other requests in once the slice is used up, and otherwise costs a
 * look at the clock. All such work shares one slice, so that many long requests wait no longer for a turn than one does.
 */
export function giveWay(): Promise<void> | undefined {
  if (sliceEnds === 0) beginSlice(SLICE_MS);
  return performance.now() < sliceEnds ? undefined : awaitShare();
}

/** Without a share of its own, work would find every slice used up by whatever is ahead of it. */
async function awaitShare(): Promise<void> {
  waiting++;
  await nextTurn();
  beginSlice(SLICE_MS / waiting--);
}

function beginSlice(ms: number): void {
  if (sliceEnds === 0)
    setImmediate(() => {
      sliceEnds = 0;
    });
  sliceEnds = performance.now() + ms;
}

/** Runs long work that yields wherever it may be paused. */
export async function paced<Result>(work: Generator<unknown, Result>): Promise<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await giveWay();
  }
}

/** A value's JSON text in UTF-8, made without holding up other requests and without a copy on the heap. */
export async function encodePaced(value: unknown): Promise<{ pieces: Buffer[]; bytes: number; characters: number }> {
  const encoded = { pieces: [] as Buffer[], bytes: 0, characters: 0 };
  let text = "";
  function flush(): void {
    const piece = Buffer.from(text);
    encoded.pieces.push(piece);
    encoded.bytes += piece.length;
    encoded.characters += text.length;
    text = "";
  }
  for (const piece of writePieces(value)) {
    // Joining a long piece to the text before it would copy it.
    if (text !== "" && piece.length >= LEAST_PIECE) flush();
    text += piece;
    if (text.length < LEAST_PIECE) continue;
    flush();
    await giveWay();
  }
  flush();
  return encoded;
}

/** A value's JSON text in pieces, with other requests let in between them. */
export async function* textOf(value: unknown): AsyncGenerator<string> {
  for (const piece of writePieces(value)) {
    await giveWay();
    yield piece;
  }
}
