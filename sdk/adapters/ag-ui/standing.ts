import type { Interrupt, ResumeEntry } from "@ag-ui/core";
import { isJsonObject, type JsonObject } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { Call } from "../../../core/protocol/reviews/call.ts";
import type { ReviewOpening } from "../../../core/protocol/reviews/review.ts";
import { roundingIn, verdictOn } from "../verdicts.ts";
import { entryFor } from "./interrupts.ts";

/** What an agent is to be told about one of its interrupts. */
export interface Answer {
  interrupt: Interrupt;
  entry: ResumeEntry;
  isYes: boolean;
  /** The call as it was shown, which is all that a yes covers. */
  call?: Pick<Call, "name" | "arguments">;
  /** The review that it decides, where it is the yes of the front end's user. */
  approves?: string;
}

/** What the recorder keeps on entries, as `record.ag_ui`. Stored sessions hold these, so fields may only be added. */
export interface RunRecord {
  run_id: string;
  /** State keys that change only on approval. */
  predicted: string[];
  /** Once the run has finished: the ids of its interrupts, in the order of their reviews. */
  interrupts?: string[];
  /** Those interrupts whole. */
  asked?: Interrupt[];
  /** Once the run was cut short: what it had changed since its last step. */
  unapplied?: unknown[];
  /** The answers that the agent is not known to have acted on. */
  answers?: Answer[];
  [detail: string]: unknown;
}

export function recordOn(entry: Entry): RunRecord | undefined {
  return entry.record?.ag_ui as RunRecord | undefined;
}

export interface Pending {
  interrupt: Interrupt;
  answer?: Answer;
  /** The open review that asks about it. */
  review?: ReviewOpening;
  /** Its yes has been sent, and nobody knows what came of it. Only a person may have it sent again. */
  isInDoubt?: boolean;
}

/** Where a thread stands, by its last record and what people have done since. */
export interface Standing {
  phase: "new" | "working" | "finished" | "failed" | "stopped";
  record: RunRecord;
  pending: Pending[];
  isDecided: boolean;
  isRetried: boolean;
  isReverted: boolean;
  /** Its process went silent, and a person has said that the run may go on. */
  isTakenOver: boolean;
}

/** `later` has what followed `entry`, without what a revert has left behind. */
export function standingAt(entry: Entry | undefined, later: Entry[], open: string[]): Standing {
  const record = (entry && recordOn(entry)) ?? { run_id: "", predicted: [] };
  const decisions = later.filter((one) => one.kind === "decision");
  const isRetried = decisions.at(-1)?.action === "retry";
  const isReverted = later.some(({ kind }) => kind === "revert");
  const stalls = later.flatMap(({ opens = [] }) => opens.filter(({ kind }) => kind === "stalled"));
  const isTakenOver = decisions.some(({ review_id }) => stalls.some((stall) => stall.review_id === review_id));
  const phase = phaseAt(entry, record);

  const wereSent = !isReverted && (phase === "working" || (phase === "failed" && !isRetried));
  const carried = (record.answers ?? []).map((answer) => ({
    interrupt: toPlain(answer.interrupt as unknown as JsonObject) as Interrupt,
    answer: { ...answer, entry: toPlain(answer.entry as unknown as JsonObject) as ResumeEntry },
    isInDoubt: wereSent && answer.isYes,
  }));
  const asked = (record.interrupts ?? []).map((id, index): Pending => {
    const review = entry?.opens?.[index];
    const interrupt = (record.asked?.[index] as Interrupt | undefined) ?? interruptBehind(id, review);
    const decision = decisions.findLast(({ review_id }) => review_id === review?.review_id);
    const verdict = review && decision && verdictOn(review, decision);
    // A format 1 session did not refuse an answer that the client would round, so that is asked for again.
    if (!verdict || (verdict.kind === "answer" && roundingIn(verdict.answer, null)))
      return { interrupt, review: open.includes(review?.review_id ?? "") ? review : undefined };
    const call = review.call && { name: review.call.name, arguments: review.call.arguments };
    const isYes = verdict.kind === "run" || verdict.kind === "answer";
    return { interrupt, answer: { interrupt, entry: entryFor(interrupt, verdict, call), isYes, call } };
  });
  return {
    phase,
    record,
    pending: [...carried, ...asked],
    isDecided: decisions.length > 0,
    isRetried,
    isReverted,
    isTakenOver,
  };
}

function phaseAt(entry: Entry | undefined, { interrupts, unapplied }: RunRecord): Standing["phase"] {
  if (!entry) return "new";
  if (interrupts) return "finished";
  if (!unapplied) return "working";
  return entry.opens?.some(({ subject }) => subject === "failed_step") ? "failed" : "stopped";
}

/** Format 1 has only the id of an interrupt on the record, and the rest in its review. */
function interruptBehind(id: string, review: ReviewOpening | undefined): Interrupt {
  const { reason = "", expires_at, metadata } = isJsonObject(review?.data) ? review.data : ({} as JsonObject);
  const responseSchema = review?.response_schema;
  return { id, reason, message: review?.title, responseSchema, expiresAt: expires_at, metadata } as Interrupt;
}
