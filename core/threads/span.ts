import type { BaseQuery } from "../protocol/record.ts";
import type { EntryRef } from "./stored.ts";

/** Thrown by what a history cannot answer from the entries that it was read from. */
export class NeedsEarlier extends Error {
  readonly reach: BaseQuery;

  constructor(reach: BaseQuery) {
    super("This needs earlier entries of the thread");
    this.reach = reach;
  }
}

/** The greatest checkpoint ids so far: of any graph, and of the root graph. Ids sort by time. */
export interface Frontier {
  newest: string;
  root: string;
}

export interface CarriedSpan extends Frontier {
  /** By id, the last entry that changed a checkpoint which an earlier base had left behind. */
  revisits: [id: string, seq: number][];
  /** The last time that the thread was deleted. */
  forgotten?: { newest: string; seq: number };
}

const NONE: Frontier = { newest: "", root: "" };

/** Which part of a thread a history holds. */
export class Span {
  /** The base that it begins at. With an empty frontier, no earlier checkpoint is left. */
  start: Frontier & EntryRef;
  frontier: Frontier;
  /** The root graph's checkpoint at the last base. */
  settledAt: string;
  readonly #revisits: Map<string, number>;
  #forgotten: CarriedSpan["forgotten"];
  /** What its records weigh, and the weight before which no new base is worth making. */
  bytes = 0;
  baseDueAt = 0;
  /** It ends before the thread does, so none of its checkpoints is the latest. */
  isPast = false;

  constructor({ newest, root, revisits, forgotten }: CarriedSpan = { ...NONE, revisits: [] }, seq = -1) {
    [this.start, this.frontier, this.settledAt] = [{ newest, root, seq }, { newest, root }, root];
    [this.#revisits, this.#forgotten] = [new Map(revisits), forgotten];
  }

  get carried(): CarriedSpan {
    return { ...this.frontier, revisits: [...this.#revisits], forgotten: this.#forgotten };
  }

  noteCheckpoint(ns: string, id: string, place: EntryRef): void {
    if (id > this.frontier.newest) this.frontier.newest = id;
    if (ns === "" && id > this.frontier.root) this.frontier.root = id;
    this.noteChange(id, place);
  }

  /** An entry that is being made may still move on by its steps, so whoever reads up to here reads on to a base. */
  noteChange(id: string, { seq }: EntryRef): void {
    if (id < this.settledAt) this.#revisits.set(id, seq);
  }

  noteForgetting({ seq }: EntryRef): void {
    this.#forgotten = { newest: this.frontier.newest, seq };
    this.start = { ...this.start, ...NONE };
  }

  /** The last entry that came late to the checkpoints from `from` and before `before`. */
  lastRevisit(from: string, before: string): number {
    let last = this.#forgotten && from <= this.#forgotten.newest ? this.#forgotten.seq : -1;
    for (const [id, seq] of this.#revisits) if (id >= from && id < before) last = Math.max(last, seq);
    return last;
  }

  mayLack(id: string | undefined): id is string {
    return Boolean(id) && String(id) <= this.start.newest;
  }

  /** A walk back from an entry reads twice as far each time, so that it does not read the same entries over and over. */
  needCheckpoint(id: string | undefined, walkedFrom?: EntryRef): void {
    if (!this.mayLack(id)) return;
    const { seq } = this.start;
    this.#need({ before: id, at: seq - Math.max(0, (walkedFrom?.seq ?? 0) - seq) });
  }

  /** For the subgraphs that tasks have run since this checkpoint. A base keeps only those since its own. */
  needRunsBelow(oldest: string | undefined): void {
    if (oldest !== undefined && oldest < this.start.root) this.#need({ before: oldest });
  }

  needEntry(seq: number): void {
    if (seq <= this.start.seq) this.#need({ at: seq - 1 });
  }

  needAll(): void {
    if (this.start.newest !== "") this.#need({ at: 0 });
  }

  #need({ before, at = this.start.seq }: BaseQuery): never {
    throw new NeedsEarlier({ before, at: Math.max(0, Math.min(at, this.start.seq - 1)) });
  }
}

/** Without reading any text, since it is done at every step. */
export function roughBytes(value: unknown): number {
  if (typeof value === "string") return value.length + 3;
  let bytes = 4;
  if (Array.isArray(value)) for (const item of value) bytes += roughBytes(item);
  else if (typeof value === "object" && value !== null)
    for (const key in value) bytes += key.length + 3 + roughBytes(value[key as never]);
  return bytes;
}
