import { parsePointer } from "../../../core/json/pointer.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import { type HoldshortError, refusal } from "../../errors.ts";
import { changedUnderRun, type Origin, type Writer } from "../writer.ts";
import { type RunRecord, recordOn, reviewKey } from "./journal.ts";

export type Item = Omit<RecordItem, "record"> & { record: RunRecord };

/** Adds one process's records in order, and stops it where another process or a person has stepped in. */
export class RunLog {
  readonly #writer: Writer;
  /** Once set, nothing more is written. */
  #lost: unknown;
  /** Once set, only the ends of calls are written, since their effects have happened. */
  #fenced: HoldshortError | undefined;
  /** The payload keys that people have changed under this run. Their values stand. */
  readonly #edited = new Set<string | undefined>();

  constructor(writer: Writer, seq: number) {
    this.#writer = writer;
    writer.seq = seq;
  }

  get stoppedBy(): unknown {
    return this.#lost ?? this.#fenced;
  }

  write({ record, ...item }: Item, origin?: Origin): Promise<void> {
    const endsCall = record.op === "result" || record.op === "left";
    // Another process that found this call under way may have asked people about it.
    const closes = endsCall ? [reviewKey("failure", record.call)] : item.closes;
    const make = (): RecordItem[] => {
      if (this.#lost || (this.#fenced && !endsCall)) throw this.stoppedBy;
      const patch = item.patch?.filter(({ path }) => !this.#edited.has(parsePointer(path)[0]));
      return [{ ...item, closes, patch: patch?.length ? patch : undefined, record: { agent_run: record } }];
    };
    return this.#writer.inTurn(async () => {
      try {
        await this.#writer.append(
          make,
          () => this.catchUp(),
          () => origin,
        );
      } catch (error) {
        if (error !== this.#fenced) this.#lost ??= error;
        throw error;
      }
    });
  }

  /** Reads what others have added, and notes whether that stops this run. */
  async catchUp(): Promise<void> {
    const writer = this.#writer;
    for (const entry of await writer.entries(writer.seq + 1)) {
      const record = recordOn(entry);
      if (record && record.op !== "doubt")
        this.#lost ??= refusal("stale_seq", `Another process is running session ${writer.id}, so this one stops.`);
      if (entry.epoch !== undefined || entry.ends) {
        this.#fenced ??= changedUnderRun(writer.id);
        if (entry.kind === "revert") this.#lost ??= this.#fenced;
      }
      for (const { path } of entry.patch ?? []) this.#edited.add(parsePointer(path)[0]);
      writer.seq = entry.seq;
    }
  }
}
