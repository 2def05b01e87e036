import { jsonEqual } from "../json/equal.ts";
import type { Json } from "../json/json.ts";
import type { Entry } from "../protocol/entry.ts";
import type { MadeCall } from "./records.ts";
import type { EntryRef, StoredWrite } from "./stored.ts";

export interface Effect {
  call: MadeCall;
  ns: string;
  checkpoint: string;
  /** All that its task wrote, which includes its result. */
  writes: StoredWrite[];
  place: EntryRef;
  /** Its node failed after it, as when the node's edge throws, and will be entered again. */
  isOrphan: boolean;
  /** For an approved tool that was recorded before its node ended: the root graph's checkpoint at the time. */
  earlyAt?: string;
}

export function isEarlyFormOf({ call }: Effect, { id, name }: MadeCall): boolean {
  return call.name === name && (call.id === undefined || call.id === id);
}

function isSameCall({ call }: Effect, name: string, args: Json | undefined): boolean {
  return call.name === name && (call.arguments ?? []).some((form) => jsonEqual(form, args));
}

/** A call that is not in a conversation cannot be known again. */
function canBeKnownAgain({ call }: Effect): boolean {
  return call.arguments !== undefined;
}

export interface Carried {
  calls: Omit<Effect, "writes">[];
  canKeepEarlier: boolean;
}

/** A thread's tool calls that have run, and those among them that must not run again. */
export class Ledger {
  readonly #made: Effect[];
  readonly #canKeepEarlier: boolean;
  kept: Effect[] = [];

  constructor({ calls, canKeepEarlier }: Carried = { calls: [], canKeepEarlier: true }) {
    this.#made = calls.map((effect) => ({ ...effect, writes: [] }));
    this.#canKeepEarlier = canKeepEarlier;
  }

  /** For a base: the calls from an entry on. Their results are read again if a person chooses to keep them. */
  since(seq: number): Carried {
    return {
      calls: this.#made.flatMap(({ writes, ...effect }) => (effect.place.seq >= seq ? effect : [])),
      canKeepEarlier: this.#canKeepEarlier && this.#made.every((one) => one.place.seq >= seq || canBeKnownAgain(one)),
    };
  }

  get canKeep(): boolean {
    return this.#canKeepEarlier && this.#made.every(canBeKnownAgain);
  }

  earlyAt(checkpoint: string | undefined): Effect[] {
    return this.#made.filter(({ earlyAt }) => earlyAt !== undefined && earlyAt === checkpoint);
  }

  add(given: Effect): void {
    const { name, arguments: forms, told } = given.call;
    const early = told && this.#made.findLast((one) => one.earlyAt !== undefined && isEarlyFormOf(one, given.call));
    // People choose by the entry that first told of it.
    const effect = early ? Object.assign(early, given, { place: early.place }) : given;
    if (given.writes[0]?.path === "") effect.earlyAt = given.checkpoint;
    const served = this.kept.find((one) => isSameCall(one, name, forms?.[0]));
    this.kept = this.kept.filter((one) => one !== served).concat(effect.isOrphan ? [effect] : []);
    if (!early) this.#made.push(effect);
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
