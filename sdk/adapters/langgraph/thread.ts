import type { Json } from "../../../core/json/json.ts";
import type { RecordAnswer, RecordItem } from "../../../core/protocol/record.ts";
import type { EffectReport } from "../../../core/protocol/session.ts";
import type { Client } from "../../client.ts";
import { type HoldshortError, hasCode, refusal } from "../../errors.ts";
import { nextTurn, sleep } from "../../platform/time.ts";
import { changedUnderRun, type Origin, overBudget, Writer } from "../writer.ts";
import { Activity } from "./activity.ts";
import { afterBase, type Base, baseIfDue } from "./history/base.ts";
import { History } from "./history/history.ts";
import { readFrom, readOn } from "./history/reading.ts";
import type { GraphRecord } from "./history/records.ts";
import { NeedsEarlier } from "./history/span.ts";
import type { EntryRef } from "./history/stored.ts";
import type { Item } from "./items.ts";
import { isRefused, noteRefusal } from "./refused-runs.ts";
import { withTokensOf } from "./spending.ts";
import { Channels } from "./values.ts";

/** Often enough that a caller who waits for a run can soon tell whether it is alive. */
export const HEARTBEAT_MS = 2000;
const MOST_CALLS = 200;
/** How long writes wait for their own checkpoint, which LangGraph may send after them. */
const CHECKPOINT_WAIT_MS = 50;
/** JavaScript would round them. */
const CANNOT = ["take_long_answers", "take_long_edits"] as const;

export interface Call {
  /** Runs again if the session has moved, so it must change nothing. */
  toItem(history: History): Item | undefined;
  isReady?(history: History): boolean;
  origin: Origin;
  run?: Invocation;
  /** The call of `resumeGraph` that it is made under. */
  resumer?: string;
}

/** LangGraph gives each run a signal of its own, which is in the config of all its reads and writes. */
type Invocation = AbortSignal;

interface Waiting extends Call {
  resolve(): void;
  reject(error: unknown): void;
}

/** One thread as this process knows it. Calls that come together go to the server as one commit. */
export class Thread {
  readonly channels = new Channels();
  readonly writer: Writer;
  #history = new History();
  #isCurrent = false;
  #addsBases = true;
  /** The epoch at which each run read the state to go on from. */
  readonly #runEpochs = new WeakMap<Invocation, number>();
  /** The same for writes that belong to no run, such as `updateState`. */
  #readEpoch: number | undefined;
  #waiting: Waiting[] = [];
  readonly #activity: Activity;
  /** What the server answered to this process's last write, unless a run has begun since. */
  #written: RecordAnswer | undefined;
  /** The last run that this process began on the thread. */
  lastRun: Invocation | undefined;

  constructor(client: Client<"exact">, id: string, stalledAfterMs: number | undefined) {
    this.writer = new Writer(client, id, { stalledAfterMs });
    const everyMs = Math.min((this.writer.stalledAfterMs ?? 0) / 5, HEARTBEAT_MS);
    this.#activity = new Activity(() => this.writer.atWork(everyMs));
  }

  get isAtWork(): boolean {
    return this.#activity.isAtWork;
  }

  /** Whether the last write is known to have left the session completed, or waiting for people. */
  get isAtRest(): boolean {
    return this.#written !== undefined && this.#written.status !== "running";
  }

  /** Whether some run, here or in another process, may be at work on the thread as it was last read. */
  get mayBeRunning(): boolean {
    const { resumer, isUnderWay, silenceMs, seq } = this.#history;
    if (resumer !== undefined) return true;
    return isUnderWay && silenceMs !== undefined && (this.#written?.seq !== seq || this.isAtWork);
  }

  /** What is known without asking. Stored checkpoints never change, so those that it has are right. */
  get known(): History {
    return this.#history;
  }

  read<Result>(use: (history: History) => Result): Promise<Result> {
    return this.writer.inTurn(async () => {
      await this.#catchUp();
      return this.#reaching(() => use(this.#history));
    });
  }

  hasBegun(run: Invocation): boolean {
    return this.#runEpochs.has(run);
  }

  /** A read that later writes build on: they are refused if a person changes the thread in between. */
  readToGoOn<Result>(use: (history: History) => Result, run?: Invocation): Promise<Result> {
    return this.read((history) => {
      const result = use(history);
      this.#readEpoch = history.epoch;
      if (run && !this.hasBegun(run)) {
        this.#runEpochs.set(run, history.epoch);
        [this.lastRun, this.#written] = [run, undefined];
        this.#activity.follow(run);
      }
      return result;
    });
  }

  write(call: Call): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ ...call, resolve, reject }) === 1) void this.writer.inTurn(() => this.#drain());
    });
  }

  /** Before a task begins. LangGraph may not have waited for the saves that use up a budget, so this does. */
  async keepToBudget(run: Invocation): Promise<void> {
    // It hands over a checkpoint only once the one before is saved.
    for (let isSaved = false; !isSaved && this.writer.mayHaveBudget && !isRefused(run); ) {
      await this.writer.inTurn(nextTurn);
      isSaved = this.#waiting.length === 0;
    }
    if (!this.writer.isOverBudget) return;
    await this.writer.inTurn(async () => {
      if (!this.writer.isOverBudget || isRefused(run)) return;
      noteRefusal(run, await this.writer.stopAtBudget("graph").catch((error) => error), true);
      this.#forget();
    });
  }

  #forget(): void {
    this.#history = new History();
    this.#isCurrent = false;
  }

  async #catchUp(): Promise<void> {
    try {
      this.#adopt(await readOn(this.writer, this.#history));
    } catch (error) {
      // It may have taken in half an entry.
      this.#forget();
      throw error;
    }
  }

  #adopt(history: History): void {
    [this.#history, this.writer.seq, this.#isCurrent] = [history, history.seq, true];
  }

  /** Tries again, with more of the thread, for as long as `work` asks for earlier entries. */
  async #reaching<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof NeedsEarlier)) throw error;
        this.#adopt(await readFrom(this.writer, error.reach));
      }
    }
  }

  async #drain(): Promise<void> {
    for (let patient = true; this.#waiting.length > 0; ) {
      await nextTurn();
      const batch: Waiting[] = [];
      try {
        await this.#reaching(() => this.#send(batch, patient));
        for (const call of batch) call.resolve();
      } catch (error) {
        this.#forget();
        if (batch.length === 0) batch.push(...this.#waiting);
        for (const call of batch) {
          noteRefusal(call.run, error);
          call.reject(error);
        }
      }
      this.#waiting = this.#waiting.filter((call) => !batch.includes(call));
      patient = batch.length > 0;
      for (let waited = 0, count = this.#waiting.length; !patient && waited < CHECKPOINT_WAIT_MS; waited += 2) {
        await sleep(2);
        patient = this.#waiting.length > count;
      }
    }
  }

  /** Fills `batch` with the calls that it sends. The history takes their records at once, and is dropped if they fail. */
  async #send(batch: Waiting[], patient: boolean): Promise<void> {
    if (!this.#isCurrent) await this.#catchUp();
    let items: RecordItem[] = [];
    let base: Base | undefined;
    const make = (): RecordItem[] => {
      const history = this.#history;
      this.#readEpoch ??= history.epoch;
      batch.length = 0;
      batch.push(
        ...this.#waiting.filter(({ run }) => ((run && this.#runEpochs.get(run)) ?? this.#readEpoch) !== history.epoch),
      );
      if (batch.length > 0) throw changedUnderRun(this.writer.id, history.stoppedAs);
      batch.push(...this.#waiting.filter(({ resumer }) => history.overtaken.has(resumer)));
      if (batch.length > 0) throw overtaken(this.writer.id);
      items = this.#take(batch, patient);
      const last = items.at(-1);
      const mayAddBase = this.#addsBases && last && !items.some((item) => item.graph_task || changesReviews(item));
      base = mayAddBase ? baseIfDue(history, this.writer.stalledAfterMs) : undefined;
      if (last && base) [last.base, last.record.langgraph_base] = [base.span.newest, base as unknown as Json];
      return items;
    };
    const readAfresh = (): Promise<void> => {
      this.#forget();
      return this.#catchUp();
    };
    const append = (): Promise<RecordAnswer | undefined> =>
      this.writer.append(make, readAfresh, () => batch[0]?.origin);
    const answer = await append().catch(async (error) => {
      if (!base || !hasCode(error, "request_too_large", "too_deep")) throw error;
      // A base only saves reading, so it must not cost the run its checkpoint.
      this.#addsBases = false;
      return readAfresh().then(append);
    });
    if (!answer) return;
    if (base) this.#history = afterBase(base, this.#history, { seq: answer.seq });
    Object.assign(this.#history, { seq: answer.seq, stamp: answer.updated_at, silenceMs: this.writer.stalledAfterMs });
    this.#written = answer;
    if (answer.held_by) for (const { run } of batch) noteRefusal(run, overBudget(this.writer.id, answer.held_by), true);
    if (answer.status === "completed") this.#activity.forget(batch.at(-1)?.run);
    // Only the server knows the ids of the reviews that it has opened and closed.
    const hasAsked = items.some(({ graph_task }) => graph_task);
    const mayDiffer = hasAsked && (answer.status === "waiting" || this.#history.hasOpenReviews);
    if (mayDiffer || answer.held_by || items.some(changesReviews)) this.#forget();
  }

  #take(batch: Waiting[], patient: boolean): RecordItem[] {
    const history = this.#history;
    const items: RecordItem[] = [];
    let records: GraphRecord[] = [];
    let effects: EffectReport[] = [];
    let tasks: Item[] = [];
    let place: EntryRef = { seq: Math.max(history.seq, 0) + 1 };
    const close = ({ payload, ...item }: Item): void => {
      place.seq += Math.max(item.steps?.length ?? 0, 1) - 1;
      const cannot = [...CANNOT, ...(history.effects.canKeep ? [] : (["keep_effects"] as const))];
      items.push({
        ...item,
        ...withTokensOf(tasks, item),
        cannot,
        effects: effects.length > 0 ? effects : undefined,
        record: { langgraph: records },
      });
      [records, effects, tasks, place] = [[], [], [], { seq: place.seq + 1 }];
    };
    let unclosed: Item | undefined;
    // A checkpoint closes the questions that it has gone past, so it waits until the server has named them.
    const isReady = (call: Waiting): boolean =>
      call.isReady ? !patient || call.isReady(history) : !items.some(({ graph_task }) => graph_task);
    const next = (): Waiting | undefined => this.#waiting.find((call) => !batch.includes(call) && isReady(call));

    for (let call = next(); call && batch.length < MOST_CALLS; call = next()) {
      batch.push(call);
      const item = call.toItem(history);
      if (!item) continue;
      effects.push(...(item.effects ?? []));
      history.addRecord(item.record, place, item.patch, item.payload);
      records.push(item.record);
      if (item.usage) tasks.push(item);
      if (item.status === "completed") history.complete();
      for (const { key } of item.gate ? [item.gate] : (item.steps ?? []))
        if (key !== undefined) history.reviews.set(key, { key, place });
      // A task's plain writes share the entry of the checkpoint that follows, so a node is one line of the timeline.
      // An entry has one agent's tokens, so without a checkpoint to follow, those that spent any stand alone.
      const standsAlone = item.steps || item.graph_task || (item.usage && this.#waiting.every((one) => one.isReady));
      unclosed = item.record.op === "writes" && !standsAlone ? item : undefined;
      if (!unclosed) close(item);
    }
    if (unclosed) close(unclosed);
    return items;
  }
}

function changesReviews({ steps, closes, gate }: RecordItem): boolean {
  return Boolean(gate || closes?.length || steps?.at(-1)?.key);
}

function overtaken(threadId: string): HoldshortError {
  const detail = `This run saved nothing for so long that another call of resumeGraph took over thread ${threadId}. If a node can take that long, raise takeOverAfterMs.`;
  return refusal("lease_lost", detail);
}
