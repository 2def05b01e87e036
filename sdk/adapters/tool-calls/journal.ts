import { createHash } from "node:crypto";
import type { Json, JsonObject } from "../../../core/json/json.ts";
import { applyPatch, type Patch } from "../../../core/json/patch.ts";
import type { Entry, EntryOf } from "../../../core/protocol/entry.ts";
import type { Call, Verdict } from "../../../core/protocol/reviews/call.ts";
import type { ReviewOpening } from "../../../core/protocol/reviews/review.ts";
import { withCall } from "../../../core/session/reviews/early-questions.ts";
import { isLive } from "../../../core/session/state.ts";
import { verdictOn } from "../verdicts.ts";

export type Outcome = { output?: Json; error?: string };

/** What is kept on entries, as `record.agent_run`. Stored runs hold these, so fields may only be added. */
export type RunRecord =
  // As a difference from the run before it, since a chat sends its whole transcript each time.
  | { op: "input"; patch: Patch }
  | { op: "response"; turn: string; response: JsonObject; calls: string[] }
  | { op: "begin"; call: string; name: string; host?: string }
  | ({ op: "result"; call: string } & Outcome)
  // The call ended without a result, in a way that is known: it threw, or its sub-agent paused or failed.
  | { op: "left"; call: string }
  // The tool would not take the arguments that a person gave it, so the call is asked about again.
  | { op: "refused"; call: string }
  | { op: "doubt"; call: string }
  | { op: "finished"; scope: string; root: boolean }
  | { op: "paused" }
  | { op: "failed"; drops?: string };

type RecordOf<Op> = Extract<RunRecord, { op: Op }>;
type Repair = Pick<EntryOf<"decision">, "action" | "answer" | "note">;

export interface CallDecision {
  verdict: Verdict;
  shown: Call | undefined;
}

/** Where something that can be replayed is in the history, and the payload just before it. */
export interface Placed {
  seq: number;
  before: JsonObject;
}

export function recordOn(entry: Entry): RunRecord | undefined {
  return entry.record?.agent_run as RunRecord | undefined;
}

/** A review's key is short, and a call's id need not be. */
export function reviewKey(about: "approval" | "failure", call: string): string {
  return `${about} ${createHash("sha256").update(call).digest("base64url")}`;
}

/** A session's newest run, as it stood when this process took it up. */
export class Journal {
  /** -1 where there is no session. */
  readonly seq: number;
  readonly payload: JsonObject = {};
  input: Json = null;
  isFinished = false;
  readonly responses = new Map<string, Placed & RecordOf<"response">>();
  readonly results = new Map<string, Placed & Outcome>();
  readonly begun = new Set<string>();
  readonly underWay = new Map<string, RecordOf<"begin">>();
  readonly finished = new Set<string>();
  /** Those of dropped responses too, so that no later call comes by a decision on one of them. */
  readonly callIds = new Set<string>();
  readonly #decided = new Map<string, { opening: ReviewOpening; decision: EntryOf<"decision"> }>();

  constructor(entries: Entry[]) {
    this.seq = entries.at(-1)?.seq ?? -1;
    const line = { seq: this.seq, reverts: entries.filter((entry) => entry.kind === "revert") };
    const openings = new Map<string, ReviewOpening>();
    for (const entry of entries) {
      const before = this.payload;
      if (entry.kind === "start") this.payload = entry.payload;
      if (entry.patch) this.payload = applyPatch(before, entry.patch) as JsonObject;
      const record = recordOn(entry);
      // A revert to the very start keeps the first input.
      if (!isLive(line, entry.seq) && !(record?.op === "input" && this.input === null)) continue;
      if (record) this.#add(record, { seq: entry.seq, before });
      for (const opening of entry.opens ?? []) openings.set(opening.review_id, opening);
      if (entry.kind !== "decision") continue;
      const opening = openings.get(entry.review_id);
      if (opening?.key) this.#decided.set(opening.key, { opening, decision: entry });
    }
  }

  #add(record: RunRecord, place: Placed): void {
    if (record.op === "input") {
      this.input = applyPatch(this.input, record.patch);
      this.forgetRun();
    }
    if (record.op === "response") {
      this.responses.set(record.turn, { ...record, ...place });
      for (const call of record.calls) this.callIds.add(call);
    }
    if (record.op === "refused") this.#decided.delete(reviewKey("approval", record.call));
    if (record.op === "failed" && record.drops) this.responses.delete(record.drops);
    if (record.op === "begin") {
      this.begun.add(record.call);
      this.underWay.set(record.call, record);
      this.#decided.delete(reviewKey("failure", record.call));
    }
    if (record.op === "result") this.results.set(record.call, { ...record, ...place });
    if (record.op === "result" || record.op === "left") this.underWay.delete(record.call);
    if (record.op === "finished") {
      this.finished.add(record.scope);
      this.isFinished = record.root;
    }
  }

  /** The first thing after `seq` that can be replayed. */
  after(seq: number): Placed | undefined {
    const firsts = [this.responses, this.results].flatMap(
      (kept) => [...kept.values()].find((one) => one.seq > seq) ?? [],
    );
    return firsts.sort((a, b) => a.seq - b.seq)[0];
  }

  forgetRun(): void {
    this.isFinished = false;
    for (const kept of [this.responses, this.results, this.begun, this.underWay, this.finished]) kept.clear();
    this.callIds.clear();
    this.#decided.clear();
  }

  decisionOn(call: string): CallDecision | undefined {
    const { opening, decision } = this.#decided.get(reviewKey("approval", call)) ?? {};
    const verdict = opening && decision && verdictOn(opening, decision);
    // Any answer but a yes says nothing of a call.
    if (!verdict || (verdict.kind === "answer" && verdict.answer !== true)) return undefined;
    return { verdict, shown: withCall(opening).call };
  }

  repairOf(call: string): Repair | undefined {
    return this.#decided.get(reviewKey("failure", call))?.decision;
  }

  /** Calls that may or may not have had their effect. One that was waiting for its sub-agent's call has not ended. */
  inDoubt(): RecordOf<"begin">[] {
    const calls = this.isFinished ? [] : [...this.underWay.values()];
    return calls.filter(({ call }) => !this.repairOf(call) && !calls.some(({ host }) => host === call));
  }
}
