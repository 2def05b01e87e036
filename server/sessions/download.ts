import { z } from "zod";
import { writePieces } from "../../core/json/large/pieces.ts";
import { listedEntry } from "../../core/protocol/entry.ts";
import { session } from "../../core/protocol/session.ts";
import { isLive, type SessionState, toSession } from "../../core/session/state.ts";
import type { Shown } from "../http/operation.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { STRETCH_BYTES } from "../store/fold.ts";
import { entryBatches } from "../store/history.ts";
import { parseEntry } from "../store/parsed-entries.ts";
import { readHead } from "../store/state.ts";

/** The JSON text of `{session, entries}`, a batch at a time. Both end at the same seq, whatever is written meanwhile. */
export async function exportSession(
  runtime: Runtime,
  sessionId: string,
): Promise<(shown: Shown) => AsyncIterable<string>> {
  const { state } = await readHead(runtime, sessionId);
  return (shown) => pieces(runtime, state, shown);
}

async function* pieces({ database }: Runtime, state: SessionState, shown: Shown): AsyncGenerator<string> {
  yield '{"session":';
  yield* textOf(await shown(session, toSession(state)));
  yield ',"entries":[';
  for await (const batch of entryBatches(database.pool, state.session_id, 0, state.seq)) {
    const entries = [];
    for (const { seq, body } of batch) entries.push({ ...(await parseEntry(body)), abandoned: !isLive(state, seq) });
    let text = "";
    for (const entry of await shown(z.array(listedEntry), entries)) {
      text += entry.seq === 0 ? "\n" : ",\n";
      for await (const piece of textOf(entry)) {
        text += piece;
        if (text.length < STRETCH_BYTES) continue;
        yield text;
        text = "";
      }
    }
    yield text;
  }
  yield "\n]}\n";
}

async function* textOf(value: unknown): AsyncGenerator<string> {
  for (const piece of writePieces(value)) {
    await giveWay();
    yield piece;
  }
}
