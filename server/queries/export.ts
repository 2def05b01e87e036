import { isLive, type SessionState, toSession } from "../../core/session/state.ts";
import { stringifyJson } from "../../core/state/text.ts";
import { entryBatches } from "../db/history.ts";
import type { Runtime } from "../runtime.ts";
import { readHead } from "./state.ts";

/** The JSON text of `{session, entries}`, a batch at a time. Both end at the same seq, whatever is written meanwhile. */
export async function exportSession(runtime: Runtime, sessionId: string): Promise<AsyncIterable<string>> {
  return pieces(runtime, (await readHead(runtime, sessionId)).state);
}

async function* pieces({ database }: Runtime, state: SessionState): AsyncGenerator<string> {
  yield `{"session":${stringifyJson(toSession(state))},"entries":[`;
  for await (const batch of entryBatches(database.pool, state.session_id, 0, state.seq)) {
    yield batch
      .map(({ seq, body }) => `${seq === 0 ? "" : ","}\n${body.slice(0, -1)},"abandoned":${!isLive(state, seq)}}`)
      .join("");
  }
  yield "\n]}\n";
}
