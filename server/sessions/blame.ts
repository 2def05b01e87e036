import type { Blame, BlameQuery } from "../../core/protocol/blame.ts";
import { wholeNumber } from "../../core/protocol/common.ts";
import { blameItems, lastGood } from "../../core/session/history/blame.ts";
import { decodeCursor, pageSize, toPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { readFieldHistory } from "../store/past.ts";
import { contractOf, readHead } from "../store/state.ts";

export async function getBlame(runtime: Runtime, sessionId: string, query: BlameQuery): Promise<Blame> {
  const { state } = await readHead(runtime, sessionId);
  const path = query.path.slice("/payload".length);
  const values = (await readFieldHistory(runtime, state, [path])).values.get(path) ?? [];
  const olderThan = decodeCursor(query, wholeNumber()) ?? state.seq + 1;
  const items = blameItems(state, values).filter(({ seq }) => seq < olderThan);
  const good = lastGood(state, await contractOf(runtime, state), path, values);
  return {
    ...toPage(
      items,
      pageSize(query),
      (item) => item,
      (item) => item.seq,
    ),
    path,
    last_good: good ? { seq: good.seq, value: good.value } : null,
  };
}
