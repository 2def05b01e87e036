import { shorten } from "../../../core/json/describe.ts";
import { diffJson } from "../../../core/json/diff.ts";
import { jsonIdentical } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import { valueAt } from "../../../core/json/pointer.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import { graphTaskOf } from "./asking.ts";
import type { History, StoredCheckpoint, StoredWrite } from "./history.ts";
import { baseContents, ERROR, type GraphRecord, INPUT, isPlumbing, pack, TASKS, type WritesRecord } from "./records.ts";

/** What one call to the saver adds to the session. */
export type Item = Omit<RecordItem, "record"> & { record: GraphRecord };

export interface CheckpointCall {
  ns: string;
  id: string;
  parent: string | undefined;
  checkpoint: JsonObject;
  metadata: Json;
  /** The channels that have a value. Those that were new to this checkpoint come with it. */
  channels: Map<string, Json | undefined>;
  newVersions: string[];
}

export function checkpointItem(history: History, call: CheckpointCall): Item {
  const { ns, id, checkpoint, metadata } = call;
  const parent = history.find(ns, call.parent);
  const values = channelValues(history, call, parent);
  const own = Object.fromEntries(Object.entries(values).filter(([channel]) => ns !== "" || isPlumbing(channel)));
  const patch = diffJson(baseContents(ns, parent?.contents, history.payload), { checkpoint, metadata, values: own });
  const source = isJsonObject(metadata) ? metadata.source : undefined;
  const steps = parent && source === "loop" ? finishedNodes(history, parent) : [];
  const item: Item = { actor: actorOf(ns), record: { op: "checkpoint", ns, id, parent: call.parent, patch }, steps };
  if (ns !== "") return item;

  // Keys that the payload has keep their places in it.
  const payload = Object.fromEntries(
    [...Object.keys(history.payload), ...Object.keys(values)].flatMap((key) => {
      const value = getOwn(values, key);
      return value === undefined || isPlumbing(key) ? [] : [[key, value]];
    }),
  );
  const open = [...history.reviews.values()].flatMap(({ key, decision }) =>
    key === undefined || decision ? [] : [key],
  );
  return {
    ...item,
    patch: diffJson(history.payload, payload),
    closes: open.filter((key) => key.slice(0, id.length) < id),
    status: source === "loop" && !hasWorkLeft(own) ? "completed" : "running",
  };
}

function channelValues(history: History, call: CheckpointCall, parent: StoredCheckpoint | undefined): JsonObject {
  const goesOn = parent !== undefined && parent === history.latest(call.ns);
  const inherited = parent ? history.valuesOf(parent, goesOn) : {};
  const values: JsonObject = {};
  for (const [channel, given] of call.channels) {
    const value = given === undefined ? getOwn(inherited, channel) : given;
    const isKept = parent !== undefined || call.newVersions.includes(channel) || wasStored(history, call, channel);
    if (value !== undefined && isKept) setOwn(values, channel, value);
  }
  // A key that a person set, and that the graph has never written, stays in the payload.
  for (const [key, value] of Object.entries(goesOn && call.ns === "" ? history.payload : {})) {
    const isTheirs = versionOf(call.checkpoint, key) === undefined && history.wasEdited(key);
    if (isTheirs && !Object.hasOwn(values, key)) setOwn(values, key, value);
  }
  return values;
}

/** LangGraph's rule for a checkpoint without a parent: a channel that is not new is whatever was stored at its version. */
function wasStored(history: History, { ns, checkpoint }: CheckpointCall, channel: string): boolean {
  return [...history.checkpoints.values()].some((stored) => {
    const isSame =
      stored.ns === ns && jsonIdentical(versionOf(stored.contents.checkpoint, channel), versionOf(checkpoint, channel));
    return isSame && Object.hasOwn(history.valuesOf(stored, false), channel);
  });
}

export function versionOf({ channel_versions }: JsonObject, channel: string): Json | undefined {
  return isJsonObject(channel_versions) ? getOwn(channel_versions, channel) : undefined;
}

/** A saver is never told that a graph has ended, but a node that is due leaves its trigger in a channel. */
function hasWorkLeft(plumbing: JsonObject): boolean {
  return Object.entries(plumbing).some(([channel, value]) => {
    if (channel === TASKS || channel.startsWith("join:")) return Array.isArray(value) && value.flat().length > 0;
    return channel === INPUT || channel.startsWith("branch:");
  });
}

export function isDone(writes: StoredWrite[], task: string): boolean {
  return writes.some((write) => write.task === task && write.index >= 0 && write.channel !== HANDLED);
}

const HANDLED = "__error_source_node__";

function finishedNodes(history: History, parent: StoredCheckpoint): Item["steps"] {
  const writes = history
    .writesOf(parent.ns, parent.id)
    .filter(({ path, stoodIn }) => path.startsWith("~__pregel") && !stoodIn);
  const tasks = new Map(
    writes.filter(({ task }) => isDone(writes, task)).map(({ task, path }) => [task, nodeOf(parent, path)]),
  );
  return [...tasks].flatMap(([task, node]) => {
    const agent = agentOf(parent.ns, node);
    const [message] = writes.flatMap((write) => (write.task === task ? toolErrorsIn(write.value) : []));
    return node === INPUT
      ? []
      : message
        ? { agent, status: "failed", error: { message } }
        : { agent, status: "passed" };
  });
}

/** A tool node hands a tool's error to the model, edited arguments that it refuses included. A denial is no error. */
function toolErrorsIn(written: Json): string[] {
  const messages = Array.isArray(written) ? written : [written];
  if (!messages.every((message) => valueAt(message, "/kwargs/tool_call_id") !== undefined)) return [];
  return messages.flatMap((message) => {
    const text = valueAt(message, "/kwargs/content") ?? null;
    const isError = valueAt(message, "/kwargs/status") === "error";
    return isError && !stringifyJson(message).includes('"hitl_interrupt_decision"')
      ? shorten(typeof text === "string" ? text : stringifyJson(text), 2000)
      : [];
  });
}

/** A task's path holds its node's name or, for a Send, its place among the checkpoint's Sends. */
export function nodeOf(checkpoint: StoredCheckpoint | undefined, path: string): string {
  const [, kind, place = ""] = /^~__pregel_(pull|push), (.*)$/.exec(path) ?? [];
  if (kind === "pull") return place;
  const sends = checkpoint?.contents.values[TASKS];
  const send = Array.isArray(sends) ? sends.flat()[Number.parseInt(place, 10)] : undefined;
  return isJsonObject(send) && typeof send.node === "string" ? send.node : "task";
}

function agentOf(ns: string, node: string): string {
  const parents = ns
    .split("|")
    .flatMap((level) => (level.includes(":") ? [level.slice(0, level.lastIndexOf(":"))] : []));
  return shorten([...parents, node].join("/"), 190);
}

function actorOf(ns: string): string {
  return ns === "" ? "graph" : agentOf(ns, "graph");
}

// Both begin with the checkpoint's id, which sorts by time, so a later checkpoint can tell what it has gone past.
export function failureKey(checkpointId: string, task: string): string {
  return `${checkpointId} ${task}`;
}

export type WritesCall = Omit<WritesRecord, "op" | "writes"> & {
  writes: { index: number; channel: string; value: Json }[];
};

export function writesItem(history: History, call: WritesCall): Item {
  const { ns, checkpoint, task } = call;
  const agent = agentOf(ns, nodeOf(history.find(ns, checkpoint), call.path));
  const writes = call.writes.map(({ index, channel, value }) => ({
    index,
    channel,
    ...pack(channel, value, history.payload),
  }));
  const written = (name: string): Json | undefined => call.writes.find(({ channel }) => channel === name)?.value;
  const item: Item = { actor: call.path === "" ? actorOf(ns) : agent, record: { op: "writes", ...call, writes } };

  item.graph_task = graphTaskOf(history, call, agent);
  const thrown = written(ERROR);
  if (isJsonObject(thrown) && !failedBelow(history, task)) {
    const key = failureKey(checkpoint, task);
    const earlier = history.review(key);
    const held = written(HANDLED) === undefined && (!earlier || earlier.decision !== undefined);
    const error = { message: String(thrown.message ?? ""), type: String(thrown.name ?? "Error") };
    item.steps = [{ agent, status: "failed", error, key: held ? key : undefined }];
  }
  return item;
}

/** Whether a node of this task's subgraph already has an open review for the error that reached it. */
function failedBelow(history: History, task: string): boolean {
  const below = [...history.checkpoints.values()].filter(({ ns }) => ns.includes(`:${task}`));
  return below.some(({ ns, id }) =>
    history.writesOf(ns, id).some((write) => {
      const review = write.channel === ERROR ? history.review(failureKey(id, write.task)) : undefined;
      return review !== undefined && !review.decision;
    }),
  );
}
