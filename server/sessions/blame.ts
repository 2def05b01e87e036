import type { Contract } from "../../core/contracts/contract.ts";
import type { Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { MEGABYTE, PAGE_BYTES } from "../../core/limits.ts";
import type { Blame, BlameItem, BlameQuery } from "../../core/protocol/blame.ts";
import { wholeNumber } from "../../core/protocol/common.ts";
import { ifSmall, toBlameItem } from "../../core/session/history/blame-items.ts";
import type { SessionState } from "../../core/session/state.ts";
import { decodeCursor, encodeCursor, pageSize } from "../db/paging.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { type FieldReader, readFields } from "../store/field-changes.ts";
import { lastGood } from "../store/field-facts.ts";
import { contractOf, readHead } from "../store/state.ts";

export async function getBlame(runtime: Runtime, sessionId: string, query: BlameQuery): Promise<Blame> {
  const { state } = await readHead(runtime, sessionId);
  const contract = await contractOf(runtime, state);
  return readFields(runtime, state, (reader) => blameOf(reader, state, contract, query));
}

async function blameOf(
  reader: FieldReader,
  state: SessionState,
  contract: Contract | null,
  query: BlameQuery,
): Promise<Blame> {
  const path = query.path.slice("/payload".length);
  const olderThan = decodeCursor(query, wholeNumber()) ?? state.seq + 1;
  const items: BlameItem[] = [];
  let next_cursor: string | null = null;
  let bytes = 0;
  for await (const change of reader.changes(path, olderThan - 1)) {
    if (items.length === pageSize(query) || bytes >= PAGE_BYTES) {
      next_cursor = encodeCursor(items.at(-1)?.seq);
      break;
    }
    await giveWay();
    const item = toBlameItem(state, path, change);
    items.push(item);
    bytes += measure(item as Json).bytes;
  }
  const good = await lastGood(reader, state, contract, path);
  return { items, next_cursor, path, last_good: good ? { seq: good.seq, value: ifSmall(good.value, MEGABYTE) } : null };
}
