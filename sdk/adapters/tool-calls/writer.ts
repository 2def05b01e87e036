import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parsePointer } from "../../../core/json/pointer.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { RecordItem, RecordRequest } from "../../../core/protocol/record.ts";
import type { Client } from "../../client.ts";
import { HoldshortError, hasCode, refusal } from "../../errors.ts";
import { type RunRecord, recordOn, reviewKey } from "./journal.ts";

export type Item = Omit<RecordItem, "record"> & { record: RunRecord };

const TRIES_AFTER_SERVER_ERROR = 3;

export async function entriesOf(client: Client<"exact">, id: string, from = 0): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of client.sessions.entries(id, { from, limit: 200 })) entries.push(entry);
  return entries;
}

/** Adds one process's records in order. Each is a compare-and-set, so of two processes on one run, one is stopped. */
export class Writer {
  readonly #client: Client<"exact">;
  readonly #id: string;
  #seq: number;
  #turn: Promise<unknown> = Promise.resolve();
  /** Once set, nothing more is written. */
  #lost: unknown;
  /** Once set, only the ends of calls are written, since their effects have happened. */
  #fenced: HoldshortError | undefined;
  /** The payload keys that people have changed under this run. Their values stand. */
  readonly #edited = new Set<string | undefined>();

  constructor(client: Client<"exact">, id: string, seq: number) {
    this.#client = client;
    this.#id = id;
    this.#seq = seq;
  }

  get stoppedBy(): unknown {
    return this.#lost ?? this.#fenced;
  }

  write(item: Item, user_context?: RecordRequest["user_context"]): Promise<void> {
    const written = this.#turn.then(() => this.#send(item, user_context));
    this.#turn = written.catch((error) => {
      if (error !== this.#fenced) this.#lost ??= error;
    });
    return written;
  }

  async #send({ record, ...item }: Item, user_context: RecordRequest["user_context"]): Promise<void> {
    const endsCall = record.op === "result" || record.op === "left";
    // Another process that found this call under way may have asked people about it.
    const closes = endsCall ? [reviewKey("failure", record.call)] : undefined;
    for (;;) {
      if (this.#lost || (this.#fenced && !endsCall)) throw this.stoppedBy;
      const patch = item.patch?.filter(({ path }) => !this.#edited.has(parsePointer(path)[0]));
      const items = [{ ...item, closes, patch: patch?.length ? patch : undefined, record: { agent_run: record } }];
      try {
        return await this.#post(this.#seq < 0 ? { user_context, items } : { expected_seq: this.#seq, items });
      } catch (error) {
        if (!hasCode(error, "stale_seq")) throw error;
        await this.catchUp();
      }
    }
  }

  async #post(request: RecordRequest): Promise<void> {
    const idempotencyKey = randomUUID();
    for (let tries = 1; ; tries++) {
      try {
        this.#seq = (await this.#client.sessions.addRecords(this.#id, request, { idempotencyKey })).seq;
        return;
      } catch (error) {
        // A result that is given up costs a person's time, so even an answer of 500 is worth another try.
        if (!(error instanceof HoldshortError && error.status === 500) || tries > TRIES_AFTER_SERVER_ERROR) throw error;
        await sleep(100 * tries);
      }
    }
  }

  /** Reads what others have added, and notes whether that stops this run. */
  async catchUp(): Promise<void> {
    for (const entry of await entriesOf(this.#client, this.#id, this.#seq + 1)) {
      const record = recordOn(entry);
      if (record && record.op !== "doubt")
        this.#lost ??= refusal("stale_seq", `Another process is running session ${this.#id}, so this one stops.`);
      if (entry.epoch !== undefined || entry.ends) {
        const detail = `A person changed session ${this.#id} while this run was under way. Resume it to go on from their change.`;
        this.#fenced ??= refusal("stale_epoch", detail);
        if (entry.kind === "revert") this.#lost ??= this.#fenced;
      }
      for (const { path } of entry.patch ?? []) this.#edited.add(parsePointer(path)[0]);
      this.#seq = entry.seq;
    }
  }
}
