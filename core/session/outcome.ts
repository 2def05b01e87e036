import type { JsonObject } from "../json/json.ts";
import { withOutput } from "./outputs.ts";
import type { PendingWrite } from "./pending.ts";

/** Who decided, when, and in what words. A verdict's reason is the note again. */
function impersonal<Decided extends object>(decided: Decided): object {
  const verdict = "verdict" in decided && decided.verdict ? { ...decided.verdict, reason: undefined } : undefined;
  return { ...decided, actor: undefined, note: undefined, timestamp: undefined, verdict };
}

/** All that would run after a write. It leaves out whatever two people who ask for the same thing would differ in. */
export function outcomeOf({ entries, state }: PendingWrite): object {
  const { payload, pipeline_version, position, renewals, step_log, reviews, decision } = state;
  return {
    entries: entries.map((entry) => [entry.kind, entry.kind === "revert" ? entry.parent : null]),
    payload,
    pipeline_version,
    position: { ...position, answers: position.answers.map(impersonal) },
    renewals,
    held: state.held.map(({ seq, agent }) => [seq, agent]),
    steps: step_log.map(({ agent, status, discarded = false }) => [agent, status, discarded]),
    reviews: reviews.map(({ review_id: _id, due_at: _due, ...asked }) => asked),
    decision: decision && impersonal(decision),
  };
}

/** The payload after a write, with any result that it gives a branch, though that stays apart until the merge. */
export function payloadWithResults({ entries, state, context }: PendingWrite): JsonObject {
  if (entries.some(({ kind }) => kind === "merge")) return state.payload;
  return entries.reduce(
    (payload, { result }) => (result ? withOutput(payload, result.output, context.contract) : payload),
    state.payload,
  );
}
