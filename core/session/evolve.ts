import { withArtifact } from "../delegation/standing.ts";
import { shorten } from "../json/describe.ts";
import { getOwn, type JsonObject, setOwn } from "../json/json.ts";
import { appended, type Owned, patchOwned, writable } from "../json/owned.ts";
import { applyPatch } from "../json/patch.ts";
import type { BranchResult, Entry, EntryOf, Position } from "../protocol/entry.ts";
import type { Decision, EffectReport, StepLogItem } from "../protocol/session.ts";
import { withNotes } from "../traces/notes.ts";
import { noteCall, noteDueCalls } from "./calls/standing.ts";
import { earlyEffects, effectScope } from "./effects.ts";
import { rememberForHandoffs } from "./handoff-memory.ts";
import { keysChanged } from "./payload.ts";
import { earlyVerdict, withCall } from "./reviews/early-questions.ts";
import { heldAfter } from "./reviews/held.ts";
import { noteSpending } from "./spending.ts";
import { dueStages, hasStages, reviewHolding, type SessionState, type Tries, triesOf, visitsOf } from "./state.ts";

/**
 * The state after one more entry. It never refuses and needs nothing but the entry, so any stored history replays.
 * `patched` saves applying the entry's patch again where the caller has just done so. `owned` is for `Replay`.
 */
export function evolve(before: SessionState | null, entry: Entry, patched?: JsonObject, owned?: Owned): SessionState {
  const previous = entry.kind === "start" ? blankState(entry) : before;
  if (previous === null) throw new Error(`A history must begin with a start entry, not ${entry.kind}`);
  // The helpers below fill in this copy; they replace its parts, and change only those that are owned.
  const state = owned?.has(previous) ? previous : { ...previous };
  if (state !== previous) owned?.add(state);
  state.seq = entry.seq;
  state.updated_at = entry.recorded_at ?? entry.timestamp;

  if (entry.patch) {
    const inPlace = owned && patchOwned(previous.payload, entry.patch, owned);
    state.payload = inPlace?.after ?? patched ?? (applyPatch(previous.payload, entry.patch) as JsonObject);
    state.changed = writable(previous.changed, owned);
    for (const key of inPlace?.changed ?? keysChanged(previous.payload, state.payload, entry.patch))
      setOwn(state.changed, key, entry.seq);
  }
  if (entry.record) state.hasRecords = true;
  if (entry.traced) state.traced = withNotes(previous.traced, entry.traced, owned);
  if (entry.user_context) state.user_context = entry.user_context;
  const silenceMs = (entry.record ?? entry.traced) && (entry.stalled_after_ms ?? state.watch?.ms);
  if (silenceMs) state.watch = { ms: silenceMs, heard: entry.seq };
  if (state.hasRecords && (entry.ends || entry.kind === "revert")) state.endedByEngine = entry.record && true;
  if (entry.base !== undefined) state.bases = [...(previous.bases ?? []), { seq: entry.seq, key: entry.base }];
  if (entry.forward_only) state.forwardOnly = true;
  if (entry.cannot) state.cannot = entry.cannot;
  if (entry.runs) state.runs = entry.runs;
  if (entry.ends_when_idle !== undefined) state.endsWhenIdle = entry.ends_when_idle;
  noteSpending(state, entry);
  const call = noteCall(state, previous, entry, owned);
  if (entry.position) state.position = entry.position;
  rememberForHandoffs(state, previous, entry, owned);
  if (entry.delegation) state.artifacts = withArtifact(state, entry);
  evolveByKind(state, entry, owned);
  if (entry.result !== undefined) state.position = withResult(state.position, entry.branch, entry.result);
  if (entry.discards) {
    state.step_log = state.step_log.map((step) =>
      (step.seq === 0 ? entry.discards_inherited?.includes(step.step_index) : entry.discards?.includes(step.seq))
        ? { ...step, discarded: true }
        : step,
    );
  }
  if (entry.to !== undefined) state.position = enter(state.position, entry.to, entry.forks ?? []);
  if (entry.ends) state.position = end(state.position, entry.ends);
  fence(state, entry);
  if (entry.renews) {
    state.renewals = { ...state.renewals };
    for (const visit of entry.renews) setOwn(state.renewals, visit, (getOwn(state.renewals, visit) ?? 0) + 1);
  }
  noteDueCalls(state, entry, call);
  if (entry.closes) state.reviews = state.reviews.filter((review) => !entry.closes?.includes(review.review_id));
  if (entry.amends) {
    state.reviews = state.reviews.map((review) => {
      const amended = entry.amends?.find(({ review_id }) => review_id === review.review_id);
      return amended ? { ...amended, seq: review.seq } : review;
    });
  }
  state.held = heldAfter(previous, state, entry);
  for (const opening of entry.opens ?? []) {
    state.reviews = [...state.reviews, { ...(entry.record ? withCall(opening) : opening), seq: entry.seq }];
    if (opening.subject === "gate" && opening.agent !== null && hasStages(state))
      state.position = { ...state.position, asked: [...new Set([...(state.position.asked ?? []), opening.agent])] };
    // The branches that are at work may finish.
    if (opening.budget && state.position.branches.length > 0) continue;
    for (const stage of dueStages(state)) if (!opening.branch || opening.agent === stage) noteTry(state, stage, {});
  }
  return state;
}

/** Ends the leases, and shuts out the older epochs, of one branch or of the whole session. */
function fence(state: SessionState, { epoch, branch, to, kind }: Entry): void {
  const afresh = epoch !== undefined && kind !== "lease_lost";
  if (epoch !== undefined) {
    state.epoch = epoch;
    if (branch === undefined) state.fence = epoch;
    else state.fences = { ...state.fences, [branch]: epoch };
  }
  if (to !== undefined || (afresh && branch === undefined)) {
    state.since = state.seq;
    state.since_at = state.updated_at;
    state.tries = {};
  } else if (afresh && branch !== undefined) {
    noteTry(state, branch, { failed: 0, lost: 0, retry_at: null });
  }
}

function blankState(start: EntryOf<"start">): SessionState {
  return {
    session_id: start.session_id,
    pipeline: start.pipeline,
    user_context: start.user_context,
    created_at: start.timestamp,
    pipeline_version: start.pipeline_version,
    step_log: start.step_log ?? [],
    payload: start.payload,
    position: { stage: null, ended: null, visits: {}, cleared: [], answers: [], branches: [] },
    held: [],
    seq: 0,
    epoch: 0,
    fence: 0,
    fences: {},
    updated_at: start.timestamp,
    ...(start.budget && { budget: start.budget }),
    ...(start.unrecorded && { startsUnrecorded: true }),
    used: start.used ?? { steps: 0, tokens: 0 },
    reviews: [],
    decision: null,
    reverts: [],
    effects: [],
    renewals: {},
    changed: {},
    since: 0,
    since_at: start.recorded_at ?? start.timestamp,
    tries: {},
  };
}

function evolveByKind(state: SessionState, entry: Entry, owned?: Owned): void {
  switch (entry.kind) {
    case "step": {
      state.step_log = appended(state.step_log, [stepLogItem(entry)], owned);
      const effects = entry.effects ?? earlyEffects(entry);
      if (effects) recordEffects(state, entry.actor, effects, effectScope(state, entry.actor), owned);
      if (entry.status === "failed" && hasStages(state)) {
        const failed = triesOf(state, entry.actor).failed + 1;
        noteTry(state, entry.actor, { failed, retry_at: entry.retry_at ?? null });
      }
      break;
    }
    case "effect":
      recordEffects(state, entry.actor, entry.effects, entry.scope, owned);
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
    case "migration":
      state.pipeline_version = entry.pipeline_version;
      break;
    case "start":
    case "handoff":
    case "merge":
    case "edit":
    case "review":
    case "record":
    case "cancel":
      break;
  }
}

function evolveDecision(state: SessionState, entry: EntryOf<"decision">): void {
  const blocked = dueStages(state).filter((stage) => reviewHolding(state, stage));
  const decided = state.reviews.find((review) => review.review_id === entry.review_id);
  state.reviews = state.reviews.filter((review) => review !== decided);
  // The time spent waiting for a person does not count against a stage's timeout.
  for (const stage of blocked) noteTry(state, stage, {});
  const decision = toDecision(entry);
  state.decision = { ...decision, verdict: decision.verdict ?? earlyVerdict(decided, decision) };
  if (entry.answered) {
    const answer = { data: decided?.data, verdict: state.decision.verdict ?? undefined, ...entry.answered };
    state.position = { ...state.position, answers: [...state.position.answers, answer] };
  }
  if (entry.clears) {
    const { cleared, asked, ruled } = state.position;
    const others = ruled?.filter((stage) => stage !== entry.clears);
    state.position = {
      ...state.position,
      cleared: [...cleared, entry.clears],
      ruled: entry.rule === undefined ? others : [...(others ?? []), entry.clears],
      asked: asked?.filter((stage) => stage !== entry.clears),
    };
  }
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
    verdict: entry.verdict ?? null,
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

function recordEffects(
  state: SessionState,
  agent: string,
  reports: EffectReport[],
  scope: string,
  owned?: Owned,
): void {
  const effects = reports.map((report) => ({ ...report, agent, seq: state.seq, scope }));
  state.effects = appended(state.effects, effects, owned);
}

function noteTry(state: SessionState, stage: string, facts: Partial<Tries>): void {
  const tries = { ...triesOf(state, stage), ...facts, since: state.seq, since_at: state.updated_at };
  state.tries = { ...state.tries, [stage]: tries };
}

function enter(position: Position, stage: string, forks: string[]): Position {
  const visits = { ...position.visits };
  for (const name of [stage, ...forks]) setOwn(visits, name, visitsOf(position, name) + 1);
  const branches = forks.map((name) => ({ name, result: null }));
  const { stage: from, origins } = position;
  return { stage, ended: null, from: from ?? undefined, origins, visits, cleared: [], answers: [], branches };
}

export function withResult(
  position: Position,
  branch: string | null | undefined,
  result: BranchResult | null,
): Position {
  return { ...position, branches: position.branches.map((old) => (old.name === branch ? { ...old, result } : old)) };
}

// A run that was stopped keeps its stage, so that it can be reopened there.
function end(position: Position, ended: NonNullable<Position["ended"]>): Position {
  return ended === "completed" ? { ...position, stage: null, branches: [], ended } : { ...position, ended };
}
