import { z } from "zod";
import { allows } from "../../core/protocol/access.ts";
import { listedEntry } from "../../core/protocol/entry.ts";
import { mark } from "../../core/protocol/mark.ts";
import { session } from "../../core/protocol/session.ts";
import { isLive, type SessionState, toSession } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import type { Shown } from "../http/operation.ts";
import { marksOfSession } from "../marks/reads.ts";
import { textOf } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { STRETCH_BYTES } from "../store/fold.ts";
import { entryBatches } from "../store/history.ts";
import { parseEntry } from "../store/parsed-entries.ts";
import { readHead } from "../store/state.ts";

/** The JSON text of `{session, entries, marks}`, a batch at a time. The first two end at the same seq, whatever is written meanwhile. */
export async function exportSession(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
): Promise<(shown: Shown) => AsyncIterable<string>> {
  const { state } = await readHead(runtime, sessionId);
  return (shown) => pieces(runtime, caller, state, shown);
}

async function* pieces(runtime: Runtime, caller: Caller, state: SessionState, shown: Shown): AsyncGenerator<string> {
  yield '{"session":';
  yield* textOf(await shown(session, toSession(state)));
  yield ',"entries":[';
  for await (const batch of entryBatches(runtime.database.pool, state.session_id, 0, state.seq)) {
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
  if (allows(caller.role, "view")) {
    let opening = '\n],"marks":[\n';
    for await (const marks of marksOfSession(runtime, caller, state.session_id)) {
      yield opening + (await shown(z.array(mark), marks)).map((one) => JSON.stringify(one)).join(",\n");
      opening = ",\n";
    }
  }
  yield "\n]}\n";
}
