import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  maxChannelVersion,
  type SerializerProtocol,
} from "@langchain/langgraph-checkpoint";
import type { GraphCheckpoint, PendingWrite } from "../../../core/protocol/thread.ts";
import { TASKS } from "../../../core/threads/names.ts";
import { load } from "./values.ts";

export async function toTuple(
  serde: SerializerProtocol,
  thread_id: string,
  { ns, id, parent, sends, ...stored }: GraphCheckpoint,
): Promise<CheckpointTuple> {
  const configFor = (checkpoint_id: string): RunnableConfig => ({
    configurable: { thread_id, checkpoint_ns: ns, checkpoint_id },
  });
  const [pendingWrites, rest, metadata, values] = await Promise.all([
    toPending(serde, stored.writes),
    load<Checkpoint>(serde, stored.checkpoint),
    load<CheckpointMetadata>(serde, stored.metadata),
    Promise.all(Object.entries(stored.values).map(async ([channel, value]) => [channel, await load(serde, value)])),
  ]);
  const checkpoint = { ...rest, id, channel_values: Object.fromEntries(values) };
  if (sends) {
    const versions = Object.values(checkpoint.channel_versions);
    checkpoint.channel_values[TASKS] = await Promise.all(sends.map((send) => load(serde, send)));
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

export function toPending(serde: SerializerProtocol, writes: PendingWrite[]): Promise<CheckpointPendingWrite[]> {
  return Promise.all(
    writes.map(
      async ({ task, channel, value }): Promise<CheckpointPendingWrite> => [task, channel, await load(serde, value)],
    ),
  );
}
