import type pg from "pg";
import type { Entry } from "../../core/protocol/entry.ts";
import { SPARE_BYTES } from "../heap.ts";
import { giveWay } from "../pacing.ts";
import { parsePaced } from "./fold.ts";
import { entryBatches } from "./history.ts";

/** Neither one large entry nor a run of small ones holds up other requests. */
export async function parseEntry(body: string): Promise<Entry> {
  await giveWay();
  return parsePaced<Entry>(body, SPARE_BYTES);
}

export async function* eachEntry(pool: pg.Pool, sessionId: string, from: number, to: number): AsyncGenerator<Entry> {
  for await (const batch of entryBatches(pool, sessionId, from, to))
    for (const { body } of batch) yield parseEntry(body);
}

export async function readEntry(pool: pg.Pool, sessionId: string, seq: number): Promise<Entry | undefined> {
  for await (const entry of eachEntry(pool, sessionId, seq, seq)) return entry;
  return undefined;
}
