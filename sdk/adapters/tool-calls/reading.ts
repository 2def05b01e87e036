import type { Entry } from "../../../core/protocol/entry.ts";
import type { BaseAnswer } from "../../../core/protocol/record.ts";
import type { Writer } from "../writer.ts";
import { Journal } from "./journal.ts";
import { recordOn } from "./records.ts";

/** A session's entries since a base, which is a run's start that has its whole input. */
export class Reading {
  readonly writer: Writer;
  #base: BaseAnswer | undefined;
  #entries: Entry[] = [];

  constructor(writer: Writer) {
    this.writer = writer;
  }

  /** -1 where there is no session, or nothing has been read. */
  get seq(): number {
    return this.#entries.at(-1)?.seq ?? -1;
  }

  /** Gives the entries that have come since it last read. */
  async catchUp(): Promise<Entry[]> {
    const { seq } = this;
    if (seq < 0) await this.#readFrom();
    else this.#entries = this.#entries.concat(await this.writer.entries(seq + 1));
    for (let at = this.#oldestNeeded(); at < (this.#base?.seq ?? 0); at = this.#oldestNeeded())
      await this.#readFrom(at);
    return this.#entries.filter((entry) => entry.seq > seq);
  }

  /** The writer's next records will build on it. */
  journal(): Journal {
    this.writer.seq = this.seq;
    return new Journal(this.#entries, this.#base?.payload ?? undefined);
  }

  async freshJournal(): Promise<Journal> {
    await this.catchUp();
    return this.journal();
  }

  async #readFrom(at?: number): Promise<void> {
    this.#base = await this.writer.findBase({ at });
    this.#entries = this.#base ? await this.writer.entries(this.#base.seq) : [];
  }

  #oldestNeeded(): number {
    let oldest = Number.POSITIVE_INFINITY;
    for (const entry of this.#entries) {
      const record = recordOn(entry);
      if (entry.kind === "revert") oldest = Math.min(oldest, entry.parent);
      if (record?.op === "late") oldest = Math.min(oldest, record.begun);
      for (const seq of [...(entry.keeps ?? []), ...(entry.repeats ?? [])]) oldest = Math.min(oldest, seq);
    }
    return oldest;
  }
}
