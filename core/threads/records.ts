import { diffJson } from "../json/diff.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import type { Patch } from "../json/patch.ts";
import { INPUT, TASKS } from "./names.ts";
import { applyDiff } from "./version.ts";

// What a thread keeps on its entries, as `record.langgraph`. Stored threads hold these, so fields may only be added.

/** A value, or where that is smaller, its difference from the payload's value for the same channel. */
export type Packed = { value: Json } | { patch: Patch };

export type CheckpointRecord = {
  op: "checkpoint";
  ns: string;
  id: string;
  parent?: string;
  /** From its parent's `Contents` to its own. */
  patch: Patch;
};

/** A tool call that a task has made. Its result is among the task's writes. */
export type MadeCall = {
  id?: string;
  name: string;
  /** As they stood when it ran, and then as the model had asked, if a person edited them. */
  arguments?: Json[];
  /** It became an effect when its approved tool ended, before its node did. */
  told?: true;
};

export type WritesRecord = {
  op: "writes";
  ns: string;
  checkpoint: string;
  task: string;
  path: string;
  writes: ({ index: number; channel: string } & Packed)[];
  /** For a task of the functional API, whose path does not say. */
  name?: string;
  calls?: MadeCall[];
  duration_ms?: number;
  /** A person went past this task, and these writes only route the graph on. */
  stood_in?: true;
  /** Its step was logged with these writes, and not with the checkpoint that follows. */
  logged?: true;
};

/** One call of `resumeGraph` takes the thread, gives it back, or wants a sign of life from the run that has it. */
export type TurnRecord = { op: "take" | "leave" | "knock"; resumer: string };

export type GraphRecord = CheckpointRecord | WritesRecord | TurnRecord | { op: "forget" | "stop" };

export type Contents = {
  /** Without its id and channel values. */
  checkpoint: JsonObject;
  metadata: Json;
  /** The channel values that are not in the payload: all of a subgraph's, and the root graph's own plumbing. */
  values: JsonObject;
};

/** A saver is never told that a graph has ended, but a node that is due leaves its trigger in a channel. */
export function hasWorkLeft(plumbing: JsonObject): boolean {
  return Object.entries(plumbing).some(([channel, value]) => {
    if (channel === TASKS) return itemsIn(value).length > 0;
    // A deferred node's channel is saved even when it is empty.
    if (channel.startsWith("branch:")) return !isJsonObject(value) || value.type !== "undefined";
    if (!channel.startsWith("join:")) return channel === INPUT;
    // `join:a+b:c` holds the names of those among a and b that have finished.
    const finished = itemsIn(value).filter((name) => typeof name === "string");
    return finished.join("+").length === channel.split(":")[1]?.length;
  });
}

/** Python's sets and tuples are lists under a tag. */
export function itemsIn(value: Json | undefined): Json[] {
  const list = isJsonObject(value) ? (value.$Set ?? value.$Tuple) : value;
  return Array.isArray(list)
    ? list.flatMap((item) => (Array.isArray(item) || isTagged(item) ? itemsIn(item) : item))
    : [];
}

function isTagged(value: Json): boolean {
  return isJsonObject(value) && Array.isArray(value.$Set ?? value.$Tuple);
}

export function versionOf({ channel_versions }: JsonObject, channel: string): Json | undefined {
  return isJsonObject(channel_versions) ? getOwn(channel_versions, channel) : undefined;
}

const WORTH_A_DIFF_BYTES = 2048;

export function pack(channel: string, value: Json, payload: JsonObject): Packed {
  const base = getOwn(payload, channel);
  if (base === undefined || measure(value).bytes < WORTH_A_DIFF_BYTES) return { value };
  const patch = diffJson(base, value);
  return measure(patch).bytes < measure(value).bytes ? { patch } : { value };
}

export function unpack(channel: string, packed: Packed, payload: JsonObject): Json {
  return "value" in packed ? packed.value : applyDiff(getOwn(payload, channel) ?? null, packed.patch);
}

/** A subgraph starts from its parent's state, so its first checkpoints are told as differences from that. */
export function baseContents(ns: string, parent: Contents | undefined, payload: JsonObject): Contents {
  if (ns === "") return parent ?? { checkpoint: {}, metadata: null, values: {} };
  if (!parent) return { checkpoint: {}, metadata: null, values: { [INPUT]: payload } };
  return Object.hasOwn(parent.values, INPUT) ? { ...parent, values: payload } : parent;
}
