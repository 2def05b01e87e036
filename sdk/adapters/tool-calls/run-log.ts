import type { JsonObject } from "../../../core/json/json.ts";
import { parsePointer } from "../../../core/json/pointer.ts";
import type { RecordAnswer, RecordItem } from "../../../core/protocol/record.ts";
import { changedUnderRun, overBudget, stoppedAfter } from "../../../core/session/stopped.ts";
import { asError, type HoldshortError, hasCode, refusal, wentUnanswered } from "../../errors.ts";
import type { Writer } from "../writer.ts";
import { type Item, type RecordOf, recordOn, reviewKey, toRecordItem, withdrawnKey } from "./records.ts";

export function withdrawn(id: string): HoldshortError {
  return refusal("stale_seq", `A new message to session ${id} has taken this run's place, so this one stops.`);
}

/** The frameworks read a call's arguments as doubles. */
export const CANNOT: Item["cannot"] = ["take_long_answers"];

/**
 * Adds one process's records in order, and stops it where another process or a person has stepped in. The ends of its
 * calls are still written then, since their effects have happened.
 */
export class RunLog {
  readonly #writer: Writer;
  /** A write failed, so nothing more is written. */
  #broken: unknown;
  /** The run is no longer this process's. */
  #outrun: HoldshortError | undefined;
  /** A person has changed the session. */
  #fenced: HoldshortError | undefined;
  /** The budget is used up, and a person has been asked. */
  #held: HoldshortError | undefined;
  /** The payload keys that people have changed under this run. Their values stand. */
  readonly #edited = new Set<string | undefined>();
  readonly #begun = new Map<string, number>();

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  get stoppedBy(): unknown {
    return this.#broken ?? this.#outrun ?? this.#fenced ?? this.#held;
  }

  /** Throws if the budget is used up. Calls that are under way still end. */
  async keepToBudget(actor: string): Promise<void> {
    if (!this.#writer.isOverBudget) return;
    await this.#writer.inTurn(async () => {
      this.#held ??= await this.#writer.stopAtBudget(actor);
    });
    throw this.stoppedBy;
  }

  write(item: Item): Promise<void> {
    const { record } = item;
    const append = (what: Item): Promise<RecordAnswer | undefined> =>
      this.#writer.append(
        () => [this.#asItStands(what)],
        () => this.catchUp(),
      );
    return this.#writer.inTurn(async () => {
      try {
        const answer = await append(item).catch((error) => {
          if (record.op !== "result" || !hasCode(error, "request_too_large", "too_deep")) throw error;
          return append({ ...item, record: { ...record, output: undefined, unstored: error.message } });
        });
        if (answer?.held_by) this.#held ??= asError(overBudget(this.#writer.id, answer.held_by));
        if (record.op === "begin") this.#begun.set(record.call, this.#writer.seq);
      } catch (error) {
        if (error !== this.stoppedBy) this.#broken ??= error;
        // The model has answered, though the run can no longer use that.
        if (item.usage && !wentUnanswered(error)) await this.#addUsage(item.actor, item.usage);
        throw error;
      }
    });
  }

  async #addUsage(agent: string, usage: JsonObject): Promise<void> {
    const { client, id } = this.#writer;
    await client.sessions.addUsage(id, { agent, usage }).catch(() => undefined);
  }

  #asItStands(item: Item): RecordItem {
    const { record } = item;
    const endsCall = record.op === "result" || record.op === "left";
    const begun = endsCall ? this.#begun.get(record.call) : undefined;
    // A response that is paid for is kept for the resume. A waiting session would refuse its status.
    const isKept = record.op === "response" && this.#held !== undefined && this.stoppedBy === this.#held;
    if (this.#broken || (this.stoppedBy && begun === undefined && !isKept)) throw this.stoppedBy;
    if (endsCall && begun !== undefined && this.#outrun) return toRecordItem(late(item, record, begun));
    // Another process that found this call under way may have asked people about it.
    const closes = begun !== undefined && endsCall ? [reviewKey("failure", record.call)] : item.closes;
    const patch = item.patch?.filter(({ path }) => !this.#edited.has(parsePointer(path)[0]));
    return toRecordItem({ ...item, status: isKept ? undefined : item.status, closes, patch, cannot: CANNOT });
  }

  /** Reads what others have added, and notes whether that stops this run. */
  async catchUp(): Promise<void> {
    const writer = this.#writer;
    for (const entry of await writer.entries(writer.seq + 1)) {
      const op = recordOn(entry)?.op;
      if (op === "input") this.#outrun ??= withdrawn(writer.id);
      else if (op && op !== "doubt" && op !== "late")
        this.#outrun ??= refusal("stale_seq", `Another process is running session ${writer.id}, so this one stops.`);
      if (entry.epoch !== undefined || entry.ends) {
        const wasReverted = this.#fenced !== undefined && this.#outrun === this.#fenced;
        this.#fenced = asError(changedUnderRun(writer.id, stoppedAfter(undefined, entry)));
        if (wasReverted) this.#outrun = this.#fenced;
        if (entry.kind === "revert") this.#outrun ??= this.#fenced;
      }
      for (const { path } of entry.patch ?? []) this.#edited.add(parsePointer(path)[0]);
      writer.seq = entry.seq;
    }
  }
}

/** The payload and the reviews now belong to whoever has the run. */
function late({ actor, steps }: Item, record: RecordOf<"result" | "left">, begun: number): Item {
  return {
    actor,
    record: { ...record, op: "late", begun, ran: record.op === "result" },
    steps: steps?.map((step) => ({ ...step, key: undefined })),
    closes: [withdrawnKey(begun)],
  };
}
