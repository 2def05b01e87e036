import type { Container, Json } from "../json/json.ts";
import { makeNote, type Note, noteOn, type Place, WORTH_A_NOTE } from "../json/notes.ts";

/** Counts the values that a check has looked at, which tells where a note would save the next one much. */
export type Effort = { values: number };

/** Of a list: the items from `start` to `end` are settled, except those in `open`. Of an object: all fields are. */
type Settled = { start: number; end: number; open: number[] };

const CHARACTERS_PER_VALUE = 64;

/**
 * One rule's pass over a list or an object. It leaves out the items and fields that an earlier pass settled, here or in
 * a value that this one was made from. One is settled when its outcome adds nothing to the rule's.
 */
export class Visit {
  private readonly container: Container;
  private readonly rule: object | undefined;
  private readonly effort: Effort;
  private readonly began: number;
  private readonly note: Note<Settled> | undefined;
  private readonly settled: Settled = { start: 0, end: 0, open: [] };
  private unsettled = 0;

  /** Without a `rule`, nothing is left out and nothing is noted. */
  constructor(container: Container, rule: object | undefined, effort: Effort) {
    this.container = container;
    this.rule = rule;
    this.effort = effort;
    this.began = effort.values;
    this.note = rule && noteOn(container, rule);
  }

  /** In order. The caller may stop at any. */
  *items(start = 0): Generator<number> {
    const { length } = this.container as Json[];
    const note = this.note?.value.start === start ? this.note : undefined;
    const end = note?.value.end ?? start;
    const earlier = note ? [...new Set([...note.value.open, ...(note.changed as number[])])] : [];
    this.settled.start = start;
    for (const place of earlier.sort((a, b) => a - b)) {
      if (place < start || place >= end) continue;
      this.settled.end = place;
      yield place;
    }
    for (this.settled.end = end; this.settled.end < length; this.settled.end++) yield this.settled.end;
  }

  /** In the object's order, and then those of `named` that it lacks. */
  *fields(named: string[] = []): Generator<string> {
    const { container } = this;
    const changed = this.note?.changed as string[] | undefined;
    const keys =
      changed && changed.length <= 1
        ? changed.filter((key) => Object.hasOwn(container, key) || named.includes(key))
        : [...new Set([...Object.keys(container), ...named])].filter((key) => this.needs(key));
    this.unsettled++;
    yield* keys;
    this.unsettled--;
  }

  needs(key: string): boolean {
    return this.note?.changed.includes(key) ?? true;
  }

  saw(place: Place, isSettled: boolean): void {
    const value = (this.container as Record<Place, Json>)[place];
    this.effort.values += 1 + (typeof value === "string" ? value.length / CHARACTERS_PER_VALUE : 0);
    if (isSettled) return;
    if (typeof place === "number") this.settled.open.push(place);
    else this.unsettled++;
  }

  end(): void {
    if (!this.rule || this.unsettled > 0) return;
    if (this.note || this.effort.values - this.began >= WORTH_A_NOTE) makeNote(this.container, this.rule, this.settled);
  }
}
