import { MOST_SAVES } from "../../../core/protocol/constants.ts";
import type { CheckpointQuery, GraphCheckpoint, Save, ThreadStanding } from "../../../core/protocol/thread.ts";
import { overBudget } from "../../../core/session/stopped.ts";
import { HEARTBEAT_MS } from "../../../core/threads/names.ts";
import { roughBytes } from "../../../core/threads/span.ts";
import type { Client } from "../../client.ts";
import { asError } from "../../errors.ts";
import { nextTurn, sleep } from "../../platform/time.ts";
import { type Origin, unlessMissing, Writer } from "../writer.ts";
import { Activity } from "./activity.ts";
import { Known } from "./known.ts";
import { isRefused, noteRefusal } from "./refused-runs.ts";
import { Channels } from "./values.ts";

/** How long writes wait for their own checkpoint, which LangGraph may send after them. */
const CHECKPOINT_WAIT_MS = 50;
/** A large value comes twice, as a write and in the next checkpoint, and one request may not have room for both. */
const ENOUGH_BYTES = 1024 * 1024;

/** LangGraph gives each run a signal of its own, which is in the config of all its reads and writes. */
type Invocation = AbortSignal;

export interface Call {
  save: Save;
  origin: Origin;
  run?: Invocation;
  /** The call of `resumeGraph` that it is made under. */
  resumer?: string;
}

interface Waiting extends Call {
  resolve(): void;
  reject(error: unknown): void;
}

/** The runs that bring a new message, and so leave behind what was due. Only `watchGraph` sees a run's input. */
export const withNewInput = new WeakSet<Invocation>();

/** One thread as this process uses it. Saves that come together go to the server as one commit. */
export class Thread {
  readonly channels = new Channels();
  readonly writer: Writer;
  known = new Known();
  /** The epoch at which each run read the state to go on from. */
  readonly #runEpochs = new WeakMap<Invocation, number>();
  /** The same for writes that belong to no run, such as `updateState`. */
  epoch: number | undefined;
  /** That of the values in `known`, which a person's change makes out of date. */
  #knownEpoch: number | undefined;
  #waiting: Waiting[] = [];
  readonly #activity: Activity;
  /** What the server answered to this process's last save, unless a run has begun since. */
  written: ThreadStanding | undefined;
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

  /** Whether the last save is known to have left the session completed, or waiting for people. */
  get isAtRest(): boolean {
    return this.written !== undefined && this.written.status !== "running";
  }

  /** Later writes build on a read of the root graph: they are refused if a person changes the thread in between. */
  read(query: Omit<CheckpointQuery, "run">, run?: Invocation): Promise<GraphCheckpoint | undefined> {
    const { client, id } = this.writer;
    return this.writer.inTurn(async () => {
      const begins = run !== undefined && !query.ns && !this.#runEpochs.has(run);
      const how = begins ? (withNewInput.has(run) ? "begins_with_input" : "begins") : run && "goes_on";
      const answer = await client.threads.checkpoint(id, { ...query, run: how }).catch(unlessMissing);
      this.hear(answer);
      if (answer?.found) this.known.noteRead(answer.found);
      if (!query.ns) this.epoch = answer?.epoch ?? 0;
      if (begins) {
        this.#runEpochs.set(run, answer?.epoch ?? 0);
        [this.lastRun, this.written] = [run, undefined];
        this.#activity.follow(run);
      }
      return answer?.found ?? undefined;
    });
  }

  /** Without a standing, there is no session. */
  hear(standing: ThreadStanding | undefined): void {
    if (!standing || standing.epoch !== (this.#knownEpoch ?? standing.epoch)) this.known = new Known();
    this.#knownEpoch = standing?.epoch;
    this.writer.hear(standing);
  }

  write(call: Call): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ ...call, resolve, reject }) === 1) void this.writer.inTurn(() => this.#drain());
    });
  }

  forget(): Promise<void> {
    return this.writer.inTurn(async () => {
      await this.writer.client.threads.forget(this.writer.id).catch(unlessMissing);
      [this.known, this.epoch] = [new Known(), undefined];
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
    });
  }

  async #drain(): Promise<void> {
    for (let patient = true; this.#waiting.length > 0; ) {
      await nextTurn();
      const batch: Waiting[] = [];
      try {
        await this.#send(batch, patient);
        for (const call of batch) call.resolve();
      } catch (error) {
        this.known = new Known();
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

  #epochOf({ run }: Call): number | undefined {
    return (run && this.#runEpochs.get(run)) ?? this.epoch;
  }

  /** Fills `batch` with the calls that it sends, which stand or fall together. */
  async #send(batch: Waiting[], patient: boolean): Promise<void> {
    const fits = (call: Waiting, [first = call] = batch): boolean =>
      !batch.includes(call) &&
      (call.save.op === "checkpoint" || !patient || this.known.has(call.save.ns, call.save.checkpoint)) &&
      call.resumer === first.resumer &&
      this.#epochOf(call) === this.#epochOf(first);
    const next = (): Waiting | undefined => this.#waiting.find((call) => fits(call));
    const saves: Save[] = [];
    for (let call = next(), bytes = 0; call && batch.length < MOST_SAVES && bytes < ENOUGH_BYTES; call = next()) {
      const save = this.known.shorten(call.save);
      batch.push(call);
      saves.push(save);
      bytes += roughBytes(save);
    }
    const [first] = batch;
    if (!first) return;

    const { client, id, seq, stalledAfterMs } = this.writer;
    const answer = await client.threads.save(id, {
      ...(seq < 0 ? first.origin : { seq }),
      epoch: this.#epochOf(first),
      resumer: first.resumer,
      stalled_after_ms: stalledAfterMs,
      rounds_numbers: true,
      saves,
    });
    this.hear(answer);
    this.writer.spoke();
    this.epoch ??= answer.epoch;
    this.written = answer;
    if (answer.held_by) for (const { run } of batch) noteRefusal(run, asError(overBudget(id, answer.held_by)), true);
    if (answer.status === "completed") this.#activity.forget(batch.at(-1)?.run);
  }
}
