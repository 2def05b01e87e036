import type { BaseAnswer, BaseQuery } from "../../core/protocol/record.ts";
import type { Runtime } from "../runtime.ts";
import { readCheckpoint, readHead } from "../store/state.ts";

export async function findBase(runtime: Runtime, sessionId: string, { at, before }: BaseQuery): Promise<BaseAnswer> {
  const { bases = [], pipeline } = (await readHead(runtime, sessionId)).state;
  const index = bases.findLastIndex(({ seq, key }) => seq <= (at ?? seq) && (before === undefined || key < before));
  const [found, next] = [bases[index], bases[index + 1]];
  const payload = found ? (await readCheckpoint(runtime, sessionId, found.seq)).payload : null;
  return { seq: found?.seq ?? 0, next_seq: next?.seq ?? null, pipeline, payload };
}
