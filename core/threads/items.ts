import type { TaskItem } from "../interrupts/task.ts";
import { asLabel } from "../json/describe.ts";
import { diffJson } from "../json/diff.ts";
import { jsonIdentical } from "../json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import type { ChannelValue, CheckpointSave, WritesSave } from "../protocol/thread.ts";
import { invalidField } from "../refusal.ts";
import { graphTaskOf } from "./asking.ts";
import { callsMade } from "./effects.ts";
import { failedStep, isCalled } from "./failures.ts";
import type { History } from "./history.ts";
import { toolErrorsIn } from "./messages.ts";
import { agentOf, HANDLED, hasDeltas, INPUT, isOfOneTask, isPlumbing, NO_WRITES, RETURN, TASKS } from "./names.ts";
import { baseContents, type GraphRecord, hasWorkLeft, itemsIn, pack, versionOf } from "./records.ts";
import { keysCopied } from "./sends.ts";
import type { StoredCheckpoint, StoredWrite } from "./stored.ts";
import { tokensWritten } from "./tokens.ts";
import { applyDiff } from "./version.ts";

/** What one save adds to the session. */
export type Item = Omit<TaskItem, "record"> & {
  record: GraphRecord;
  /** What its patch makes of the payload. */
  payload?: JsonObject;
};

export function checkpointItem(history: History, call: CheckpointSave): Item {
  const { ns, id, checkpoint, metadata } = call;
  const parent = history.need(ns, call.parent);
  const values = channelValues(history, call, parent);
  const own = Object.fromEntries(Object.entries(values).filter(([channel]) => ns !== "" || isPlumbing(channel)));
  const patch = diffJson(baseContents(ns, parent?.contents, history.payload), { checkpoint, metadata, values: own });
  const source = isJsonObject(metadata) ? metadata.source : undefined;
  const steps = parent && source === "loop" ? finishedNodes(history, parent) : [];
  const item: Item = { actor: actorOf(ns), record: { op: "checkpoint", ns, id, parent: call.parent, patch }, steps };
  if (hasWorkLeft(own) && source === "loop") item.goes_on = true;
  if (ns !== "") return { ...item, handed_out: { graph: ns, keys: keysCopied(own[TASKS], history.payload) } };

  // Keys that the payload has keep their places in it.
  const payload = Object.fromEntries(
    [...Object.keys(history.payload), ...Object.keys(values)].flatMap((key) => {
      const value = getOwn(values, key);
      return value === undefined || isPlumbing(key) ? [] : [[key, value]];
    }),
  );
  return {
    ...item,
    payload,
    handed_out: { graph: ns, keys: keysCopied(own[TASKS], payload) },
    patch: diffJson(history.payload, payload),
    closes: history.openKeys.filter((key) => key.slice(0, id.length) < id),
    // A node that began before the run heard of its budget is kept, which a status would have refused.
    status: history.budgetReview ? undefined : hasWorkLeft(own) ? "running" : "completed",
  };
}

function channelValues(history: History, call: CheckpointSave, parent: StoredCheckpoint | undefined): JsonObject {
  const goesOn = parent !== undefined && history.isLatest(parent);
  const inherited = parent ? history.valuesOf(parent, goesOn) : {};
  // Whether the parent is still the latest can change after a saver has read it, but what was saved cannot.
  const saved = parent ? history.valuesOf(parent, false) : {};
  const values: JsonObject = {};
  for (const given of call.channels) {
    const { channel } = given;
    const value = wholeValue(given, saved);
    if (value === undefined && !parent) throw lacksBase(channel);
    const isKept = parent !== undefined || call.new_versions.includes(channel) || wasStored(history, call, channel);
    if (value !== undefined && isKept) setOwn(values, channel, value);
  }
  // A checkpoint lacks a DeltaChannel's value unless it has just changed.
  for (const [key, value] of Object.entries(parent && hasDeltas(call.metadata) && call.ns === "" ? inherited : {})) {
    const version = versionOf(call.checkpoint, key);
    const isSame = version !== undefined && jsonIdentical(version, versionOf(parent?.contents.checkpoint ?? {}, key));
    if (isSame && !isPlumbing(key) && !Object.hasOwn(values, key)) setOwn(values, key, value);
  }
  // A key that a person set, and that the graph has never written, stays in the payload.
  for (const [key, value] of Object.entries(goesOn && call.ns === "" ? history.payload : {})) {
    const isTheirs = versionOf(call.checkpoint, key) === undefined && history.wasEdited(key);
    if (isTheirs && !Object.hasOwn(values, key)) setOwn(values, key, value);
  }
  return values;
}

function wholeValue({ channel, value, patch }: ChannelValue, values: JsonObject): Json | undefined {
  if (value !== undefined) return value;
  const base = getOwn(values, channel);
  if (!patch) return base;
  if (base === undefined) throw lacksBase(channel);
  try {
    return applyDiff(base, patch);
  } catch (error) {
    throw invalidField("/saves", `has a patch that does not fit ${asLabel(channel)}: ${(error as Error).message}`);
  }
}

function lacksBase(channel: string): Error {
  const fault = `takes ${asLabel(channel)} from a checkpoint that does not have it. The thread may have been deleted`;
  return invalidField("/saves", fault);
}

/** LangGraph's rule for a checkpoint without a parent: a channel that is not new is whatever was stored at its version. */
function wasStored(history: History, { ns, checkpoint }: CheckpointSave, channel: string): boolean {
  if (versionOf(checkpoint, channel) !== undefined && !isOfOneTask(ns)) history.span.needAll();
  return [...history.checkpoints.values()].some((stored) => {
    const isSame =
      stored.ns === ns && jsonIdentical(versionOf(stored.contents.checkpoint, channel), versionOf(checkpoint, channel));
    return isSame && Object.hasOwn(history.valuesOf(stored, false), channel);
  });
}

export function isDone(writes: StoredWrite[], task: string): boolean {
  return writes.some((write) => write.task === task && write.index >= 0 && write.channel !== HANDLED);
}

function finishedNodes(history: History, parent: StoredCheckpoint): Item["steps"] {
  const writes = history
    .writesOf(parent.ns, parent.id)
    .filter(({ path, stoodIn, logged }) => path.startsWith("~__pregel") && !stoodIn && !logged);
  const tasks = new Map(
    writes
      .filter(({ task }) => isDone(writes, task))
      .map(({ task, path, name }) => [task, name ?? nodeOf(parent, path)]),
  );
  return [...tasks].flatMap(([task, node]) => {
    const own = writes.filter((write) => write.task === task);
    return node === INPUT ? [] : { ...finishedStep(agentOf(parent.ns, node), own), duration_ms: own[0]?.duration_ms };
  });
}

function finishedStep(agent: string, writes: { value: Json }[]): NonNullable<Item["steps"]>[number] {
  const [message] = writes.flatMap(({ value }) => toolErrorsIn(value));
  return message ? { agent, status: "failed", error: { message } } : { agent, status: "passed" };
}

/** A task's path holds its node's name or, for a Send, its place among the checkpoint's Sends. */
export function nodeOf(checkpoint: StoredCheckpoint | undefined, path: string): string {
  const [, own = path, handler] = /^(.*), (node_error_handler), \d+$/.exec(path) ?? [];
  const node = /^~__pregel_pull, (.*)$/.exec(own)?.[1] ?? String(sendOf(checkpoint, own)?.node ?? "task");
  return handler ? `${node}/error_handler` : node;
}

export function sendOf(checkpoint: StoredCheckpoint | undefined, path: string): JsonObject | undefined {
  const sends = checkpoint?.contents.values[TASKS];
  const send = itemsIn(sends)[Number(/^~__pregel_push, (\d+)/.exec(path)?.[1])];
  return isJsonObject(send) ? send : undefined;
}

function actorOf(ns: string): string {
  return ns === "" ? "graph" : agentOf(ns, "graph");
}

/** A task's writes, each with its whole value. */
export type WritesCall = Omit<WritesSave, "writes"> & { writes: { index: number; channel: string; value: Json }[] };

function withWholeValues(history: History, save: WritesSave): WritesCall {
  const stored = history.need(save.ns, save.checkpoint);
  const needsValues = stored && save.writes.some(({ value }) => value === undefined);
  const values = needsValues ? history.valuesOf(stored, false) : {};
  const writes = save.writes.map((write) => {
    const value = wholeValue(write, values);
    if (value === undefined) throw lacksBase(write.channel);
    return { index: write.index, channel: write.channel, value };
  });
  return { ...save, writes };
}

export function writesItem(history: History, save: WritesSave): Item | undefined {
  const call = withWholeValues(history, save);
  const { ns, checkpoint, task, path, name, stood_in, duration_ms } = call;
  // It is sent in case a node that was gone past has had no edge to write to.
  const isMere = stood_in && call.writes.every(({ channel }) => channel === NO_WRITES || channel === RETURN);
  if (isMere && isDone(history.writesOf(ns, checkpoint), task)) return undefined;
  const calls = callsMade(history, call);
  const agent = agentOf(ns, call.name ?? nodeOf(history.find(ns, checkpoint), call.path));
  const writes = call.writes.map(({ index, channel, value }) => ({
    index,
    channel,
    ...pack(channel, value, history.payload),
  }));
  // An entrypoint saves no checkpoint until it returns, which one that loops never does.
  const hasReturned = call.writes.some(({ channel }) => channel === RETURN || channel === NO_WRITES);
  const logged = (isCalled(call.path) && hasReturned && !call.stood_in) || undefined;
  const item: Item = {
    actor: call.path === "" ? actorOf(ns) : agent,
    record: {
      ...{ op: "writes", ns, checkpoint, task, path, name, writes, stood_in, logged, duration_ms },
      calls: calls.length > 0 ? calls : undefined,
    },
  };

  // Its Sends wait among its writes for as long as a sibling is paused.
  const keys = keysCopied(
    call.writes.flatMap(({ channel, value }) => (channel === TASKS ? [value] : [])),
    history.payload,
  );
  if (keys) item.handed_out = { graph: `${ns}\n${task}`, keys };
  item.graph_task = graphTaskOf(history, call, agent);
  const steps = logged ? [finishedStep(agent, call.writes)] : failedStep(history, call, agent);
  item.steps = steps?.map((step) => ({ ...step, duration_ms }));
  item.usage = call.usage ?? tokensWritten(history, call, agent);
  const untold = calls.filter(({ told }) => !told);
  if (untold.length > 0) item.effects = untold.map(({ name, id }) => ({ name: asLabel(name), ref: id }));
  return item;
}
