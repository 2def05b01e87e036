import type { BaseAnswer, BaseQuery } from "../../core/protocol/record.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { readCheckpoint } from "../store/state.ts";

export async function baseIn(runtime: Runtime, state: SessionState, { at, before }: BaseQuery): Promise<BaseAnswer> {
  const { session_id, bases = [], pipeline } = state;
  const index = bases.findLastIndex(({ seq, key }) => seq <= (at ?? seq) && (before === undefined || key < before));
  const [found, next] = [bases[index], bases[index + 1]];
  const payload = found ? (await readCheckpoint(runtime, session_id, found.seq)).payload : null;
  return { seq: found?.seq ?? 0, next_seq: next?.seq ?? null, pipeline, payload };
}
