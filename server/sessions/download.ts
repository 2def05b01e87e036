import { z } from "zod";
import { stringifyJson } from "../../core/json/text.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { listedEntry } from "../../core/protocol/entry.ts";
import { session } from "../../core/protocol/session.ts";
import { isLive, type SessionState, toSession } from "../../core/session/state.ts";
import type { Shown } from "../http/operation.ts";
import type { Runtime } from "../runtime.ts";
import { entryBatches, parseStored } from "../store/history.ts";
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
  yield `{"session":${stringifyJson(await shown(session, toSession(state)))},"entries":[`;
  for await (const batch of entryBatches(database.pool, state.session_id, 0, state.seq)) {
    const entries = batch.map(({ seq, body }) => ({ ...parseStored<Entry>(body), abandoned: !isLive(state, seq) }));
    yield (await shown(z.array(listedEntry), entries))
      .map((entry) => `${entry.seq === 0 ? "" : ","}\n${stringifyJson(entry)}`)
      .join("");
  }
  yield "\n]}\n";
}
