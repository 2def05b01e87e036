import { CancelledError, type Context, type RestatePromise } from "@restatedev/restate-sdk";

/** What Restate's SDK asks of a promise that is being awaited. It has no public name for this, nor for `Executor`. */
interface Awaited {
  /** Settles it with any outcome that the journal has reached. */
  tryComplete(): Promise<void>;
  /** The actions that it still waits for, or null. */
  unresolvedFuture(): unknown;
  tryCancel(): void;
}

interface Executor {
  doProgress(awaited: Awaited): Promise<void>;
  externalProgressChannel: { signal(): void };
}

/**
 * Restate lets a handler await one of its promises at a time, but a step is several actions, and goes on beside
 * whatever else the handler awaits. So this awaits them all as one, and lets one go on at a time, in an order that the
 * journal settles.
 */
export class Turns implements Awaited {
  readonly #pending = new Set<Awaited>();
  /** Whether a cancellation has come while it was under way. */
  readonly #shielded = new Map<unknown, boolean>();
  readonly #goOn: () => Promise<void>;
  /** It stays so once the attempt has failed or is suspended, and then nothing goes on. */
  #isAwaited = false;
  #isClosed = false;

  constructor(ctx: Context) {
    const executor: Executor = Reflect.get(ctx, "promisesExecutor");
    const progress = executor.doProgress.bind(executor);
    this.#goOn = () => {
      this.#isAwaited = true;
      return progress(this);
    };
    executor.doProgress = async (awaited) => {
      this.#pending.add(awaited);
      if (this.#isAwaited) executor.externalProgressChannel.signal();
      else await this.#goOn();
    };
  }

  /** A cancellation reaches whoever waits for this action only once it has finished. */
  async shield<Value>(action: RestatePromise<Value>): Promise<Value> {
    this.#shielded.set(action, false);
    const outcome = await action.then(
      (value) => () => value,
      (error) => () => Promise.reject(error),
    );
    const isCancelled = this.#shielded.get(action);
    this.#shielded.delete(action);
    if (isCancelled) throw new CancelledError();
    return outcome();
  }

  /** What the handler has left behind goes no further. */
  close(): void {
    this.#isClosed = true;
  }

  async tryComplete(): Promise<void> {
    for (const awaited of this.#isClosed ? [] : this.#pending) {
      const before = JSON.stringify(awaited.unresolvedFuture());
      await awaited.tryComplete();
      if (JSON.stringify(awaited.unresolvedFuture()) !== before) return;
    }
  }

  unresolvedFuture(): unknown {
    const futures = [...this.#pending].flatMap((awaited) => {
      const future = awaited.unresolvedFuture();
      if (future === null) this.#pending.delete(awaited);
      return future ?? [];
    });
    this.#isAwaited = futures.length > 0 && !this.#isClosed;
    return this.#isAwaited ? { FirstCompleted: futures } : null;
  }

  tryCancel(): void {
    for (const awaited of this.#pending) {
      if (this.#shielded.has(awaited)) this.#shielded.set(awaited, true);
      else if (this.#pending.delete(awaited)) awaited.tryCancel();
    }
    void this.#goOn();
  }
}
