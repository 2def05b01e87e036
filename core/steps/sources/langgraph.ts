import { isJsonObject, type Json } from "../../json/json.ts";
import type { Patch } from "../../json/patch.ts";
import { childPointer, isWithin, valueAt } from "../../json/pointer.ts";
import type { Entry } from "../../protocol/entry.ts";
import { messagesIn } from "../patch-messages.ts";
import { asPatch, before, type EntryAt, type Found, REACH } from "./found.ts";

// Nodes that ran side by side are steps in a row, and the last carries the checkpoint and the patch of them all. A
// subgraph's steps change no payload. So what a node did is told by its task's writes, which the records keep.

type Write = { index: number; channel: string; value?: Json; patch?: Json };
type Task = {
  op: "writes";
  ns: string;
  checkpoint: string;
  task: string;
  path: string;
  writes: Write[];
  stood_in?: true;
};
type Checkpoint = { op: "checkpoint"; ns: string; id: string; parent?: string; patch?: Json };

const PLUMBING = /^(?:__(?!return__$)\w+__$|__pregel_|(?:branch|join|start):)/;

function recordsOn({ record }: Entry): (Task | Checkpoint)[] {
  const records = Array.isArray(record?.langgraph) ? record.langgraph.filter(isJsonObject) : [];
  const isWrite = (write: Json): boolean => isJsonObject(write) && typeof write.channel === "string";
  return records.filter(({ op, ns, path, task, writes }) => {
    if (typeof ns !== "string") return false;
    if (op === "checkpoint") return true;
    return (
      op === "writes" &&
      typeof path === "string" &&
      typeof task === "string" &&
      Array.isArray(writes) &&
      writes.every(isWrite)
    );
  }) as unknown as (Task | Checkpoint)[];
}

const isBare = (entry: Entry): boolean => entry.kind === "step" && !entry.record && !entry.patch && !entry.result;

/** The steps of one checkpoint share the work of finding their tasks. */
const shared = new WeakMap<Entry, Promise<Found[]>>();

export async function ofGraphNode(entry: Entry, at: EntryAt): Promise<Found | undefined> {
  if (entry.kind === "effect" && entry.record?.langgraph) return { folds: "once_ended" };
  let carrier: Entry | undefined = entry;
  while (carrier && isBare(carrier) && carrier.seq - entry.seq < REACH) carrier = await at(carrier.seq + 1);
  const checkpoint = carrier?.kind === "step" ? recordsOn(carrier).at(-1) : undefined;
  if (!carrier || checkpoint?.op !== "checkpoint") return undefined;
  if (!shared.has(carrier)) shared.set(carrier, nodesOf(carrier, checkpoint, at));
  return (await shared.get(carrier))?.at(entry.seq - carrier.seq - 1);
}

/** For each step that led to a checkpoint, in their order. */
async function nodesOf(carrier: Entry, checkpoint: Checkpoint, at: EntryAt): Promise<Found[]> {
  const { tasks, subgraphs, isWhole } = await tasksOf(carrier, checkpoint, at);
  const previous = await at(carrier.seq - 1);
  if (!isWhole && previous && isBare(previous)) return [];
  const change = checkpoint.ns === "" ? (carrier.patch ?? []) : subgraphChange(checkpoint);
  const writers = new Map<string, number>();
  for (const task of tasks) for (const path of pathsOf(task)) writers.set(path, (writers.get(path) ?? 0) + 1);
  const combined = [...writers].flatMap(([path, count]) => (count > 1 ? path : []));

  const patches = tasks.map((task) =>
    pathsOf(task).flatMap((path) => {
      const own = change.filter((one) => isWithin(one.path, path));
      const isWholeTalk = checkpoint.ns !== "" && own.some((one) => one.path === path && messagesIn(one).length > 0);
      const isUnclear = combined.includes(path) || path === "/__return__" || isWholeTalk;
      return isUnclear ? written(task, path, combined.includes(path)) : own;
    }),
  );
  const appends = (patch: Patch): number => patch.filter(({ path }) => path.endsWith("/-")).length;
  const addsUp = checkpoint.ns === "" && tasks.length > 1 && appends(patches.flat()) === appends(change);
  return tasks.map(({ task }, place) => ({
    patch: patches[place],
    applied: addsUp ? patches[place] : undefined,
    combined,
    isJudged: true,
    retells: subgraphs.some((ns) => ns.endsWith(`:${task}`)),
  }));
}

/** The tasks that finished since the checkpoint's parent, and the subgraphs that ran meanwhile. */
async function tasksOf(carrier: Entry, { ns, parent }: Checkpoint, at: EntryAt) {
  const tasks = new Map<string, Task>();
  const subgraphs = new Set<string>();
  function reachesParent(entry: Entry): boolean {
    const records = recordsOn(entry);
    for (const record of records.toReversed()) {
      subgraphs.add(record.ns);
      if (record.op !== "writes" || record.ns !== ns || record.checkpoint !== parent || tasks.has(record.task))
        continue;
      const isDone = record.writes.some(({ index, channel }) => index >= 0 && channel !== "__error_source_node__");
      const isNode = record.path.startsWith("~__pregel") && record.path !== "~__pregel_pull, __start__";
      if (isDone && isNode && !record.stood_in) tasks.set(record.task, record);
    }
    return records.some((record) => record.op === "checkpoint" && record.id === parent);
  }
  let isWhole = reachesParent(carrier);
  for await (const earlier of before(carrier, at)) {
    isWhole ||= reachesParent(earlier);
    if (isWhole) break;
  }
  const order = ({ path, task }: Task): string => `${path}\0${task}`;
  const sorted = [...tasks.values()].sort((one, other) => (order(one) < order(other) ? -1 : 1));
  return { tasks: sorted, subgraphs: [...subgraphs], isWhole };
}

function pathsOf({ writes }: Task): string[] {
  return [...new Set(writes.flatMap(({ channel }) => (PLUMBING.test(channel) ? [] : childPointer("", channel))))];
}

/** Where the record has the subgraph's whole state and not its change, each value counts as written over the old one. */
function subgraphChange(checkpoint: Checkpoint): Patch {
  return asPatch(checkpoint.patch).flatMap((one): Patch => {
    if (one.path.startsWith("/values/")) return [{ ...one, path: one.path.slice("/values".length) }];
    const state =
      "value" in one && isWithin("/values", one.path) && valueAt(one.value, "/values".slice(one.path.length));
    if (!isJsonObject(state)) return [];
    return Object.entries(state).map(([key, value]) => ({ op: "replace", path: childPointer("", key), value }));
  });
}

function written({ writes }: Task, path: string, isCombined: boolean): Patch {
  return writes.flatMap(({ channel, value = null, patch }): Patch => {
    if (childPointer("", channel) !== path) return [];
    if (patch) return asPatch(patch).map((one) => ({ ...one, path: path + one.path }));
    if (isCombined && Array.isArray(value)) return value.map((item) => ({ op: "add", path: `${path}/-`, value: item }));
    return [{ op: "add", path, value }];
  });
}
