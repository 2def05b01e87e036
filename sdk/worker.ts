import { processName } from "#host";
import { DEFAULT_LEASE_MS, type LeaseNext, MOST_HELD } from "../core/protocol/lease.ts";
import type { CallOptions, Client } from "./client.ts";
import { HoldshortError, hasCode, messageOf, wentUnanswered } from "./errors.ts";
import type { Stage } from "./pipeline/stage.ts";
import { sleep } from "./platform/time.ts";
import { LONGEST_DELAY_MS } from "./platform/timers.ts";
import { type Held, HeldPayloads, type SentLease } from "./worker/held-payloads.ts";
import { giveBack, runLease } from "./worker/run-lease.ts";

export interface WorkOptions<StageName extends string = string> {
  /** How many stages run at once. Default 10. */
  concurrency?: number;
  /** How long a dead worker's stage waits before another takes it. Default 30 s. */
  leaseMs?: number;
  /** Run only these stages. Default: all of them. */
  stages?: readonly StageName[];
  /** Shown on the timeline if this worker loses a lease. Default: the host's name and the process id. */
  name?: string;
  /** Aborting it is the same as `stop()`. */
  signal?: AbortSignal;
  /** Trouble with the server. A stage's own failure is recorded as a step instead. Default: print it. */
  onError?: (error: Error) => void;
}

export interface WorkSource {
  client: Client;
  pipeline: string;
  /** Its own comes first. */
  versions: string[];
  stages: readonly Stage[];
  register(options: CallOptions): Promise<unknown>;
}

const POLL_MS = 20_000;
const MOST_LEASES_AT_ONCE = 100;
const PAUSE_AFTER_ERROR_MS = 1000;
const PAUSE_AFTER_DROP_MS = 100;
const DEFAULT_GRACE_MS = 10_000;
/** Hanging up on a lease that is already on its way would leave its stage idle until it expired. */
const LAST_ANSWER_MS = 150;
/** The same goes for a step that is on its way, since its answer may hold a lease. */
const LAST_STEP_MS = 2000;
/** How long a full worker goes on with one session before it sees whether an older one is waiting. */
const TURN_MS = 1000;

type Brakes = Record<"halt" | "hangUp", AbortController>;

export class Worker {
  /** Settles once the worker has stopped. It rejects if the server refuses the pipeline or the settings. */
  readonly done: Promise<void>;
  readonly #source: WorkSource;
  readonly #options: WorkOptions;
  readonly #name: string;
  readonly #concurrency: number;
  readonly #payloads: HeldPayloads;
  readonly #leaseMs: number;
  readonly #stages: Map<string, Stage>;
  readonly #running = new Set<Promise<void>>();
  readonly #polling = new AbortController();
  readonly #polled: Promise<void>;
  readonly #brakes = new Set<Brakes>();
  #wake: (() => void) | undefined;
  #stopping = false;

  constructor(source: WorkSource, options: WorkOptions) {
    const { concurrency = 10, leaseMs = DEFAULT_LEASE_MS, stages, signal } = options;
    if (!Number.isInteger(concurrency) || concurrency < 1) {
      throw new RangeError(`\`concurrency\` must be a whole number, 1 or more, but is ${concurrency}`);
    }
    if (!Number.isInteger(leaseMs) || leaseMs < 500 || leaseMs > 3_600_000) {
      throw new RangeError(`\`leaseMs\` must be a whole number from 500 to 3600000, but is ${leaseMs}`);
    }
    const unknown = stages?.find((name) => !source.stages.some((stage) => stage.name === name));
    if (unknown !== undefined) throw new TypeError(`Pipeline "${source.pipeline}" has no stage "${unknown}"`);

    this.#source = source;
    this.#options = options;
    this.#name = options.name ?? processName();
    this.#concurrency = concurrency;
    this.#payloads = new HeldPayloads(Math.min(MOST_HELD, 2 * concurrency + 10));
    this.#leaseMs = leaseMs;
    const chosen = source.stages.filter(({ name }) => stages?.includes(name) ?? true);
    this.#stages = new Map(chosen.map((stage) => [stage.name, stage]));
    this.#stopping = signal?.aborted ?? false;

    const stop = (): void => void this.stop();
    signal?.addEventListener("abort", stop);
    this.#polled = this.#poll();
    this.done = this.#polled.finally(async () => {
      await Promise.all(this.#running);
      signal?.removeEventListener("abort", stop);
    });
    // With nobody listening, a worker that cannot run at all should end its process, not sit idle.
    if (options.onError) this.done.catch((error) => this.#report(error));
  }

  /** Takes no more work and waits for running stages. After `graceMs` it aborts them and gives their leases back. */
  async stop({ graceMs = DEFAULT_GRACE_MS }: { graceMs?: number } = {}): Promise<void> {
    this.#stopping = true;
    this.#wake?.();
    const timers = [
      setTimeout(() => this.#polling.abort(), LAST_ANSWER_MS),
      setTimeout(() => this.#brake("halt"), Math.min(graceMs, LONGEST_DELAY_MS)),
      setTimeout(() => this.#brake("hangUp"), Math.min(graceMs + LAST_STEP_MS, LONGEST_DELAY_MS)),
    ];
    await this.done.catch(() => {});
    for (const timer of timers) clearTimeout(timer);
  }

  async #brake(which: keyof Brakes): Promise<void> {
    // A request for work that is still open would be handed the very leases that are given back.
    await this.#polled.catch(() => {});
    for (const brakes of this.#brakes) brakes[which].abort(new Error("The worker is stopping"));
  }

  async #poll(): Promise<void> {
    const { signal } = this.#polling;
    let registered = false;
    let lastTrouble: string | undefined;
    while (!this.#stopping) {
      if (this.#running.size >= this.#concurrency) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
        continue;
      }
      try {
        if (!registered) await this.#source.register({ signal });
        const held = this.#payloads.all();
        const leases = await this.#acquire(held, signal);
        for (const lease of leases) this.#take(lease, held);
        if (this.#running.size === 0) this.#payloads.clear();
        // Finding no work may mean that the database is new and has never heard of the pipeline.
        registered = leases.length > 0;
        lastTrouble = undefined;
      } catch (error) {
        if (this.#stopping) return;
        if (cannotPass(error)) throw error;
        registered = false;
        if (messageOf(error) !== lastTrouble && !hasCode(error, "unknown_pipeline")) this.#report(error);
        lastTrouble = messageOf(error);
        await sleep(jittered(PAUSE_AFTER_ERROR_MS), signal).catch(() => {});
      }
    }
  }

  #acquire(held: Held[], signal: AbortSignal): Promise<SentLease[]> {
    const { client, pipeline, versions } = this.#source;
    const request = {
      worker: this.#name,
      pipeline,
      versions,
      stages: [...this.#stages.keys()],
      limit: Math.min(MOST_LEASES_AT_ONCE, this.#concurrency - this.#running.size),
      lease_ms: this.#leaseMs,
      wait_ms: POLL_MS,
      holds: held.map(({ tag }) => tag),
    };
    // After a dropped connection the loop registers again, since another database may be behind the same URL.
    return client.leases.acquire(request, { signal, retryForMs: 0 }).catch((error) => {
      if (!wentUnanswered(error)) throw error;
      return sleep(jittered(error.status === 0 ? PAUSE_AFTER_DROP_MS : PAUSE_AFTER_ERROR_MS), signal).then(() => []);
    });
  }

  #take(lease: SentLease, held: Held[]): void {
    const brakes = { halt: new AbortController(), hangUp: new AbortController() };
    const running = this.#runStages(lease, held, brakes)
      .catch((error) => this.#report(error))
      .finally(() => {
        this.#running.delete(running);
        this.#brakes.delete(brakes);
        this.#wake?.();
      });
    this.#running.add(running);
    this.#brakes.add(brakes);
  }

  /** Runs a session's stages for as long as each step is answered with the next one's lease. */
  async #runStages(first: SentLease, offered: Held[], brakes: Brakes): Promise<void> {
    const { client } = this.#source;
    const [halt, hangUp] = [brakes.halt.signal, brakes.hangUp.signal];
    const turnEnds = performance.now() + TURN_MS;
    let { lease, held } = this.#payloads.open(first, offered);
    const following = (): LeaseNext | undefined => {
      const isFull = this.#running.size >= this.#concurrency;
      if (this.#stopping || (isFull && performance.now() > turnEnds)) return undefined;
      const hasEveryStage = !this.#options.stages && lease.session.pipeline_version === this.#source.versions[0];
      const stages = hasEveryStage ? undefined : [...this.#stages.keys()];
      return { worker: this.#name, stages, lease_ms: this.#options.leaseMs, holds: [held.tag] };
    };
    for (;;) {
      const stage = this.#stages.get(lease.stage);
      if (!stage || this.#stopping) return giveBack({ client, lease });
      const answer = await runLease(stage, { client, lease, leaseMs: this.#leaseMs, halt, hangUp, following });
      if (answer?.status === "completed") this.#payloads.forget(lease.session.session_id);
      if (!answer?.lease) return;
      ({ lease, held } = this.#payloads.open(answer.lease, [held]));
    }
  }

  #report(thrown: unknown): void {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (this.#options.onError) this.#options.onError(error);
    else console.error(`holdshort worker for ${this.#source.pipeline}: ${error.message}`);
  }
}

function jittered(ms: number): number {
  return ms * (0.5 + Math.random());
}

/** Refusals of the worker's own contract, settings or key, which asking again cannot change. */
function cannotPass(error: unknown): boolean {
  if (!(error instanceof HoldshortError)) return true;
  if (["unknown_pipeline", "not_found", "unexpected_response"].includes(error.code)) return false;
  return error.status >= 400 && error.status < 500 && error.status !== 429;
}
