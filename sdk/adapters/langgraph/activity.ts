import { nextTurn } from "../../platform/time.ts";
import { stopListenerIfRefused } from "./refused-runs.ts";

/**
 * Whether a run in this process is at work. A saver is never told that a run has ended, but LangGraph gives each run a
 * signal of its own, and listens to it for just as long as nodes are running or a caller waits for them.
 */
export class Activity {
  readonly #atWork: () => () => void;
  readonly #listeners = new Map<unknown, AbortSignal>();
  #rest: (() => void) | undefined;

  constructor(atWork: () => () => void) {
    this.#atWork = atWork;
  }

  get isAtWork(): boolean {
    return this.#rest !== undefined;
  }

  follow(run: AbortSignal): void {
    const [add, remove] = [run.addEventListener.bind(run), run.removeEventListener.bind(run)];
    add("abort", () => this.forget(run), { once: true });
    run.addEventListener = (...given: Parameters<typeof add>): void => {
      // Each superstep, in a subgraph too, comes here before it starts its nodes.
      stopListenerIfRefused(run);
      add(...given);
      if (run.aborted) return;
      this.#listeners.set(given[1], run);
      this.#rest ??= this.#atWork();
    };
    run.removeEventListener = (...given: Parameters<typeof remove>): void => {
      remove(...given);
      this.#listeners.delete(given[1]);
      this.#restSoon();
    };
  }

  forget(run: AbortSignal | undefined): void {
    for (const [listener, signal] of this.#listeners) if (signal === run) this.#listeners.delete(listener);
    this.#restSoon();
  }

  // One superstep follows another within the same turn of the event loop, unless something is being saved.
  #restSoon(): void {
    if (this.#listeners.size > 0) return;
    void nextTurn().then(() => {
      if (this.#listeners.size > 0) return;
      this.#rest?.();
      this.#rest = undefined;
    });
  }
}
