import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointTuple,
  type DeltaChannelHistory,
  getCheckpointId,
  isDeltaSnapshot,
  type PendingWrite,
  type SerializerProtocol,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { LRUCache } from "lru-cache";
import { diffJson } from "../../../core/json/diff.ts";
import { jsonEqual } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import type { Tokens } from "../../../core/messages/tokens.ts";
import type { UserContext } from "../../../core/protocol/session.ts";
import type { Budget } from "../../../core/protocol/usage.ts";
import { type Client, createClient } from "../../client.ts";
import type { AdapterOptions, Origin } from "../writer.ts";
import { admit } from "./admission.ts";
import { faithful } from "./faithful.ts";
import type { History } from "./history/history.ts";
import { findPast, newestFirst, usePast } from "./history/past.ts";
import { hasDeltas, hasWorkLeft, RESUMER, STAND_IN, versionOf } from "./history/records.ts";
import type { StoredCheckpoint } from "./history/stored.ts";
import { deltaHistory, toTuple } from "./history/tuples.ts";
import { checkpointItem, type Item, writesItem } from "./items.ts";
import { noteWorkLeft, stopIfCutShort, wasCutShort } from "./refused-runs.ts";
import { Meter } from "./spending.ts";
import { guardsIn, TaskNames, withWatchers } from "./task-names.ts";
import { Thread } from "./thread.ts";
import { dump } from "./values.ts";

export interface HoldshortSaverOptions extends AdapterOptions {
  serde?: SerializerProtocol;
  /** For new sessions: the name that filters, masks and four eyes know them by. */
  pipeline?: string;
  /** For new sessions: the most steps or tokens that each may spend before a person is asked. */
  budget?: Budget;
}

const CACHED_THREADS = 200;
const SIGNALS = "__pregel_abort_signals";

/** A LangGraph checkpointer: a thread is a session, its nodes are steps, and its channel values are the payload. */
export class HoldshortSaver extends BaseCheckpointSaver {
  readonly client: Client<"exact">;
  /** @internal */
  readonly taskNames: TaskNames;
  /** Nothing is known of how it writes a list, so it is always given the whole. */
  readonly #hasOwnSerde: boolean;
  readonly #stalledAfterMs: number | undefined;
  readonly #origin: Pick<Origin, "pipeline" | "budget">;
  readonly #threads = new LRUCache<string, Thread>({ max: CACHED_THREADS });
  /** A run keeps its thread however many others are under way, and with it the epoch at which it began. */
  readonly #threadOfRun = new WeakMap<AbortSignal, Thread>();

  constructor({ serde, pipeline, budget, stalledAfterMs, ...options }: HoldshortSaverOptions = {}) {
    super(serde);
    if (!serde) this.serde = faithful(this.serde);
    this.#origin = { pipeline, budget };
    this.#stalledAfterMs = stalledAfterMs;
    this.#hasOwnSerde = serde !== undefined;
    this.client = createClient({ ...options, numbers: "exact" });
    this.taskNames = new TaskNames(new Meter(this.client));
  }

  /** @internal */
  thread(id: unknown, run?: AbortSignal): Thread {
    if (id === undefined || id === null)
      throw new TypeError('HoldshortSaver needs a thread: pass { configurable: { thread_id: "…" } }');
    const own = run && this.#threadOfRun.get(run);
    const known = own?.writer.id === String(id) ? own : this.#threads.get(String(id));
    const thread = known ?? new Thread(this.client, String(id), this.#stalledAfterMs);
    this.#threads.set(String(id), thread);
    if (run) this.#threadOfRun.set(run, thread);
    return thread;
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id, checkpoint_ns = "" } = config.configurable ?? {};
    if (thread_id === undefined) return undefined;
    const id = getCheckpointId(config);
    const resumer = config.configurable?.[RESUMER];
    // Only a run has a writer. The signal of a mere read is its caller's own.
    const run = "writer" in config ? this.#runOf(config) : undefined;
    const thread = this.thread(thread_id, run);
    if (run) this.#watch(config, thread, run);
    const above: string[] = Object.values(config.configurable?.checkpoint_map ?? {});
    const find = (history: History) => {
      // A run will write on what it reads, so it needs all that has come since.
      if (run) history.span.needRunsBelow(above);
      const from = !id
        ? history.latest(checkpoint_ns)
        : run
          ? history.need(checkpoint_ns, id)
          : history.find(checkpoint_ns, id);
      return { history, from, tuple: from && toTuple(this.serde, thread_id, history, from, resumer) };
    };
    const begins = run && checkpoint_ns === "" && !thread.hasBegun(run);
    const { tuple, ...found } = await (checkpoint_ns === "" ? thread.readToGoOn(find, run) : thread.read(find));
    if (!found.from || hasWorkLeft(found.from.contents.values)) noteWorkLeft(run, checkpoint_ns);
    if (tuple || run) return (await Promise.all([tuple, begins && admit(thread, { run, resumer, ...found })]))[0];
    const past = await findPast(thread.writer, found.history, checkpoint_ns, id);
    return past && toTuple(this.serde, thread_id, past.history, past.stored, resumer);
  }

  async *list(
    config: RunnableConfig,
    { limit = Number.POSITIVE_INFINITY, before, filter = {} }: CheckpointListOptions = {},
  ): AsyncGenerator<CheckpointTuple> {
    const { thread_id, checkpoint_ns, checkpoint_id } = config.configurable ?? {};
    const olderThan: string | undefined = before?.configurable?.checkpoint_id;
    const wanted = Object.entries(filter).filter(([, value]) => value !== undefined) as [string, Json][];
    const range = { ns: checkpoint_ns, id: checkpoint_id, before: olderThan };
    const matches = ({ contents: { metadata } }: StoredCheckpoint): boolean =>
      wanted.every(([key, value]) => isJsonObject(metadata) && jsonEqual(getOwn(metadata, key), value));

    let left = limit;
    for await (const { session_id } of thread_id === undefined
      ? this.client.sessions.list({ stages: "none" })
      : [{ session_id: thread_id }]) {
      if (left <= 0) return;
      const thread = this.thread(session_id);
      for await (const { history, stored } of newestFirst(thread.writer, await thread.read((now) => now), range)) {
        if (!matches(stored)) continue;
        yield await toTuple(this.serde, session_id, history, stored);
        if (--left <= 0) return;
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
    const run = this.#runOf(config);
    const thread = this.thread(thread_id, run);
    const saved = { configurable: { thread_id, checkpoint_ns: ns, checkpoint_id: id } };
    if (config.configurable?.[STAND_IN]) return saved;
    stopIfCutShort(run, parent);

    // A channel at its parent's version is not even serialised.
    const before = thread.known.find(ns, parent)?.contents.checkpoint;
    const isNew = (channel: string): boolean =>
      !before ||
      Object.hasOwn(newVersions, channel) ||
      versionOf(before, channel) !== getOwn(rest.channel_versions, channel) ||
      versionOf(before, channel) === undefined;
    // The payload shows a DeltaChannel as it does any other, and LangGraph reads it back as well without its wrapper.
    const bare = (value: unknown): unknown => (hasDeltas(metadata) && isDeltaSnapshot(value) ? value.value : value);
    const dumpChannel = (channel: string, value: unknown): Promise<Json> =>
      this.#hasOwnSerde ? dump(this.serde, value, channel) : thread.channels.dump(this.serde, channel, value);
    const dumped = Object.entries(channel_values).map(
      async ([channel, value]) =>
        [channel, isNew(channel) ? await dumpChannel(channel, bare(value)) : undefined] as const,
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
    let item: Item | undefined;
    await thread.write({
      origin: this.#originOf(config),
      run,
      resumer: config.configurable?.[RESUMER],
      toItem: (history) => {
        item = checkpointItem(history, call, this.taskNames.meter);
        return item;
      },
    });
    if (item?.goes_on) noteWorkLeft(run, ns);
    if (ns === "" && savesOnExit(config)) await this.taskNames.meter.runEnded(thread.writer.id);
    return saved;
  }

  putWrites(config: RunnableConfig, pending: PendingWrite[], taskId: string, path = ""): Promise<void> {
    return this.taskNames.meter.taskEnded(taskId, (usage) => this.#putWrites(config, pending, taskId, path, usage));
  }

  async #putWrites(
    config: RunnableConfig,
    pending: PendingWrite[],
    taskId: string,
    path: string,
    usage?: Tokens,
  ): Promise<void> {
    const {
      thread_id,
      checkpoint_ns: ns = "",
      checkpoint_id: checkpoint,
      [STAND_IN]: standsFor,
    } = config.configurable ?? {};
    const run = this.#runOf(config);
    const thread = this.thread(thread_id, run);
    if (checkpoint === undefined) throw new TypeError("HoldshortSaver cannot save writes without a checkpoint_id");
    const kept = wasCutShort(run, taskId, checkpoint) ? [] : pending;
    if (kept !== pending && !usage) return;
    const writes = await Promise.all(
      kept.map(async ([channel, value], place) => ({
        index: WRITES_IDX_MAP[channel] ?? place,
        channel,
        value: await dump(this.serde, value, channel),
      })),
    );
    await thread.write({
      origin: this.#originOf(config),
      run,
      resumer: config.configurable?.[RESUMER],
      isReady: (history) => history.need(ns, checkpoint) !== undefined,
      toItem: (history) =>
        writesItem(
          history,
          {
            ns,
            checkpoint,
            task: standsFor ?? taskId,
            path,
            name: this.taskNames.byId.get(taskId),
            writes,
            stood_in: standsFor ? true : undefined,
          },
          this.taskNames.meter,
          usage,
        ),
    });
  }

  /** The graph forgets the thread. Its session's history stays until retention or an erasure removes it. */
  async deleteThread(threadId: string): Promise<void> {
    const thread = this.thread(threadId);
    if (await thread.readToGoOn((history) => history.checkpoints.size === 0)) return;
    await thread.write({
      origin: this.#originOf({}),
      toItem: (history) => {
        const closes = history.openKeys;
        return {
          actor: "graph",
          record: { op: "forget" },
          patch: diffJson(history.payload, {}),
          closes,
          status: history.stoppedAs ? undefined : "completed",
        };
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
    const [thread, id] = [this.thread(thread_id), getCheckpointId(config)];
    const walk = (history: History) => {
      const from = id ? history.find(ns, id) : history.latest(ns);
      return from && channels.map((channel) => deltaHistory(this.serde, history, from, channel));
    };
    const loads = (await thread.read(walk)) ?? (await usePast(thread.writer, thread.known, id, walk));
    const found = channels.map(async (channel, at) => [channel, (await loads?.[at]?.()) ?? { writes: [] }]);
    return Object.fromEntries(await Promise.all(found));
  }

  /** The fraction keeps apart the versions of two lines that grow from one checkpoint. */
  override getNextVersion(current: number | undefined): number {
    return Number(`${Math.floor(current ?? 0) + 1}.${Math.floor(1e7 + Math.random() * 9e7)}`);
  }

  /** A run's tasks take their config from this very object. */
  #watch(config: RunnableConfig, thread: Thread, run: AbortSignal): void {
    // LangGraph notes this itself after the first superstep, which is too late for a subgraph that begins in that one.
    if (config.configurable) config.configurable[SIGNALS] ??= { externalAbortSignal: run };
    // Where it has callbacks already, they have been handed on.
    config.callbacks ??= withWatchers(undefined, this.taskNames);
    for (const guard of guardsIn(config.callbacks)) guard.follow(thread, run, config.configurable?.checkpoint_ns ?? "");
  }

  /** A subgraph has a signal of its own, but belongs to the run that it is part of, and is stopped with that. */
  #runOf({ configurable, signal }: RunnableConfig): AbortSignal | undefined {
    const outer: AbortSignal | undefined = configurable?.checkpoint_ns && configurable[SIGNALS]?.externalAbortSignal;
    return outer && this.#threadOfRun.get(outer)?.writer.id === String(configurable?.thread_id) ? outer : signal;
  }

  #originOf(config: RunnableConfig): Origin {
    return { user_context: userContextOf(config), ...this.#origin };
  }
}

function savesOnExit(config: RunnableConfig & { durability?: string; checkpointDuring?: boolean }): boolean {
  return config.durability === "exit" || config.checkpointDuring === false;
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
