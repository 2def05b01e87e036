import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  type DeltaChannelHistory,
  maxChannelVersion,
  type SerializerProtocol,
} from "@langchain/langgraph-checkpoint";
import { getOwn, type Json } from "../../../../core/json/json.ts";
import { load } from "../values.ts";
import type { History } from "./history.ts";
import { hasDeltas, RESUME, TASKS, versionOf } from "./records.ts";
import type { StoredCheckpoint, StoredWrite } from "./stored.ts";

// What is stored, in the forms in which LangGraph reads it.

/** Under which LangGraph keeps a resume value that names no interrupt, even after it has been taken. */
const NO_TASK = "00000000-0000-0000-0000-000000000000";

export async function toTuple(
  serde: SerializerProtocol,
  thread_id: string,
  history: History,
  stored: StoredCheckpoint,
  resumer?: string,
): Promise<CheckpointTuple> {
  const { ns, id, parent, contents } = stored;
  const configFor = (checkpoint_id: string): RunnableConfig => ({
    configurable: { thread_id, checkpoint_ns: ns, checkpoint_id },
  });
  // LangGraph would hand earlier answers to whatever is asked now, so `resumeGraph` gives them again itself.
  const stands = ({ channel, task, place, resumer: under = resumer }: StoredWrite): boolean =>
    !resumer || channel !== RESUME || (under === resumer && task !== NO_TASK && place.seq > history.changedAt);
  const [pendingWrites, rest, metadata, values] = await Promise.all([
    toPending(serde, history.writesOf(ns, id, stands)),
    load<Checkpoint>(serde, contents.checkpoint),
    load<CheckpointMetadata>(serde, contents.metadata),
    Promise.all(
      Object.entries(history.valuesOf(stored, history.isLatest(stored))).map(async ([channel, value]) => [
        channel,
        await load(serde, value),
      ]),
    ),
  ]);
  const checkpoint = { ...rest, id, channel_values: Object.fromEntries(values) };
  if (checkpoint.v < 4 && parent !== undefined) {
    // Before version 4, Sends were kept among the parent's writes.
    const sends = await toPending(
      serde,
      history.writesOf(ns, parent).filter(({ channel }) => channel === TASKS),
    );
    const versions = Object.values(checkpoint.channel_versions);
    checkpoint.channel_values[TASKS] = sends.map(([, , send]) => send);
    checkpoint.channel_versions[TASKS] = versions.length > 0 ? maxChannelVersion(...versions) : 1;
  }
  return {
    config: configFor(id),
    checkpoint,
    metadata,
    pendingWrites,
    ...(parent === undefined ? {} : { parentConfig: configFor(parent) }),
  };
}

/** Finds the writes at once, which may throw `NeedsEarlier`, and gives the function that loads them. */
export function deltaHistory(
  serde: SerializerProtocol,
  history: History,
  from: StoredCheckpoint,
  channel: string,
): () => Promise<DeltaChannelHistory> {
  const newestFirst: StoredWrite[] = [];
  let seed: Json | undefined;
  for (let at: StoredCheckpoint | undefined = from; at && seed === undefined; ) {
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
  }
  return async () => {
    const writes = await toPending(serde, newestFirst.toReversed());
    return seed === undefined ? { writes } : { writes, seed: await load(serde, seed) };
  };
}

function toPending(serde: SerializerProtocol, writes: StoredWrite[]): Promise<CheckpointPendingWrite[]> {
  return Promise.all(
    writes.map(
      async ({ task, channel, value }): Promise<CheckpointPendingWrite> => [task, channel, await load(serde, value)],
    ),
  );
}
