import type { JsonObject } from "../../json/json.ts";
import { applyPatch } from "../../json/patch.ts";
import type { Entry } from "../../protocol/entry.ts";
import { type Held, isLive, type OpenReview, type SessionState } from "../state.ts";

/** The changes in this checkpoint that nobody has let through. */
export function heldChanges(state: SessionState): Held[] {
  const isIn = (agent: string): boolean => state.position.branches.some(({ name, result }) => name === agent && result);
  return state.held.filter(({ seq, payloads, agent }) => isLive(state, seq) && (payloads || isIn(agent)));
}

export function heldBy(state: SessionState, { review_id }: OpenReview): Held | undefined {
  return heldChanges(state).find((held) => held.review_id === review_id);
}

/** The change that led from `before` to `after`, which may be several entries apart. */
export function changeBetween(before: SessionState, after: SessionState, agent: string): Held {
  const step = after.step_log.at(-1);
  const made = { agent, seq: after.seq, step_index: step?.seq === after.seq ? step.step_index : undefined };
  const { position } = before;
  if (after.position.branches.some(({ name, result }) => name === agent && result)) return made;
  const branches = position.branches.map(({ name }) => ({ name, result: null }));
  return Object.assign(made, {
    payloads: { before: before.payload, after: after.payload },
    position: position.stage === agent || position.stage === null ? { ...position, branches } : undefined,
  });
}

/** The changes that are held once `entry` has taken the session from `previous` to `state`. */
export function heldAfter(previous: SessionState, state: SessionState, entry: Entry): Held[] {
  if (entry.held) {
    return entry.held.map(({ undo, ...facts }) => {
      const payloads = undo && { before: applyPatch(state.payload, undo) as JsonObject, after: state.payload };
      return { ...facts, payloads };
    });
  }
  if (!entry.opens && previous.held.length === 0) return previous.held;
  // An entry that lists none leaves it to its reviews: one that opens holds its change, and one that closes lets go.
  const closed = [...(entry.closes ?? []), ...(entry.kind === "decision" ? [entry.review_id] : [])];
  const opened = (entry.opens ?? []).filter(({ subject }) => subject === "passed_step" || subject === "merge");
  return [
    ...previous.held.filter(({ review_id }) => !closed.includes(review_id ?? "")),
    ...opened.map(({ agent, review_id, kind, conflicts }) => ({
      ...changeBetween(previous, state, agent ?? entry.actor),
      review_id,
      required: kind === "approval" || undefined,
      conflicts,
    })),
  ];
}
