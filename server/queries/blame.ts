import type { Contract } from "../../core/contracts/contract.ts";
import type { Blame, BlameQuery } from "../../core/protocol/blame.ts";
import { wholeNumber } from "../../core/protocol/common.ts";
import type { ReviewOpening } from "../../core/protocol/review.ts";
import { accepts, blameItems, explainField, lastGood, valueToRestore } from "../../core/session/blame.ts";
import type { SessionState } from "../../core/session/state.ts";
import { jsonIdentical } from "../../core/state/equal.ts";
import { valueAt } from "../../core/state/pointer.ts";
import type { Runtime } from "../runtime.ts";
import { decodeCursor, pageSize, toPage } from "./pages.ts";
import { readFieldHistory } from "./past.ts";
import { contractOf, readHead } from "./state.ts";

const PAYLOAD = "/payload";

export async function getBlame(runtime: Runtime, sessionId: string, query: BlameQuery): Promise<Blame> {
  const { state } = await readHead(runtime, sessionId);
  const path = query.path.slice(PAYLOAD.length);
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
    last_good: good ? { seq: good.seq, value: good.value } : null,
  };
}

export interface Explanation {
  /** Who left the first field at fault as it is. */
  sentence?: string;
  restore: string[];
}

/** What history says of the fields that a review found wrong in the payload. */
export async function explainFaults(
  runtime: Runtime,
  state: SessionState,
  contract: Contract | null,
  { errors = [] }: Pick<ReviewOpening, "errors">,
  openedAt: number,
): Promise<Explanation> {
  const paths = [...new Set(errors.map(({ path }) => path).filter((path) => path.startsWith(`${PAYLOAD}/`)))].map(
    (path) => path.slice(PAYLOAD.length),
  );
  const [first] = paths;
  if (first === undefined) return { restore: [] };
  const { values } = await readFieldHistory(runtime, state, paths);
  const restore = paths.filter((path) => {
    const present = valueAt(state.payload, path);
    if (present !== undefined && accepts(state, contract, path, present)) return false;
    const value = valueToRestore(state, contract, path, values.get(path) ?? []);
    return value !== undefined && !jsonIdentical(value, present) && accepts(state, contract, path, value);
  });
  return { sentence: explainField(state, values.get(first) ?? [], openedAt), restore };
}
