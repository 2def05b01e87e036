import { canonicalJson } from "../../../core/json/equal.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import { parseOrNothing } from "../../../core/json/text.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import { fromStored } from "../../values/stored.ts";
import type { MapCalls, ToolCall } from "./calls.ts";
import { type Outcome, recordOn } from "./records.ts";

/** A call that ran, with what it gave and how it changed the payload. */
export interface Done {
  seq: number;
  call: string;
  /** The model's response that asked for it. */
  response: JsonObject;
  /** The call whose sub-agent made it. */
  host?: Begun;
  outcome: Outcome;
  before: JsonObject;
  after: JsonObject;
}

type Begun = Pick<Done, "seq" | "response" | "host" | "before">;

function signature({ name, namespace, input }: ToolCall): string {
  return canonicalJson([name, namespace, parseOrNothing(input) ?? input]);
}

/**
 * The calls that a revert left behind and that count as done. A model that is asked again makes new ids, so each is
 * known by its tool and the arguments that the model asked with. Each serves once, and none outlasts the run's end.
 */
export class KeptCalls {
  readonly #responses = new Map<string, JsonObject>();
  /** By call, as it first began, and by each entry that began it. */
  readonly #begun = new Map<string | number, Begun>();
  readonly #done = new Map<number, Done & { origin: Begun }>();
  readonly #kept = new Map<number, Done>();

  /** Takes every entry in turn, since a person's choice outlasts a later revert. */
  add(entry: Entry, payloads: Pick<Done, "before" | "after">, isLive: (seq: number) => boolean): void {
    const { seq } = entry;
    const record = recordOn(entry);
    if (record?.op === "response") {
      for (const call of record.calls) this.#responses.set(call, record.response);
      for (const call of record.calls) this.#begun.delete(call);
    }
    if (entry.kind === "revert")
      for (const [key, begun] of this.#begun)
        if (typeof key === "string" && begun.seq > entry.parent) this.#begun.delete(key);
    if (record?.op === "begin") {
      const [response = {}, host] = [this.#responses.get(record.call), this.#begun.get(record.host ?? -1)];
      const begun = this.#begun.get(record.call) ?? { seq, response, host, before: payloads.after };
      this.#begun.set(record.call, begun).set(seq, begun);
    }
    if (record?.op === "result" || (record?.op === "late" && record.ran)) {
      const { call, output, error, unstored, told } = record;
      const served = record.op === "result" ? record.kept : undefined;
      const begun = this.#begun.get(record.op === "late" ? record.begun : call);
      const own = begun ?? { seq, response: this.#responses.get(call) ?? {}, before: payloads.before };
      const origin = this.#done.get(served ?? -1)?.origin ?? own;
      const after = record.op === "late" ? own.before : payloads.after;
      const done = { ...own, seq, call, outcome: { output, error, unstored, told }, after, origin };
      this.#done.set(seq, done);
      this.#kept.delete(served ?? -1);
      // It ended after the revert that left it behind, so nobody could be asked.
      if (record.op === "late" && !isLive(record.begun)) this.#kept.set(seq, done);
    }
    if (record?.op === "finished" && record.root && isLive(seq)) this.#kept.clear();
    for (const done of (entry.keeps ?? []).flatMap((kept) => this.#done.get(kept) ?? []))
      if (!isLive(done.seq)) this.#kept.set(done.seq, done);
    for (const repeated of entry.repeats ?? []) this.#repeat(repeated);
  }

  /** A sub-agent that is to run again makes its own calls again too. */
  #repeat(seq: number): void {
    const origin = this.#done.get(seq)?.origin;
    const isBelow = (host?: Begun): boolean => host !== undefined && (host === origin || isBelow(host.host));
    for (const done of this.#kept.values()) if (done.seq === seq || isBelow(done.host)) this.#kept.delete(done.seq);
  }

  get areLeft(): boolean {
    return this.#kept.size > 0;
  }

  claim<Response>(call: ToolCall, mapCalls: MapCalls<Response>): Done | undefined {
    const alike = [...this.#kept.values()].filter((done) => {
      let isAlike = false;
      mapCalls(fromStored(done.response) as Response, (asked) => {
        isAlike ||= asked.id === done.call && signature(asked) === signature(call);
        return asked;
      });
      return isAlike;
    });
    const done = alike.find(({ call: id }) => id === call.id) ?? alike[0];
    if (done) this.#kept.delete(done.seq);
    return done;
  }
}
