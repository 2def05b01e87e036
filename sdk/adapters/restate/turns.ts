import { setImmediate as nextTurn } from "node:timers/promises";
import { RestatePromise } from "@restatedev/restate-sdk";
import { type Resolvers, withResolvers } from "./with-resolvers.ts";

interface Pending extends Resolvers<unknown> {
  /** Gives a function that hands the action's outcome to whoever waits for it. */
  done: RestatePromise<() => void>;
  shielded: boolean;
  cancellation?: unknown;
}

/**
 * A step is several actions in the journal, and a replay must make them in the same order. So where steps overlap,
 * one goes on at a time, chosen by Restate's own race, whose winner the journal settles.
 */
export class Turns {
  readonly #pending = new Set<Pending>();
  #latestRace = 0;

  /** A cancellation reaches whoever waits for a `shielded` action only once that has finished. */
  take<Value>(action: RestatePromise<Value>, { shielded = false } = {}): Promise<Value> {
    const pending: Pending = {
      ...withResolvers(),
      shielded,
      done: action.map((value, failure) => () => {
        this.#pending.delete(pending);
        if (pending.cancellation || failure) pending.reject(pending.cancellation ?? failure);
        else pending.resolve(value);
      }),
    };
    this.#pending.add(pending);
    void this.#race();
    return pending.promise as Promise<Value>;
  }

  async #race(): Promise<void> {
    const race = ++this.#latestRace;
    // Whoever went on last gets this long to reach their next action.
    await nextTurn();
    if (race !== this.#latestRace || this.#pending.size === 0) return;
    try {
      const handOver = await RestatePromise.race([...this.#pending].map(({ done }) => done));
      if (race !== this.#latestRace) return;
      handOver();
    } catch (cancellation) {
      for (const pending of this.#pending) {
        pending.cancellation = cancellation;
        if (pending.shielded) continue;
        this.#pending.delete(pending);
        pending.reject(cancellation);
      }
    }
    void this.#race();
  }
}
