import { randomInt } from "node:crypto";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  type DeltaChannelHistory,
  getCheckpointId,
  maxChannelVersion,
  type PendingWrite,
  type SerializerProtocol,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { LRUCache } from "lru-cache";
import { diffJson } from "../../../core/json/diff.ts";
import { jsonEqual } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import type { UserContext } from "../../../core/protocol/session.ts";
import { type Client, type ClientOptions, createClient } from "../../client.ts";
import type { Origin } from "../writer.ts";
import { faithful } from "./faithful.ts";
import type { History, StoredCheckpoint, StoredWrite } from "./history.ts";
import { checkpointItem, versionOf, writesItem } from "./items.ts";
import { RESUME, TASKS } from "./records.ts";
import { Thread } from "./thread.ts";
import { dump, load } from "./values.ts";

export interface HoldshortSaverOptions extends Omit<ClientOptions, "numbers"> {
  serde?: SerializerProtocol;
  /** For new sessions: the name that filters, masks and four eyes know them by. */
  pipeline?: string;
}

/** In a run's `configurable`: the task whose writes an `updateState` stands in for. */
export const STAND_IN = "holdshort_stand_in";

/** In a run's `configurable`: the call of `resumeGraph` that it belongs to. The prefix keeps it out of metadata. */
export const RESUMER = "__holdshort_resumer";

/** Under which LangGraph keeps a resume value that names no interrupt, even after it has been taken. */
const NO_TASK = "00000000-0000-0000-0000-000000000000";

const CACHED_THREADS = 200;

/** A LangGraph checkpointer: a thread is a session, its nodes are steps, and its channel values are the payload. */
export class HoldshortSaver extends BaseCheckpointSaver {
  readonly client: Client<"exact">;
  /** Nothing is known of how it writes a list, so it is always given the whole. */
  readonly #hasOwnSerde: boolean;
  readonly #pipeline: string | undefined;
  readonly #threads = new LRUCache<string, Thread>({ max: CACHED_THREADS });

  constructor({ serde, pipeline, ...options }: HoldshortSaverOptions = {}) {
    super(serde);
    if (!serde) this.serde = faithful(this.serde);
    this.#pipeline = pipeline;
    this.#hasOwnSerde = serde !== undefined;
    this.client = createClient({ ...options, numbers: "exact" });
  }

  /** @internal */
  thread(id: unknown): Thread {
    if (id === undefined || id === null)
      throw new TypeError('HoldshortSaver needs a thread: pass { configurable: { thread_id: "…" } }');
    const thread = this.#threads.get(String(id)) ?? new Thread(this.client, String(id));
    this.#threads.set(String(id), thread);
    return thread;
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id, checkpoint_ns = "" } = config.configurable ?? {};
    if (thread_id === undefined) return undefined;
    const id = getCheckpointId(config);
    const find = (history: History): Promise<CheckpointTuple> | undefined => {
      const latest = history.latest(checkpoint_ns);
      const stored = id ? history.find(checkpoint_ns, id) : latest;
      return stored && this.#toTuple(thread_id, history, stored, stored === latest, config.configurable?.[RESUMER]);
    };
    const thread = this.thread(thread_id);
    return checkpoint_ns === "" ? thread.readToGoOn(find, config.signal) : thread.read(find);
  }

  async *list(
    config: RunnableConfig,
    { limit = Number.POSITIVE_INFINITY, before, filter = {} }: CheckpointListOptions = {},
  ): AsyncGenerator<CheckpointTuple> {
    const { thread_id, checkpoint_ns, checkpoint_id } = config.configurable ?? {};
    const olderThan: string | undefined = before?.configurable?.checkpoint_id;
    const wanted = Object.entries(filter).filter(([, value]) => value !== undefined) as [string, Json][];
    const matches = ({ ns, id, contents: { metadata } }: StoredCheckpoint): boolean =>
      (checkpoint_ns === undefined || ns === checkpoint_ns) &&
      (!checkpoint_id || id === checkpoint_id) &&
      (!olderThan || id < olderThan) &&
      wanted.every(([key, value]) => isJsonObject(metadata) && jsonEqual(getOwn(metadata, key), value));

    let left = limit;
    for await (const { session_id } of thread_id === undefined
      ? this.client.sessions.list({ stages: "none" })
      : [{ session_id: thread_id }]) {
      const history = await this.thread(session_id).read((current) => current);
      for (const stored of [...history.checkpoints.values()].filter(matches).sort((a, b) => (a.id < b.id ? 1 : -1))) {
        if (left-- <= 0) return;
        yield await this.#toTuple(session_id, history, stored, stored === history.latest(stored.ns));
      }
    }
  }

  async put(
    config: RunnableConfig,
    { id, channel_values = {}, ...rest }: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    const { thread_id, checkpoint_ns: ns = "", checkpoint_id: parent } = config.configurable ?? {};
    const thread = this.thread(thread_id);
    const saved = { configurable: { thread_id, checkpoint_ns: ns, checkpoint_id: id } };
    if (config.configurable?.[STAND_IN]) return saved;

    // A channel at its parent's version is not even serialised.
    const before = thread.known.find(ns, parent)?.contents.checkpoint;
    const isNew = (channel: string): boolean =>
      !before ||
      Object.hasOwn(newVersions, channel) ||
      versionOf(before, channel) !== getOwn(rest.channel_versions, channel) ||
      versionOf(before, channel) === undefined;
    const dumpChannel = (channel: string, value: unknown): Promise<Json> =>
      this.#hasOwnSerde ? dump(this.serde, value, channel) : thread.channels.dump(this.serde, channel, value);
    const dumped = Object.entries(channel_values).map(
      async ([channel, value]) => [channel, isNew(channel) ? await dumpChannel(channel, value) : undefined] as const,
    );
    const [channels, checkpoint, storedMetadata] = await Promise.all([
      Promise.all(dumped),
      dump(this.serde, rest),
      dump(this.serde, metadata, "metadata"),
    ]);
    const call = {
      ns,
      id,
      parent,
      checkpoint: checkpoint as JsonObject,
      metadata: storedMetadata,
      channels: new Map(channels),
      newVersions: Object.keys(newVersions),
    };
    await thread.write({
      origin: this.#originOf(config),
      run: config.signal,
      resumer: config.configurable?.[RESUMER],
      toItem: (history) => checkpointItem(history, call),
    });
    return saved;
  }

  async putWrites(config: RunnableConfig, pending: PendingWrite[], taskId: string, path = ""): Promise<void> {
    const {
      thread_id,
      checkpoint_ns: ns = "",
      checkpoint_id: checkpoint,
      [STAND_IN]: standsFor,
    } = config.configurable ?? {};
    const thread = this.thread(thread_id);
    if (checkpoint === undefined) throw new TypeError("HoldshortSaver cannot save writes without a checkpoint_id");
    const writes = await Promise.all(
      pending.map(async ([channel, value], place) => ({
        index: WRITES_IDX_MAP[channel] ?? place,
        channel,
        value: await dump(this.serde, value, channel),
      })),
    );
    await thread.write({
      origin: this.#originOf(config),
      run: config.signal,
      resumer: config.configurable?.[RESUMER],
      isReady: (history) => history.find(ns, checkpoint) !== undefined,
      toItem: (history) =>
        writesItem(history, {
          ns,
          checkpoint,
          task: standsFor ?? taskId,
          path,
          writes,
          stood_in: standsFor ? true : undefined,
        }),
    });
  }

  /** The graph forgets the thread. Its session's history stays until retention or an erasure removes it. */
  async deleteThread(threadId: string): Promise<void> {
    const thread = this.thread(threadId);
    if (await thread.readToGoOn((history) => history.checkpoints.size === 0)) return;
    await thread.write({
      origin: this.#originOf({}),
      toItem: (history) => {
        const closes = [...history.reviews.values()].flatMap(({ key }) => key ?? []);
        return { actor: "graph", record: { op: "forget" }, patch: diffJson(history.payload, {}), closes };
      },
    });
  }

  override async getDeltaChannelHistory({
    config,
    channels,
  }: {
    config: RunnableConfig;
    channels: string[];
  }): Promise<Record<string, DeltaChannelHistory>> {
    if (channels.length === 0) return {};
    const { thread_id, checkpoint_ns: ns = "" } = config.configurable ?? {};
    const history = await this.thread(thread_id).read((current) => current);
    const id = getCheckpointId(config);
    const found = channels.map(async (channel): Promise<[string, DeltaChannelHistory]> => {
      const newestFirst: StoredWrite[] = [];
      let seed: Json | undefined;
      for (
        let at = history.find(ns, (id ? history.find(ns, id) : history.latest(ns))?.parent);
        at && seed === undefined;
        at = history.find(ns, at.parent)
      ) {
        newestFirst.push(
          ...history
            .writesOf(ns, at.id)
            .filter((write) => write.channel === channel)
            .reverse(),
        );
        seed = getOwn(at.payload, channel) ?? getOwn(at.contents.values, channel);
      }
      const writes = await this.#toPending(newestFirst.reverse());
      return [channel, seed === undefined ? { writes } : { writes, seed: await load(this.serde, seed) }];
    });
    return Object.fromEntries(await Promise.all(found));
  }

  /** The fraction keeps apart the versions of two lines that grow from one checkpoint. */
  override getNextVersion(current: number | undefined): number {
    return Number(`${Math.floor(current ?? 0) + 1}.${randomInt(1e7, 1e8)}`);
  }

  async #toTuple(
    thread_id: string,
    history: History,
    stored: StoredCheckpoint,
    isLatest: boolean,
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
      this.#toPending(history.writesOf(ns, id, stands)),
      load<Checkpoint>(this.serde, contents.checkpoint),
      load<CheckpointMetadata>(this.serde, contents.metadata),
      Promise.all(
        Object.entries(history.valuesOf(stored, isLatest)).map(async ([channel, value]) => [
          channel,
          await load(this.serde, value),
        ]),
      ),
    ]);
    const checkpoint = { ...rest, id, channel_values: Object.fromEntries(values) };
    if (checkpoint.v < 4 && parent !== undefined) {
      // Before version 4, Sends were kept among the parent's writes.
      const sends = await this.#toPending(history.writesOf(ns, parent).filter(({ channel }) => channel === TASKS));
      const versions = Object.values(checkpoint.channel_versions);
      checkpoint.channel_values[TASKS] = sends.map(([, , send]) => send);
      checkpoint.channel_versions[TASKS] =
        versions.length > 0 ? maxChannelVersion(...versions) : this.getNextVersion(undefined);
    }
    return {
      config: configFor(id),
      checkpoint,
      metadata,
      pendingWrites,
      ...(parent === undefined ? {} : { parentConfig: configFor(parent) }),
    };
  }

  #originOf(config: RunnableConfig): Origin {
    return { user_context: userContextOf(config), pipeline: this.#pipeline };
  }

  #toPending(writes: StoredWrite[]): Promise<CheckpointPendingWrite[]> {
    return Promise.all(
      writes.map(
        async ({ task, channel, value }): Promise<CheckpointPendingWrite> => [
          task,
          channel,
          await load(this.serde, value),
        ],
      ),
    );
  }
}

function userContextOf({ configurable = {}, metadata = {}, runName }: RunnableConfig): UserContext {
  const given = configurable.user_context ?? metadata.user_context ?? {};
  const pick = (key: string): unknown => given[key] ?? configurable[key] ?? metadata[key];
  return {
    ...given,
    user_id: String(pick("user_id") ?? "unknown"),
    source: String(pick("source") ?? "langgraph"),
    originating_task: String(pick("originating_task") ?? runName ?? "unknown"),
  };
}
