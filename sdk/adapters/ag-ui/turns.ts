import type { JsonObject } from "../../../core/json/json.ts";
import { refusal } from "../../errors.ts";
import { cancelled, type Said, settle } from "./answers.ts";
import { questionOf } from "./interrupts.ts";
import { cutShort, deniedBy } from "./run.ts";
import type { Answer, Pending } from "./standing.ts";
import type { Change, Thread } from "./thread.ts";

// What to record between two runs, by where the thread stands.

export interface Turn {
  changes: Change[];
  /** Present if a run starts. */
  answers?: Answer[];
  /** The interrupts that keep it from starting. */
  held?: Pending[];
}

export interface Start extends Said {
  run_id: string;
  /** The agent's side. */
  local: JsonObject;
}

/** A run starts once each interrupt before it has an answer. Those that no review asks about are asked again. */
export function startTurn(thread: Thread, { run_id, local, ...said }: Start): Turn {
  const { predicted } = thread.standing.record;
  // The agent may still hold what it predicted last time, approved or not.
  const payload = thread.merge(local, predicted);
  const pending = settle(thread.standing.pending, payload, said);
  const answers = pending.flatMap(({ answer }) => answer ?? []);
  const held = pending.filter(({ answer }) => !answer);
  const cannot = ["take_long_answers" as const, "take_long_edits" as const];
  const answered = pending.flatMap(({ review, answer }) =>
    review && !review.call && answer?.isYes ? review.review_id : [],
  );
  const user_answers = answered.length > 0 ? answered : undefined;
  const facts = { actor: said.name, status: "running" as const, closes: thread.openKeys, user_answers, cannot };
  if (held.length === 0) {
    const record = { run_id, predicted, resume: said.resume, answers };
    const user_approves = pending.flatMap(({ review, answer }) =>
      review && answer?.approves ? [{ review_id: answer.approves }] : [],
    );
    return { changes: [{ facts: { ...facts, user_approves }, record, local, denied: deniedBy(answers) }], answers };
  }
  if (held.every(({ review }) => review) || held.some(({ isInDoubt }) => isInDoubt)) return { changes: [], held };
  // A user's yes is recorded only as its run starts, so its call is asked about again with the others.
  const unsettled = pending.filter(({ review, answer }) => !answer || (review && answer.approves));
  const asked = unsettled.map(({ interrupt }) => interrupt);
  const settled = pending.flatMap((one) => (unsettled.includes(one) ? [] : (one.answer ?? [])));
  const questions = asked.map((interrupt) => questionOf(interrupt, payload, said));
  const record = { run_id, predicted, interrupts: asked.map(({ id }) => id), asked, answers: settled };
  return { changes: [{ facts: { ...facts, questions }, record, local }], held };
}

export function stillHeld({ id }: Thread, [first]: Pending[]): Error {
  const why = first?.isInDoubt ? "has had its yes, which only a person may send again" : "waits for a person";
  const detail = `Interrupt ${first?.interrupt.id} of session ${id} ${why}, so the run did not start. Call resume(), or cancel the interrupt.`;
  return refusal("session_waiting", detail, { review_id: first?.review?.review_id });
}

/** Undefined while a person or another process has yet to act. */
export function resumeTurn(thread: Thread, start: Omit<Start, "local">): Turn | undefined {
  const { phase, record, pending, isDecided, isRetried, isReverted, isTakenOver } = thread.standing;
  const { status, stalled } = thread.head;
  const { run_id, predicted, answers } = record;
  if (status === "waiting" && !stalled) return undefined;
  if (status === "completed" && !isRetried) return { changes: [] };
  // Format 1 has no `answers`, nor heartbeats that would tell a live process from a dead one.
  if (phase === "working" && answers && !stalled && !isTakenOver && !isReverted) return undefined;

  if (phase === "working" && answers && pending.some(({ isInDoubt }) => isInDoubt)) {
    const facts = cutShort(start.name, answers, { message: "The run's process stopped before it had a result" });
    const change = { facts: { actor: start.name, ...facts }, record: { run_id, predicted, answers, unapplied: [] } };
    return { changes: [change], held: pending };
  }
  const isOver = phase === "failed" || (phase === "finished" && !record.interrupts?.length);
  if (!isOver || isRetried || isReverted) return startTurn(thread, { ...start, local: thread.agreed ?? {} });
  return { changes: isDecided ? [endOf(thread, start.name, { status: "completed" })] : [] };
}

/** Takes back the interrupts that a thread has paused on. */
export function withdrawal(thread: Thread, name: string): Change[] {
  const { phase, pending } = thread.standing;
  return phase === "finished" && pending.length > 0 ? [endOf(thread, name, cutShort(name, []))] : [];
}

/** The agent may still hold interrupts open, so its next run is told that they were cancelled. */
function endOf({ standing, openKeys }: Thread, actor: string, facts: Partial<Change["facts"]>): Change {
  const { run_id, predicted } = standing.record;
  const answers = standing.pending.map(({ interrupt }) => cancelled(interrupt));
  return { facts: { actor, closes: openKeys, ...facts }, record: { run_id, predicted, answers, unapplied: [] } };
}
