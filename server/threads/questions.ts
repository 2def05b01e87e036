import type { Interrupt } from "../../core/interrupts/shapes.ts";
import { resumeValuesOf } from "../../core/interrupts/task.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { ResumeValue, Save } from "../../core/protocol/thread.ts";
import { interruptsIn } from "../../core/threads/asking.ts";
import { ERROR, INTERRUPT } from "../../core/threads/names.ts";
import { eachEntry } from "../store/parsed-entries.ts";
import type { Source } from "./reading.ts";

export async function resumeValues(source: Source, interrupts: Interrupt[], asOf?: number): Promise<ResumeValue[]> {
  const ids = interrupts.map(({ id }) => id);
  return resumeValuesOf(source.state, await entriesSinceAsked(source, ids), interrupts, asOf);
}

/** The history that tasks which have interrupted or failed are judged by. Other saves cost no query. */
export function pastOfTasks(source: Source, saves: Save[]): Promise<Entry[]> {
  const ids = saves.flatMap((save) =>
    save.op === "checkpoint"
      ? []
      : save.writes.flatMap(({ channel, value = null }) => {
          if (channel === INTERRUPT) return [save.checkpoint, ...interruptsIn(value).map(({ id }) => id)];
          return channel === ERROR ? [save.checkpoint] : [];
        }),
  );
  return entriesSinceAsked(source, ids);
}

/** From the first question whose key may hold one of these ids, so that a long thread is not read whole. */
export async function entriesSinceAsked({ runtime, state }: Source, ids: string[]): Promise<Entry[]> {
  if (ids.length === 0) return [];
  const { prisma, pool } = runtime.database;
  const { session_id, seq } = state;
  const OR = [...new Set(ids)].map((id) => ({ evidence: { contains: JSON.stringify(id).slice(1, -1) } }));
  const { _min } = await prisma.review.aggregate({ _min: { seq: true }, where: { session_id, OR } });
  const entries: Entry[] = [];
  for await (const entry of eachEntry(pool, session_id, _min.seq ?? seq + 1, seq)) entries.push(entry);
  return entries;
}
