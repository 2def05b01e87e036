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
import { getOwn, type Json, type JsonObject } from "../../../core/json/json.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import type { Tokens } from "../../../core/messages/tokens.ts";
import type { UserContext } from "../../../core/protocol/session.ts";
import type { Budget } from "../../../core/protocol/usage.ts";
import { hasDeltas, isPlumbing } from "../../../core/threads/names.ts";
import { hasWorkLeft, versionOf } from "../../../core/threads/records.ts";
import { type Client, createClient } from "../../client.ts";
import { type AdapterOptions, type Origin, unlessMissing } from "../writer.ts";
import { withEditsKept } from "./edited-writes.ts";
import { faithful } from "./faithful.ts";
import { noteWorkLeft, stopIfCutShort, wasCutShort } from "./refused-runs.ts";
import { Meter } from "./spending.ts";
import { guardsIn, TaskNames, withWatchers } from "./task-names.ts";
import { Thread } from "./thread.ts";
import { toPending, toTuple } from "./tuples.ts";
import { dump, load } from "./values.ts";

export interface HoldshortSaverOptions extends AdapterOptions {
  serde?: SerializerProtocol;
  /** For new sessions: the name that filters, masks and four eyes know them by. */
  pipeline?: string;
  /** For new sessions: the most steps or tokens that each may spend before a person is asked. */
  budget?: Budget;
}

/** In a run's `configurable`: the task whose writes an `updateState` stands in for. */
export const STAND_IN = "holdshort_stand_in";

/** In a run's `configurable`: the call of `resumeGraph` that it belongs to. The prefix keeps it out of metadata. */
export const RESUMER = "__holdshort_resumer";

/** In a resume's `configurable`: a function that gives its graph and then that one's subgraphs. */
export const GRAPHS = "__holdshort_graphs";

const CACHED_THREADS = 200;
const LIST_PAGE = 100;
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
    const [above] = Object.values<string>(config.configurable?.checkpoint_map ?? {})
      .filter(Boolean)
      .sort();
    const found = await thread.read({ ns: checkpoint_ns, id, above, resumer }, run);
    const graphs = found?.edited_writes && config.configurable?.[GRAPHS]?.();
    return found && toTuple(this.serde, thread_id, graphs ? await withEditsKept(this.serde, graphs, found) : found);
  }

  async *list(
    config: RunnableConfig,
    { limit = Number.POSITIVE_INFINITY, before, filter = {} }: CheckpointListOptions = {},
  ): AsyncGenerator<CheckpointTuple> {
    const { thread_id, checkpoint_ns, checkpoint_id } = config.configurable ?? {};
    const query = {
      ...(checkpoint_ns === undefined ? { graphs: "all" as const } : { ns: checkpoint_ns }),
      id: checkpoint_id,
      before: before?.configurable?.checkpoint_id,
      filter: stringifyJson(filter),
    };
    let left = limit;
    for await (const { session_id } of thread_id === undefined
      ? this.client.sessions.list({ stages: "none" })
      : [{ session_id: thread_id }]) {
      const { writer } = this.thread(session_id);
      for (let cursor: string | null | undefined; cursor !== null && left > 0; ) {
        const asked = { ...query, cursor, limit: Math.min(left, LIST_PAGE) };
        const page = await writer.inTurn(() => this.client.threads.checkpoints(writer.id, asked)).catch(unlessMissing);
        for (const found of page?.items ?? []) yield await toTuple(this.serde, session_id, found);
        [cursor, left] = [page?.next_cursor ?? null, left - (page?.items.length ?? 0)];
      }
      if (left <= 0) return;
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
    const before = thread.known.head(ns, parent);
    const isNew = (channel: string): boolean =>
      !before ||
      Object.hasOwn(before.unedited ?? {}, channel) ||
      isPlumbing(channel) ||
      Object.hasOwn(newVersions, channel) ||
      versionOf(before.checkpoint, channel) !== getOwn(rest.channel_versions, channel) ||
      versionOf(before.checkpoint, channel) === undefined;
    // The payload shows a DeltaChannel as it does any other, and LangGraph reads it back as well without its wrapper.
    const bare = (value: unknown): unknown => (hasDeltas(metadata) && isDeltaSnapshot(value) ? value.value : value);
    const dumpChannel = (channel: string, value: unknown): Promise<Json> =>
      this.#hasOwnSerde ? dump(this.serde, value, channel) : thread.channels.dump(this.serde, channel, value);
    const dumped = Object.entries(channel_values).map(async ([channel, value]) => ({
      channel,
      value: isNew(channel) ? await dumpChannel(channel, bare(value)) : undefined,
    }));
    const [channels, checkpoint, storedMetadata] = await Promise.all([
      Promise.all(dumped),
      dump(this.serde, rest),
      dump(this.serde, metadata, "metadata"),
    ]);
    const contents = { checkpoint: checkpoint as JsonObject, metadata: storedMetadata, channels };
    await thread.write({
      save: { op: "checkpoint", ns, id, parent, ...contents, new_versions: Object.keys(newVersions) },
      origin: this.#originOf(config),
      run,
      resumer: config.configurable?.[RESUMER],
    });
    const values = Object.fromEntries(channels.map(({ channel, value = null }) => [channel, value]));
    if (metadata.source === "loop" && hasWorkLeft(values)) noteWorkLeft(run, ns);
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
    const { meter, byId } = this.taskNames;
    await thread.write({
      save: {
        ...{ op: "writes", ns, checkpoint, task: standsFor ?? taskId, path, name: byId.get(taskId), writes, usage },
        stood_in: standsFor ? true : undefined,
        duration_ms: meter.durationOf(taskId),
        counted: usage ? undefined : meter.heardIn(writes.map(({ value }) => value)),
      },
      origin: this.#originOf(config),
      run,
      resumer: config.configurable?.[RESUMER],
    });
  }

  /** The graph forgets the thread. Its session's history stays until retention or an erasure removes it. */
  deleteThread(threadId: string): Promise<void> {
    return this.thread(threadId).forget();
  }

  override async getDeltaChannelHistory({
    config,
    channels,
  }: {
    config: RunnableConfig;
    channels: string[];
  }): Promise<Record<string, DeltaChannelHistory>> {
    const { thread_id, checkpoint_ns: ns } = config.configurable ?? {};
    const histories = channels.map(async (channel) => {
      const { writer } = this.thread(thread_id);
      const query = { ns, id: getCheckpointId(config), channel };
      const found = await writer.inTurn(() => this.client.threads.deltas(writer.id, query)).catch(unlessMissing);
      const writes = await toPending(this.serde, found?.writes ?? []);
      return [channel, found?.seed === undefined ? { writes } : { writes, seed: await load(this.serde, found.seed) }];
    });
    return Object.fromEntries(await Promise.all(histories));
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
