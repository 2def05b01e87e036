import { jsonEqual } from "../../../core/json/equal.ts";
import type { Json } from "../../../core/json/json.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { EntryRef, StoredWrite } from "./history.ts";
import type { MadeCall } from "./records.ts";

export interface Effect {
  call: MadeCall;
  ns: string;
  checkpoint: string;
  /** All that its task wrote, which includes its result. */
  writes: StoredWrite[];
  place: EntryRef;
  /** Its node failed after it, as when the node's edge throws, and will be entered again. */
  isOrphan: boolean;
}

export function isSameCall({ call }: Effect, name: string, args: Json | undefined): boolean {
  return call.name === name && (call.arguments ?? []).some((form) => jsonEqual(form, args));
}

/** A thread's tool calls that have run, and those among them that must not run again. */
export class Ledger {
  readonly #made: Effect[] = [];
  kept: Effect[] = [];
  /** A call that is not in a conversation cannot be known again. */
  canKeep = true;

  add(effect: Effect): void {
    const { name, arguments: forms } = effect.call;
    const served = this.kept.find((one) => isSameCall(one, name, forms?.[0]));
    this.kept = this.kept.filter((one) => one !== served).concat(effect.isOrphan ? [effect] : []);
    this.#made.push(effect);
    this.canKeep &&= forms !== undefined;
  }

  /** Takes in a person's choice, and gives the effects that are to be done again. */
  choose({ keeps, repeats }: Entry): Effect[] {
    const on = (seqs: number[] | undefined): Effect[] =>
      seqs ? this.#made.filter(({ place }) => seqs.includes(place.seq)) : [];
    const again = on(repeats);
    if (keeps || repeats) this.kept = [...new Set([...this.kept, ...on(keeps)])].filter((one) => !again.includes(one));
    return again;
  }

  /** A subgraph's results are written again by the task that it runs in. */
  wasMadeBelow(task: string, id: string | undefined): boolean {
    return this.#made.some(({ ns, call }) => call.id === id && ns.includes(`:${task}`));
  }
}
