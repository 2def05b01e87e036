import { setTimeout as sleep } from "node:timers/promises";
import type { RunningProcess } from "../test/support/process.ts";

const RESTART_PAUSE_MS = 100;

/** A process that is started again whenever it ends, as an orchestrator would do. */
export class Supervised {
  readonly name: string;
  /** What matched `ready`, while it is up. */
  greeting: string | undefined;
  /** The last output of each life that ended by itself after it had come up. */
  readonly deaths: string[] = [];
  #log = "";
  #child: RunningProcess | undefined;
  #stopped = false;
  readonly #supervising: Promise<void>;

  constructor(name: string, spawn: () => RunningProcess, ready: RegExp) {
    this.name = name;
    this.#supervising = this.#supervise(spawn, ready);
  }

  get log(): string {
    return this.#log + (this.#child?.output() ?? "");
  }

  kill(): void {
    this.greeting = undefined;
    void this.#child?.kill("SIGKILL");
  }

  async freezeDuring(wait: () => Promise<void>): Promise<void> {
    const { greeting } = this;
    this.greeting = undefined;
    void this.#child?.kill("SIGSTOP");
    await wait();
    void this.#child?.kill("SIGCONT");
    this.greeting = greeting;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.kill();
    await this.#supervising;
  }

  async #supervise(spawn: () => RunningProcess, ready: RegExp): Promise<void> {
    while (!this.#stopped) {
      const child = spawn();
      this.#child = child;
      // A server that starts while Postgres is down says so and ends, which is no death.
      this.greeting = (await child.waitForOutput(ready).catch(() => undefined))?.[0];
      if (this.#stopped) this.kill();
      await child.finished;
      if (this.greeting !== undefined) this.deaths.push(child.output().slice(-2000));
      this.#log += child.output();
      this.#child = this.greeting = undefined;
      await sleep(RESTART_PAUSE_MS);
    }
  }
}
