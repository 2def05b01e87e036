import { withDigitsOf } from "../../../core/ag-ui/digits.ts";
import { diffJson } from "../../../core/json/diff.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import { valueAt } from "../../../core/json/pointer.ts";
import { rebase } from "../../../core/json/rebase.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { Session } from "../../../core/protocol/session.ts";
import { hasCode, wentUnanswered } from "../../errors.ts";
import { type Origin, refuseIfStopped, Writer } from "../writer.ts";
import { callWithId, effectsBetween, withCallDone } from "./calls.ts";
import { toJson, withKeysOf } from "./payload.ts";
import { type RunRecord, recordOn, standingAt } from "./standing.ts";

/** One thing to record. */
export interface Change {
  facts: Omit<RecordItem, "record" | "patch">;
  record: RunRecord;
  /** The agent's side. Without it, the payload stays as people have left it. */
  local?: JsonObject;
  /** The ids of calls that were refused, whose results are therefore no effects. */
  denied?: string[];
}

type Listed = Entry & { abandoned?: boolean };

const SEARCH_WINDOW = 20;
const MOST_AT_ONCE = 100;
/** A front end's tool may be a form that its user has yet to fill in. */
const FRONT_END_MS = 3_600_000;

/** One AG-UI thread's session. */
export class Thread extends Writer {
  head: Pick<Session, "status" | "stalled"> = { status: "running" };
  payload: JsonObject = {};
  standing = standingAt(undefined, [], []);
  /** The keys of the open reviews that its runs have opened. */
  openKeys: string[] = [];
  /** What the agent should have: the payload, with whatever a revert took from it and must not have. */
  wanted: JsonObject = {};
  /** The agent's side when the two last agreed. Where `wanted` differs from it, a person made the change. */
  agreed: JsonObject | undefined;
  #unsent: Change[] = [];
  #flush: Promise<void> | undefined;

  async load(): Promise<void> {
    const session = await this.session().catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
      this.agreed = undefined;
      return { seq: -1, status: "running" as const, review_ids: [], payload: {} };
    });
    const { seq, payload } = session;
    const recent = await this.#sinceLiveRecord(seq);
    const records = recent.filter(recordOn);
    const live = records.find(({ abandoned }) => !abandoned);
    const later = recent.filter((entry) => !entry.abandoned && entry.seq > (live?.seq ?? -1));
    const payloadAt = async (at: number): Promise<JsonObject> =>
      at === seq ? payload : (await this.session({ at })).payload;

    const [first, last] = [records[0], records.at(-1)];
    // In a new process, the agent is taken to be where the last one left off.
    if (last) this.agreed ??= await payloadAt(last.seq);
    // The very start is before the first run's input, which that run cannot do without.
    let wanted = first && !live ? (rebase(await payloadAt(first.seq), {}, payload) as JsonObject) : payload;
    const kept: string[] = [];
    for (const at of recent.flatMap((entry) => (entry.seq > (last?.seq ?? -1) && entry.keeps) || [])) {
      const then = await payloadAt(at);
      for (const id of await this.#callsDoneAt(at)) {
        const { result, ...called } = callWithId(then, id) ?? {};
        if (result && "call" in called) wanted = withCallDone(wanted, { ...called, result });
        kept.push(id);
      }
    }

    const open: string[] = session.review_ids;
    const standing = standingAt(live, later, open);
    const pending = standing.pending.filter(({ interrupt }) => !kept.some((id) => id === interrupt.toolCallId));
    const opened = records.flatMap(({ opens = [] }) => opens);
    this.openKeys = opened.flatMap(({ review_id, key }) => (open.includes(review_id) && key) || []);
    Object.assign(this, { seq, head: session, payload, wanted, standing: { ...standing, pending } });
  }

  /** The entries from the last record that no revert has left behind, or else all of them. */
  async #sinceLiveRecord(head: number): Promise<Listed[]> {
    let entries: Listed[] = [];
    for (let to = head; to >= 0; to -= SEARCH_WINDOW) {
      const window: Listed[] = [];
      const from = Math.max(0, to - SEARCH_WINDOW + 1);
      for await (const entry of this.client.sessions.entries(this.id, {
        from,
        limit: SEARCH_WINDOW,
        summaries: "none",
      })) {
        window.push(entry);
        if (entry.seq >= to) break;
      }
      const at = window.findLastIndex((entry) => recordOn(entry) && !entry.abandoned);
      entries = [...window.slice(Math.max(at, 0)), ...entries];
      if (at >= 0) break;
    }
    return entries;
  }

  async #callsDoneAt(seq: number): Promise<string[]> {
    for await (const entry of this.client.sessions.entries(this.id, { from: seq, limit: 1, summaries: "none" }))
      return ("effects" in entry ? (entry.effects ?? []) : []).map(({ ref = null }) =>
        String(valueAt(ref, "/tool_call_id")),
      );
    return [];
  }

  /** The agent's side with people's changes on top, and the `withheld` keys as the session has them. */
  merge(local: JsonObject, withheld: string[], agreed = this.agreed ?? {}, wanted = this.wanted): JsonObject {
    return withKeysOf(wanted, withheld, rebase(withDigitsOf(agreed, local), agreed, wanted) as JsonObject);
  }

  /** Records what `plan` gives for the session as it stands, in one commit. False if it gives nothing. */
  async write(plan: () => Change[], origin?: Origin): Promise<boolean> {
    const { stalledAfterMs = 0 } = this;
    let { payload, wanted, agreed } = this;
    const make = (): RecordItem[] => {
      refuseIfStopped({ session_id: this.id, status: this.head.status });
      const changes = plan();
      ({ payload, wanted, agreed } = this);
      this.stalledAfterMs = changes.at(-1)?.record.awaits_tools
        ? Math.max(stalledAfterMs, FRONT_END_MS)
        : stalledAfterMs;
      return changes.map(({ facts, record, local, denied = [] }) => {
        const before = payload;
        if (local)
          [wanted, agreed] = [this.merge(local, record.predicted, agreed, wanted), withDigitsOf(agreed, local)];
        payload = wanted;
        // What a thread brings with it to its first run did not happen in this session.
        const effects = this.seq < 0 ? [] : effectsBetween(before, payload, denied);
        const { actor, steps = [] } = facts;
        const step = { ...(steps[0] ?? { agent: actor, status: "passed" as const }), effects };
        const ag_ui = toJson(record);
        return {
          ...facts,
          ...(effects.length > 0 && { steps: [step] }),
          record: { ag_ui },
          patch: diffJson(before, payload),
        };
      });
    };
    try {
      if (
        !(await this.append(
          make,
          () => this.load(),
          () => origin,
        ))
      )
        return false;
    } finally {
      this.stalledAfterMs = stalledAfterMs;
    }
    Object.assign(this, { payload, wanted, agreed });
    return true;
  }

  /** Sends a change after those before it. While Holdshort does not answer, they are kept for the next try. */
  send(change: Change): Promise<void> {
    this.#unsent.push(change);
    this.#flush ??= this.inTurn(() => {
      this.#flush = undefined;
      return this.sendUnsent();
    });
    return this.#flush;
  }

  /** For a caller whose turn it is. */
  async sendUnsent(): Promise<void> {
    // Those that have a turn to come are left to it, so that whoever sent them hears how it went.
    let left = this.#flush ? 0 : this.#unsent.length;
    while (left > 0) {
      const changes = this.#unsent.slice(0, Math.min(left, MOST_AT_ONCE));
      try {
        await this.write(() => changes);
        this.#unsent.splice(0, changes.length);
        left -= changes.length;
      } catch (error) {
        if (hasCode(error, "session_waiting") && changes.some(({ facts }) => facts.status)) {
          // A person flagged the session meanwhile. The run's work is kept, and their decision says how it goes on.
          for (const { facts } of changes) facts.status = undefined;
          continue;
        }
        // The last that has the agent's side has it whole, so those before it need only their facts.
        for (const change of this.#unsent.filter(({ local }) => local).slice(0, -1)) change.local = undefined;
        if (!wentUnanswered(error)) this.#unsent.splice(0, left);
        throw error;
      }
    }
  }
}
