import { diffJson } from "../../../core/json/diff.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { rebase } from "../../../core/json/rebase.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { SessionStatus } from "../../../core/protocol/session.ts";
import { hasCode } from "../../errors.ts";
import { type Origin, refuseIfStopped, Writer } from "../writer.ts";
import { withKeysOf } from "./payload.ts";

/** What the recorder keeps on entries, as `record.ag_ui`. Stored sessions hold these, so fields may only be added. */
export type RunRecord = {
  run_id: string;
  /** State keys that change only on approval. */
  predicted: string[];
  /** The ids of the interrupts that the run ended with, in the order of their reviews. */
  interrupts?: string[];
  [detail: string]: unknown;
};

export type Facts = Omit<RecordItem, "record" | "patch">;

export interface Latest {
  entry: Entry;
  record: RunRecord;
  /** What people have done since. */
  later: Entry[];
}

const SEARCH_WINDOW = 20;

/** One AG-UI thread's session. */
export class Thread extends Writer {
  status: SessionStatus = "running";
  payload: JsonObject = {};
  /** The agent's side when the two last agreed. Where `payload` differs from it, a person made the change. */
  agreed: JsonObject | undefined;

  async load(): Promise<void> {
    try {
      const { seq, status, payload } = await this.client.sessions.get(this.id);
      Object.assign(this, { seq, status, payload: toPlain(payload) });
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      Object.assign(this, { seq: -1, status: "running", payload: {}, agreed: undefined });
    }
  }

  /** The last record that no revert has left behind. */
  async latest(): Promise<Latest | undefined> {
    const later: Entry[] = [];
    for (let to = this.seq; to >= 0; to -= SEARCH_WINDOW) {
      const window: (Entry & { abandoned?: boolean })[] = [];
      const from = Math.max(0, to - SEARCH_WINDOW + 1);
      for await (const entry of this.client.sessions.entries(this.id, { from, limit: SEARCH_WINDOW })) {
        window.unshift(entry);
        if (entry.seq >= to) break;
      }
      for (const entry of window) {
        const record = entry.record?.ag_ui as RunRecord | undefined;
        if (record && !entry.abandoned) return { entry, record, later };
        later.unshift(entry);
      }
    }
    return undefined;
  }

  /** In a new process, takes the agent to have last agreed with that checkpoint. */
  async recall(seq: number): Promise<void> {
    this.agreed ??=
      seq === this.seq
        ? this.payload
        : (toPlain((await this.client.sessions.get(this.id, { at: seq })).payload) as JsonObject);
  }

  /** The agent's side with people's changes on top, and the `withheld` keys as the session has them. */
  merge(local: JsonObject, withheld: string[]): JsonObject {
    const merged = rebase(local, this.agreed ?? {}, this.payload) as JsonObject;
    return withKeysOf(this.payload, withheld, merged);
  }

  /** Without `local`, the payload stays as it is. */
  async write(facts: Facts, record: RunRecord, local?: JsonObject, origin?: Origin): Promise<void> {
    let { payload } = this;
    const make = (): RecordItem[] => {
      refuseIfStopped({ session_id: this.id, status: this.status });
      payload = local ? this.merge(local, record.predicted) : this.payload;
      return [{ ...facts, record: { ag_ui: record as JsonObject }, patch: diffJson(this.payload, payload) }];
    };
    await this.append(
      make,
      () => this.load(),
      () => origin,
    );
    this.payload = payload;
    this.agreed = local ?? this.agreed;
  }
}
