import { label } from "../../core/protocol/common.ts";
import type { OutsideId } from "../client/external-ids.ts";
import type { Client } from "../client.ts";
import { hasCode, messageOf, NonRetryableError, wentUnanswered } from "../errors.ts";
import type { EffectOptions } from "../pipeline/stage.ts";
import type { Lease } from "../wire.ts";
import type { Outside } from "./attempt.ts";

const effectName = label();

interface Holding {
  client: Client;
  lease: Lease;
  unwanted: AbortController;
}

const thrownBy = new WeakMap<Error, string>();

/** A failure of the outside world is no fault that a test could show, so a failed step says where it was one. */
export function effectThatThrew(thrown: unknown): string | undefined {
  return thrown instanceof Error ? thrownBy.get(thrown) : undefined;
}

export function checkEffectName(name: string, taken: { has(name: string): boolean }): void {
  const fault = effectName.safeParse(name).error?.issues[0]?.message;
  if (fault) throw new NonRetryableError(`An effect's name ${fault}`);
  if (taken.has(name)) {
    const advice = `Add what tells them apart, as in "${name}:" + id`;
    throw new NonRetryableError(`Two effects are named "${name}", so one would be taken for the other. ${advice}`);
  }
}

/** The effects of one attempt. */
export class Effects implements Outside {
  readonly #holding: Holding;
  readonly #over: AbortSignal;
  readonly #byName = new Map<string, Promise<unknown>>();

  constructor(holding: Holding, over: AbortSignal) {
    this.#holding = holding;
    this.#over = over;
  }

  async effect<Result>(
    name: string,
    act: (key: string) => Result | Promise<Result>,
    options: EffectOptions<Result> = {},
  ): Promise<Result> {
    this.#over.throwIfAborted();
    checkEffectName(name, this.#byName);
    const { effects, effect_key } = this.#holding.lease;
    const recorded = effects.find((effect) => effect.name === name);
    const perform = async (): Promise<Result> => {
      const result = await act(`${effect_key}:${encodeURIComponent(name)}`);
      await this.#record(name, result, options);
      return result;
    };
    const running = recorded ? Promise.resolve(recorded.result as Result) : perform();
    this.#byName.set(name, running);
    try {
      return await running;
    } catch (error) {
      this.#byName.delete(name);
      if (error instanceof Error) thrownBy.set(error, name);
      throw error;
    }
  }

  async mapId(system: string, id: OutsideId): Promise<void> {
    this.#over.throwIfAborted();
    const { client, lease } = this.#holding;
    try {
      await client.externalIds.set(lease.session, system, id, { signal: this.#over });
    } catch (error) {
      if (!hasCode(error, "external_id_taken", "invalid_request")) throw error;
      throw new NonRetryableError(error.message, { cause: error });
    }
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.#byName.values());
  }

  async #record<Result>(name: string, result: Result, { ref }: EffectOptions<Result>): Promise<void> {
    try {
      await this.#send({ name, ref: typeof ref === "function" ? ref(result) : ref, result });
    } catch (error) {
      if (this.#holding.unwanted.signal.aborted) throw error;
      // The effect has happened, and that must be known even if its result cannot be.
      await this.#send({ name });
      throw new NonRetryableError(
        `The effect "${name}" happened, but its result could not be kept: ${messageOf(error)}`,
      );
    }
  }

  async #send(report: { name: string; ref?: unknown; result?: unknown }): Promise<void> {
    const { client, lease, unwanted } = this.#holding;
    try {
      await client.sessions.recordEffect(lease.session, { ...report, agent: lease.stage, lease_id: lease.lease_id });
    } catch (error) {
      if (wentUnanswered(error) || hasCode(error, "lease_lost", "stale_epoch", "not_found")) unwanted.abort(error);
      throw error;
    }
  }
}
