import { jsonIdentical } from "../../../core/json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../../../core/json/json.ts";
import { applyPatch } from "../../../core/json/patch.ts";
import type { Entry, EntryOf } from "../../../core/protocol/entry.ts";
import type { Call, Verdict } from "../../../core/protocol/reviews/call.ts";
import type { ReviewOpening } from "../../../core/protocol/reviews/review.ts";
import { withCall } from "../../../core/session/reviews/early-questions.ts";
import { isLive } from "../../../core/session/state.ts";
import { verdictOn } from "../verdicts.ts";
import { KeptCalls } from "./kept.ts";
import { type Outcome, type RecordOf, type RunRecord, recordOn, reviewKey } from "./records.ts";

type Repair = Pick<EntryOf<"decision">, "action" | "answer" | "note">;

export interface CallDecision {
  verdict: Verdict;
  shown: Call | undefined;
  wasUsersToApprove?: boolean;
}

/** Where something that can be replayed is in the history, and the payload just before it. */
export interface Placed {
  seq: number;
  before: JsonObject;
}

/** A session's newest run, as it stood when this process took it up. */
export class Journal {
  /** -1 where there is no session. */
  readonly seq: number;
  readonly payload: JsonObject = {};
  /** The newest entry from which a process can read the session. */
  base: number;
  input: Json = null;
  history: number | undefined;
  /** The turn that the input leads up to. */
  firstTurn = 0;
  isFinished = false;
  /** The last entry on which the run paused, failed or finished. */
  restedAt = -1;
  readonly responses = new Map<string, Placed & RecordOf<"response">>();
  readonly results = new Map<string, Placed & Outcome>();
  readonly begun = new Set<string>();
  readonly underWay: Map<string, Placed & RecordOf<"begin">> = new Map();
  readonly finished = new Set<string>();
  /** Those of dropped responses too, so that no later call comes by a decision on one of them. */
  readonly callIds = new Set<string>();
  /** The payload's keys that people have set since a run last began or finished. */
  readonly edited = new Set<string>();
  readonly kept = new KeptCalls();
  /** The reviews that runs opened, and that are still open. */
  readonly open = new Map<string, ReviewOpening>();
  readonly #decided = new Map<string, { opening: ReviewOpening; decision: EntryOf<"decision"> }>();
  readonly #declined = new Map<string, Verdict>();

  /** Entries that begin at a base come with the payload after it. */
  constructor(entries: Entry[], payloadAtBase?: JsonObject) {
    this.base = entries.findLast(({ base }) => base !== undefined)?.seq ?? 0;
    this.seq = entries.at(-1)?.seq ?? -1;
    const line = { seq: this.seq, reverts: entries.filter((entry) => entry.kind === "revert") };
    const stands = (seq: number): boolean => isLive(line, seq);
    const openings = new Map<string, ReviewOpening>();
    for (const entry of entries) {
      const before = this.payload;
      if (entry.kind === "start") this.payload = entry.payload;
      if (payloadAtBase && entry === entries[0]) this.payload = payloadAtBase;
      else if (entry.patch) this.payload = applyPatch(before, entry.patch) as JsonObject;
      const record = recordOn(entry);
      this.kept.add(entry, { before, after: this.payload }, stands);
      if (record) for (const opening of entry.opens ?? []) this.open.set(opening.review_id, opening);
      for (const closed of entry.closes ?? []) this.open.delete(closed);
      if (entry.kind === "decision") this.open.delete(entry.review_id);
      // Even a revert to the middle of a call leaves no doubt about how it ended.
      if (record?.op === "result" || record?.op === "left") this.underWay.delete(record.call);
      // A revert to the very start keeps the first input.
      if (!stands(entry.seq) && !(record?.op === "input" && this.input === null)) continue;
      if (record) this.#add(record, { seq: entry.seq, before });
      else if (entry.kind !== "revert" && before !== this.payload)
        for (const [key, value] of Object.entries(this.payload))
          if (!jsonIdentical(value, getOwn(before, key))) this.edited.add(key);
      for (const opening of entry.opens ?? []) openings.set(opening.review_id, opening);
      if (entry.kind !== "decision") continue;
      const opening = openings.get(entry.review_id);
      if (opening?.key) this.#decided.set(opening.key, { opening, decision: entry });
    }
  }

  #add(record: RunRecord, place: Placed): void {
    if (record.op === "input") {
      this.startRun(applyPatch(this.input, record.patch));
      this.history = record.history;
    }
    if (record.op === "continued") this.continueRun(applyPatch(this.input, record.patch), record.turn);
    if (record.op === "declined") this.#declined.set(record.call, { kind: "deny", reason: record.reason ?? null });
    if (["paused", "failed", "finished"].includes(record.op)) this.restedAt = place.seq;
    if (record.op === "response") {
      this.responses.set(record.turn, { ...record, ...place });
      for (const call of record.calls) this.callIds.add(call);
    }
    if (record.op === "refused") this.#decided.delete(reviewKey("approval", record.call));
    if (record.op === "failed" && record.drops) this.responses.delete(record.drops);
    if (record.op === "begin") {
      this.begun.add(record.call);
      this.underWay.set(record.call, { ...record, ...place });
      this.results.delete(record.call);
      this.#decided.delete(reviewKey("failure", record.call));
    }
    const endsLate = record.op === "late" && this.underWay.get(record.call)?.seq === record.begun;
    if (endsLate) this.underWay.delete(record.call);
    if (record.op === "result" || (endsLate && record.ran)) {
      this.begun.add(record.call);
      this.results.delete(record.call);
      this.results.set(record.call, { ...record, ...place });
    }
    if (record.op === "finished") {
      this.finished.add(record.scope);
      this.isFinished ||= record.root;
      if (record.root) this.edited.clear();
    }
  }

  /** The first thing after `seq` that can be replayed. */
  after(seq: number): Placed | undefined {
    const firsts = [this.responses, this.results].flatMap(
      (kept) => [...kept.values()].find((one) => one.seq > seq) ?? [],
    );
    return firsts.sort((a, b) => a.seq - b.seq)[0];
  }

  /** Nothing that was decided on an earlier run covers this one's calls. */
  startRun(input: Json): void {
    this.continueRun(input, 0);
    for (const kept of [this.responses, this.results, this.begun, this.underWay, this.finished]) kept.clear();
    this.callIds.clear();
    this.edited.clear();
    this.#decided.clear();
    this.#declined.clear();
  }

  continueRun(input: Json, turn: number): void {
    this.input = input;
    this.firstTurn = turn;
    this.isFinished = false;
    this.finished.delete("");
  }

  decisionOn(call: string): CallDecision | undefined {
    const declined = this.#declined.get(call);
    if (declined) return { verdict: declined, shown: undefined };
    const { opening, decision } = this.#decided.get(reviewKey("approval", call)) ?? {};
    const verdict = opening && decision && verdictOn(opening, decision);
    // Any answer but a yes says nothing of a call.
    if (!verdict || (verdict.kind === "answer" && verdict.answer !== true)) return undefined;
    return { verdict, shown: withCall(opening).call, wasUsersToApprove: opening.user_may_approve };
  }

  get hasDecisions(): boolean {
    return this.#decided.size > 0;
  }

  openUnder(key: string): ReviewOpening | undefined {
    return [...this.open.values()].find((opening) => opening.key === key);
  }

  repairOf(call: string): Repair | undefined {
    return this.#decided.get(reviewKey("failure", call))?.decision;
  }

  /** Calls that may or may not have had their effect. One that was waiting for its sub-agent's call has not ended. */
  inDoubt(): (Placed & RecordOf<"begin">)[] {
    const calls = this.isFinished ? [] : [...this.underWay.values()];
    return calls.filter(({ call }) => !this.repairOf(call) && !calls.some(({ host }) => host === call));
  }
}
