import { jsonIdentical } from "../json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import type { Deltas, GraphCheckpoint, PendingWrite } from "../protocol/thread.ts";
import { editedWrites } from "./edited-writes.ts";
import type { History } from "./history.ts";
import { hasDeltas, RESUME, TASKS } from "./names.ts";
import { versionOf } from "./records.ts";
import type { StoredCheckpoint, StoredWrite } from "./stored.ts";

// What is stored, in the forms in which LangGraph reads it.

/** Under which LangGraph keeps a resume value that names no interrupt, even after it has been taken. */
const NO_TASK = "00000000-0000-0000-0000-000000000000";

export function toTuple(history: History, stored: StoredCheckpoint, resumer?: string): GraphCheckpoint {
  const { ns, id, parent, contents } = stored;
  const { checkpoint, metadata } = contents;
  // LangGraph would hand earlier answers to whatever is asked now, so a resume gives them again itself.
  const stands = ({ channel, task, place, resumer: under = resumer }: StoredWrite): boolean =>
    !resumer || channel !== RESUME || (under === resumer && task !== NO_TASK && place.seq > history.changedAt);
  const values = history.valuesOf(stored, history.isLatest(stored));
  const writes = history.writesOf(ns, id, stands).map(toPending);
  const sends =
    Number(checkpoint.v) < 4 && parent !== undefined
      ? history.writesOf(ns, parent).flatMap(({ channel, value }) => (channel === TASKS ? [value] : []))
      : undefined;
  const unedited = uneditedOf(history, stored, values);
  const edited = editedWrites(history, stored);
  const edited_writes = edited.length > 0 ? edited : undefined;
  return { ns, id, parent, checkpoint, metadata, values, unedited, writes, edited_writes, sends };
}

/** A saver needs these to give an edit the type of what it has replaced, and as the base of its patches. */
function uneditedOf(history: History, stored: StoredCheckpoint, values: JsonObject): JsonObject | undefined {
  const saved = history.valuesOf(stored, false);
  const changed = Object.entries(values).flatMap(([key, value]) => {
    // A key that a person has added stays as they typed it until the graph writes it.
    if (history.wasEdited(key) && versionOf(stored.contents.checkpoint, key) === undefined) return [[key, null]];
    const own = getOwn(saved, key);
    return jsonIdentical(own, value) ? [] : [[key, own ?? null]];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** What a DeltaChannel's value at a checkpoint is made from. The values that it passes are freed only where it pauses. */
export function* deltasOf(history: History, from: StoredCheckpoint, channel: string): Generator<void, Deltas> {
  const newestFirst: StoredWrite[] = [];
  let seed: Json | undefined;
  // A checkpoint can be put with any parent, itself included.
  const walked = new Set<StoredCheckpoint>();
  for (let at: StoredCheckpoint | undefined = from; seed === undefined && !walked.has(at); ) {
    walked.add(at);
    const { ns, parent, contents }: StoredCheckpoint = at;
    // A channel that has no version has never been written, so earlier entries have nothing for it.
    const isUnwritten = hasDeltas(contents.metadata) && versionOf(contents.checkpoint, channel) === undefined;
    at = history.find(ns, parent);
    if (!at) {
      if (!isUnwritten) history.span.needCheckpoint(parent, from.place);
      break;
    }
    for (const write of history.writesOf(ns, at.id).reverse()) if (write.channel === channel) newestFirst.push(write);
    seed = getOwn(at.payload, channel) ?? getOwn(at.contents.values, channel);
    yield;
  }
  // Masking goes by it.
  const path = seed === undefined ? undefined : childPointer("", channel);
  return { path, seed, writes: newestFirst.reverse().map(toPending) };
}

export function toPending({ task, channel, value }: StoredWrite): PendingWrite {
  return { task, channel, value };
}
