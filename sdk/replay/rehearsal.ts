import type { OutsideId } from "../client/external-ids.ts";
import type { Outside } from "../worker/attempt.ts";
import { checkEffectName } from "../worker/effects.ts";

export interface ReplayedEffect {
  name: string;
  /** Where its result came from. The stage stops at a `missing` one. */
  result: "recorded" | "supplied" | "missing";
}

/** Stands in for the outside world: notes what a stage tries, and does none of it. */
export class Rehearsal implements Outside {
  readonly effects: ReplayedEffect[] = [];
  readonly externalIds: { system: string; external_id: string }[] = [];
  readonly stopped = new AbortController();
  readonly #recorded: ReadonlyMap<string, unknown>;
  readonly #supplied: ReadonlyMap<string, unknown>;

  constructor(recorded: ReadonlyMap<string, unknown>, supplied: ReadonlyMap<string, unknown>) {
    this.#recorded = recorded;
    this.#supplied = supplied;
  }

  effect<Result>(name: string): Promise<Result> {
    const result = this.#resultOf(name) as Promise<Result>;
    // Of effects that are begun together and awaited in turn, the later ones are never reached.
    result.catch(() => {});
    return result;
  }

  async mapId(system: string, id: OutsideId): Promise<void> {
    this.externalIds.push({ system, external_id: String(id) });
  }

  async settled(): Promise<void> {}

  async #resultOf(name: string): Promise<unknown> {
    checkEffectName(name, new Set(this.effects.map((effect) => effect.name)));
    const result = this.#recorded.has(name) ? "recorded" : this.#supplied.has(name) ? "supplied" : "missing";
    this.effects.push({ name, result });
    if (result !== "missing") return (result === "recorded" ? this.#recorded : this.#supplied).get(name);
    // Going on with a made-up result would give a diff that no real run could.
    this.stopped.abort(new Error(`The effect "${name}" was never recorded, and a replay performs none`));
    throw this.stopped.signal.reason;
  }
}
