import { hash } from "node:crypto";

/** A stream of choices that follows from its name alone, so that no stream's use shifts another's. */
export class Random {
  readonly #name: string;
  #drawn = 0;

  constructor(seed: number, name: string) {
    this.#name = `${seed} ${name}`;
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return hash("sha256", `${this.#name} ${this.#drawn++}`, "buffer").readUInt32BE() % limit;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
