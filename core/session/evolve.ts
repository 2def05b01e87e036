import type { Entry, EntryOf, Position } from "../protocol/entry.ts";
import type { Decision, EffectReport, StepLogItem } from "../protocol/session.ts";
import { shorten } from "../state/describe.ts";
import { getOwn, type JsonObject, setOwn } from "../state/json.ts";
import { applyPatch } from "../state/patch.ts";
import { effectScope } from "./effects.ts";
import { keysChanged } from "./payload.ts";
import { type OpenReview, type SessionState, type Tries, triesOf, visitsOf } from "./state.ts";

/**
 * The state after one more entry. It never refuses and needs nothing but the entry, so any stored history replays.
 * `patched` saves applying the entry's patch again where the caller has just done so.
 */
export function evolve(before: SessionState | null, entry: Entry, patched?: JsonObject): SessionState {
  const previous = entry.kind === "start" ? blankState(entry) : before;
  if (previous === null) throw new Error(`A history must begin with a start entry, not ${entry.kind}`);
  // The helpers below fill in this copy; they replace its parts and never change them.
  const state = { ...previous, seq: entry.seq, updated_at: entry.recorded_at ?? entry.timestamp };

  if (entry.patch) {
    state.payload = patched ?? (applyPatch(previous.payload, entry.patch) as JsonObject);
    state.changed = { ...previous.changed };
    for (const key of keysChanged(previous.payload, state.payload, entry.patch)) setOwn(state.changed, key, entry.seq);
  }
  if (entry.position) state.position = entry.position;
  evolveByKind(state, entry);
  if (entry.to !== undefined) state.position = enter(state.position, entry.to);
  if (entry.ends) state.position = end(state.position, entry.ends);
  if (entry.epoch !== undefined) state.epoch = entry.epoch;
  if (entry.to !== undefined || (entry.epoch !== undefined && entry.kind !== "lease_lost")) {
    state.since = entry.seq;
    state.tries = {};
  }
  if (entry.renews) {
    state.renewals = { ...state.renewals };
    for (const visit of entry.renews) setOwn(state.renewals, visit, (getOwn(state.renewals, visit) ?? 0) + 1);
  }
  if (entry.closes) state.reviews = state.reviews.filter((review) => !entry.closes?.includes(review.review_id));
  for (const opening of entry.opens ?? []) {
    const review: OpenReview = { ...opening, seq: entry.seq };
    if (opening.subject === "passed_step") {
      review.held = { before: previous.payload, after: state.payload, position: previous.position };
    }
    state.reviews = [...state.reviews, review];
    if (state.position.stage !== null) noteTry(state, state.position.stage, {});
  }
  return state;
}

function blankState(start: EntryOf<"start">): SessionState {
  return {
    session_id: start.session_id,
    pipeline: start.pipeline,
    user_context: start.user_context,
    created_at: start.timestamp,
    pipeline_version: start.pipeline_version,
    step_log: [],
    payload: start.payload,
    position: { stage: null, ended: null, visits: {}, cleared: [], answers: [] },
    seq: 0,
    epoch: 0,
    updated_at: start.timestamp,
    reviews: [],
    decision: null,
    reverts: [],
    effects: [],
    renewals: {},
    changed: {},
    since: 0,
    tries: {},
  };
}

function evolveByKind(state: SessionState, entry: Entry): void {
  switch (entry.kind) {
    case "step":
      state.step_log = state.step_log.concat(stepLogItem(entry));
      if (entry.effects) recordEffects(state, entry.actor, entry.effects, effectScope(state, entry.actor));
      if (entry.status === "failed" && state.pipeline !== null) {
        const failed = triesOf(state, entry.actor).failed + 1;
        noteTry(state, entry.actor, { failed, retry_at: entry.retry_at ?? null });
      }
      break;
    case "effect":
      recordEffects(state, entry.actor, entry.effects, entry.scope);
      break;
    case "lease_lost":
      noteTry(state, entry.stage, { lost: triesOf(state, entry.stage).lost + (entry.reason === "expired" ? 1 : 0) });
      break;
    case "revert":
      state.pipeline_version = entry.pipeline_version;
      state.step_log = state.step_log.slice(0, entry.steps_kept).concat(entry.steps_restored);
      state.reverts = [...state.reverts, { seq: entry.seq, parent: entry.parent }];
      break;
    case "decision":
      evolveDecision(state, entry);
      break;
    case "start":
    case "edit":
    case "review":
    case "cancel":
      break;
  }
}

function evolveDecision(state: SessionState, entry: EntryOf<"decision">): void {
  state.reviews = state.reviews.filter((review) => review.review_id !== entry.review_id);
  state.decision = toDecision(entry);
  if (entry.clears) state.position = { ...state.position, cleared: [...state.position.cleared, entry.clears] };
  if (entry.skips) {
    const { timestamp, seq } = entry;
    const skipped = {
      agent: entry.skips,
      step_index: nextStepIndex(state),
      status: "skipped" as const,
      timestamp,
      seq,
    };
    state.step_log = state.step_log.concat(skipped);
  }
}

export function toDecision(entry: EntryOf<"decision">): Decision {
  return {
    review_id: entry.review_id,
    action: entry.action,
    actor: entry.actor,
    note: entry.note ?? null,
    answer: entry.answer ?? null,
    revert_to: entry.revert_to ?? null,
    timestamp: entry.timestamp,
    seq: entry.seq,
  };
}

export function nextStepIndex(state: SessionState): number {
  return (state.step_log.at(-1)?.step_index ?? 0) + 1;
}

function stepLogItem({ actor, step_index, status, timestamp, seq, error }: EntryOf<"step">): StepLogItem {
  const item: StepLogItem = { agent: actor, step_index, status, timestamp, seq };
  // The step_log travels with every read of the session; the entry keeps the whole error.
  if (error) item.error = { message: shorten(error.message, 2000), ...(error.type ? { type: error.type } : {}) };
  return item;
}

function recordEffects(state: SessionState, agent: string, reports: EffectReport[], scope: string): void {
  state.effects = state.effects.concat(reports.map((report) => ({ ...report, agent, seq: state.seq, scope })));
}

function noteTry(state: SessionState, stage: string, facts: Partial<Tries>): void {
  const tries = { ...triesOf(state, stage), ...facts, since: state.seq };
  state.tries = { ...state.tries, [stage]: tries };
}

function enter(position: Position, stage: string): Position {
  const visits = { ...position.visits, [stage]: visitsOf(position, stage) + 1 };
  return { stage, ended: null, visits, cleared: [], answers: [] };
}

// A run that was stopped keeps its stage, so that it can be reopened there.
function end(position: Position, ended: NonNullable<Position["ended"]>): Position {
  return { ...position, stage: ended === "completed" ? null : position.stage, ended };
}
