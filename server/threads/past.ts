import { createHash } from "node:crypto";
import { valueAt } from "../../core/json/pointer.ts";
import type { BaseQuery } from "../../core/protocol/record.ts";
import type { History } from "../../core/threads/history.ts";
import { isOfOneTask, TASKS } from "../../core/threads/names.ts";
import { NeedsEarlier } from "../../core/threads/span.ts";
import type { StoredCheckpoint } from "../../core/threads/stored.ts";
import { readFrom, type Source } from "./reading.ts";

// Checkpoints from before the base that a thread was read from. Each part is read by itself, and none is kept.

interface Found {
  history: History;
  stored: StoredCheckpoint;
}

/** The least id that sorts after this one. */
export function justAfter(id: string): string {
  return `${id}\0`;
}

function least(one: string, other: string | undefined): string {
  return other !== undefined && other < one ? other : one;
}

/** A part in which the checkpoints between its base and `before` have all that was ever written to them. */
async function readPart(source: Source, now: History, reach: BaseQuery, before: string): Promise<History> {
  const isLast = ({ seq, span }: History): boolean =>
    span.settledAt >= before && seq >= now.span.lastRevisit(span.start.root, before);
  const part = await readFrom(source, reach, isLast);
  part.span.isPast = true;
  return part.seq < now.seq ? Object.assign(part, { seq: now.seq, epoch: now.epoch, reverts: now.reverts }) : part;
}

/** Gives `use` the part that has this checkpoint, and more for as long as it asks for earlier entries. */
export async function withPast<Result>(
  source: Source,
  now: History,
  id: string | undefined,
  use: (part: History) => Result | Promise<Result>,
): Promise<Result | undefined> {
  if (!now.span.mayLack(id)) return undefined;
  for (let reach: BaseQuery = { before: id }; ; ) {
    try {
      return await use(await readPart(source, now, reach, justAfter(id)));
    } catch (error) {
      if (!(error instanceof NeedsEarlier)) throw error;
      reach = error.reach;
    }
  }
}

/** A checkpoint that `now` lacks: the one with this id, or else the latest of its graph. */
export async function findPast(source: Source, now: History, ns: string, id?: string): Promise<Found | undefined> {
  if (id) {
    return withPast(source, now, id, (history) => {
      const stored = history.find(ns, id);
      return stored && { history, stored };
    });
  }
  if (!isOfOneTask(ns) || isOfTaskThatIsDue(now, ns)) return undefined;
  for await (const found of newestFirst(source, now, { ns })) if (now.isLive(found.stored.place)) return found;
  return undefined;
}

/** Then its subgraph has not begun, and need not be looked for. LangGraph.js makes a task's id from its checkpoint's. */
function isOfTaskThatIsDue(now: History, ns: string): boolean {
  const [, graph = "", above = "", node, task] = /^((?:(.*)\|)?([^|]*)):([^:]*)$/.exec(ns) ?? [];
  const from = now.latest(above);
  if (!from || !now.isLatest(from) || !/^[\da-f-]{36}$/.test(from.id)) return false;
  const { metadata, values } = from.contents;
  const step = String(Number(valueAt(metadata, "/step")) + 1);
  const causes = [
    ...Object.keys(values).map((trigger) => ["__pregel_pull", [trigger]]),
    ...[values[TASKS] ?? []].flat(2).map((_, index) => ["__pregel_push", String(index)]),
  ];
  // The last part of a version 5 UUID is the hash as it is.
  const hashOf = (cause: unknown[]): string =>
    createHash("sha1")
      .update(from.id.replaceAll("-", ""), "hex")
      .update(JSON.stringify([graph, step, node, ...cause]))
      .digest("hex");
  return causes.some((cause) => task?.endsWith(hashOf(cause).slice(20, 32)));
}

/** It reads an earlier part only when its caller has had all the checkpoints of the later ones. */
export async function* newestFirst(
  source: Source,
  now: History,
  { ns, id, before }: { ns?: string; id?: string; before?: string },
): AsyncGenerator<Found> {
  let upper = id ? least(justAfter(id), before || undefined) : before || undefined;
  for (let part = now; ; ) {
    const { newest, root } = part.span.start;
    const floor = ns === "" || newest === "" ? root : justAfter(newest);
    const isWanted = (one: StoredCheckpoint): boolean =>
      one.ns === (ns ?? one.ns) &&
      one.id === (id || one.id) &&
      one.id >= floor &&
      (upper === undefined || one.id < upper);
    for (const stored of [...part.checkpoints.values()]
      .filter(isWanted)
      .sort((a, b) => ((a.id === b.id ? a.ns > b.ns : a.id < b.id) ? 1 : -1))) {
      const current = now.find(stored.ns, stored.id);
      yield current ? { history: now, stored: current } : { history: part, stored };
    }
    if (newest === "" || (id && id >= floor)) return;
    upper = least(floor, upper);
    part = await readPart(source, now, { before: least(least(root, id || undefined), upper) }, upper);
  }
}
