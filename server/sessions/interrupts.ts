import { resumeValuesOf } from "../../core/interrupts/task.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { ResumeRequest, ResumeValues } from "../../core/protocol/interrupt.ts";
import type { RecordItem } from "../../core/protocol/record.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { entryBatches, parseStored } from "../store/history.ts";
import { readHead } from "../store/state.ts";

export async function getResumeValues(
  runtime: Runtime,
  sessionId: string,
  request: ResumeRequest,
): Promise<ResumeValues> {
  const { state } = await readHead(runtime, sessionId);
  const ids = request.interrupts.map(({ id }) => id);
  return resumeValuesOf(state, await entriesSinceAsked(runtime, state, ids), request);
}

/** The history that the items' tasks are judged by. Items without one cost no query. */
export function pastOfTasks(runtime: Runtime, state: SessionState, items: RecordItem[]): Promise<Entry[]> {
  const ids = items.flatMap(({ graph_task: task }) =>
    task ? [task.checkpoint, ...(task.interrupts ?? []).map(({ id }) => id)] : [],
  );
  return entriesSinceAsked(runtime, state, ids);
}

/** From the first question whose key may hold one of these ids, so that a long thread is not read whole. */
async function entriesSinceAsked({ database }: Runtime, state: SessionState, ids: string[]): Promise<Entry[]> {
  if (ids.length === 0) return [];
  const { session_id, seq } = state;
  const OR = [...new Set(ids)].map((id) => ({ evidence: { contains: id } }));
  const { _min } = await database.prisma.review.aggregate({ _min: { seq: true }, where: { session_id, OR } });
  const entries: Entry[] = [];
  for await (const batch of entryBatches(database.pool, session_id, _min.seq ?? seq + 1, seq))
    entries.push(...batch.map(({ body }) => parseStored<Entry>(body)));
  return entries;
}
