import type { Contract } from "../contracts/contract.ts";
import type { ReturnedArtifact } from "../delegation/standing.ts";
import { getOwn, type JsonObject } from "../json/json.ts";
import type { HeldChange, Position } from "../protocol/entry.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type {
  Decision,
  Effect,
  Inability,
  Session,
  SessionStatus,
  StepLogItem,
  UserContext,
} from "../protocol/session.ts";
import type { Budget, SessionUsage } from "../protocol/usage.ts";
import type { GroupedNotes } from "../traces/notes.ts";
import type { CallEvent } from "./calls/standing.ts";

export interface OpenReview extends ReviewOpening {
  seq: number;
}

export interface Held extends Omit<HeldChange, "undo"> {
  /** The payload on either side of it. A branch's result is not in the payload, and has none. */
  payloads?: { before: JsonObject; after: JsonObject };
}

/** A due stage's tries since it became due, or since a person last acted. */
export interface Tries {
  failed: number;
  lost: number;
  retry_at: string | null;
  /** A lease taken before this seq has ended. */
  since: number;
  since_at: string;
}

export interface RecordedEffect extends Effect {
  scope: string;
}

/** What a session's entries add up to. */
export interface SessionState {
  session_id: string;
  pipeline: string | null;
  user_context: UserContext;
  created_at: string;

  // These go back with a revert.
  pipeline_version: string;
  step_log: StepLogItem[];
  payload: JsonObject;
  position: Position;
  held: Held[];

  // These never go back.
  seq: number;
  epoch: number;
  /** The oldest epoch that may still write, and for a branch that was fenced alone, its own. */
  fence: number;
  fences: Record<string, number>;
  updated_at: string;
  /** Absent until tokens have been spent. A fork starts without its source's. */
  usage?: SessionUsage;
  budget?: Budget;
  /** What counts against its budget: all since it started, or was last let go on. */
  used: Required<Budget>;
  /** The limits that it has reached, until a person lets it go on. */
  overBudget?: Budget;
  /** An outside engine drives it, and keeps its records on the entries. */
  hasRecords?: true;
  /** The entries from which that engine can read on without those before them. */
  bases?: { seq: number; key: string }[];
  /** That engine cannot go back. */
  forwardOnly?: true;
  /** It last ended by a record, and not by a person. */
  endedByEngine?: true;
  /** What else it has said that it cannot carry out. */
  cannot?: Inability[];
  /** It is a fork of an imported checkpoint whose own payload is not known. */
  startsUnrecorded?: true;
  /** It was recorded from traces, and these are the notes on them. */
  traced?: GroupedNotes;
  /** Its runs that are under way. */
  runs?: string[];
  /** How long its process may be silent, and the last entry that one wrote. */
  watch?: { ms: number; heard: number };
  reviews: OpenReview[];
  decision: Decision | null;
  reverts: { seq: number; parent: number }[];
  effects: RecordedEffect[];
  /** How often each visit of a stage has been given a new effect key. */
  renewals: Record<string, number>;
  /** The seq at which each top-level payload key last changed. */
  changed: Record<string, number>;
  /** The seq at which the stages that are due last started afresh. */
  since: number;
  since_at: string;
  tries: Record<string, Tries>;
  /** By the start of its call_id and then by all of it, each call's events, oldest first. Absent until there is one. */
  calls?: Record<string, Record<string, CallEvent[]>>;
  /** Those that were started or approved, and have no outcome. */
  dueCalls?: string[];
  endsWhenIdle?: boolean;
  /** By delegation. Absent until a sub-agent has returned one. */
  artifacts?: Record<string, ReturnedArtifact>;
  /** The entries by which people changed payload keys, and the steps that their reverts left behind. */
  repairs?: { seq: number; keys: string[]; undoes: boolean }[];
  abandoned?: StepLogItem[];
  /** The digests of the latest handoffs, oldest first. */
  digests?: string[];
  /** By seq, the index that a handoff gave a step which was recorded under another. */
  sent_indexes?: Record<number, number>;
}

export function statusOf(state: SessionState): SessionStatus {
  return state.reviews.length > 0 ? "waiting" : (state.position.ended ?? "running");
}

/** Whether its pipeline says who goes next. Such a session enters a stage as it starts, and no migration changes that. */
export function hasStages({ position }: SessionState): boolean {
  return position.stage !== null || Object.keys(position.visits).length > 0;
}

/** The review that says that a framework's process has gone silent. */
export function silenceReview({ watch, reviews, traced }: SessionState): OpenReview | undefined {
  // A traced session may have thousands, but falls silent only while it has none.
  const candidates = traced ? reviews.slice(0, 1) : reviews;
  return watch && candidates.find(({ kind, subject }) => kind === "stalled" && subject === "session");
}

export function dueStages({ position }: SessionState): string[] {
  if (position.ended !== null || position.stage === null) return [];
  if (position.branches.length === 0) return [position.stage];
  return position.branches.filter(({ result }) => result === null).map(({ name }) => name);
}

/** A stage at which the run stands, and that its version lacks. */
export function strandedAt(state: SessionState, contract: Contract | null): string | undefined {
  const { stage, ended } = state.position;
  if (!contract || stage === null || ended !== null) return undefined;
  return [stage, ...dueStages(state)].find((name) => !contract.stages.has(name));
}

/** Whether a person has edited a payload key since an entry, and that edit stands. */
export function editedSince(state: SessionState, key: string, since: number): boolean {
  const edits = state.repairs ?? [];
  return edits.some(({ seq, keys, undoes }) => seq > since && !undoes && keys.includes(key) && isLive(state, seq));
}

export function isBranch({ position }: SessionState, agent: string | null | undefined): boolean {
  return position.branches.some(({ name }) => name === agent);
}

/** The oldest open review that keeps this agent from writing. */
export function reviewHolding(state: SessionState, agent: string): OpenReview | undefined {
  if (!isBranch(state, agent)) return state.reviews[0];
  return state.reviews.find((review) => {
    const holdsOneBranch = review.branch && (review.agent === null || isBranch(state, review.agent));
    return !holdsOneBranch || review.agent === agent;
  });
}

/** The stages that are due and that no review holds. */
export function runnableStages(state: SessionState): string[] {
  return dueStages(state).filter((stage) => !reviewHolding(state, stage));
}

/** The stages on which a lease taken at `seq` may finish. A budget lets no branch begin, but wastes none that has. */
export function finishableStages(state: SessionState, seq: number): string[] {
  if (state.position.branches.length === 0) return runnableStages(state);
  return runnableStages({ ...state, reviews: state.reviews.filter((review) => !review.budget || review.seq <= seq) });
}

export function triesOf(state: SessionState, stage: string): Tries {
  return (
    getOwn(state.tries, stage) ?? { failed: 0, lost: 0, retry_at: null, since: state.since, since_at: state.since_at }
  );
}

export function visitsOf(position: Position, stage: string): number {
  return getOwn(position.visits, stage) ?? 0;
}

/** Whether an entry is on the line of history that leads to the head. */
export function isLive(state: Pick<SessionState, "seq" | "reverts">, seq: number): boolean {
  return liveAtOrBefore(state, seq) === seq;
}

/** The newest entry of that line which is not after `seq`. */
export function liveAtOrBefore(state: Pick<SessionState, "seq" | "reverts">, seq: number): number {
  let newest = state.seq;
  for (const revert of state.reverts.toReversed()) {
    if (revert.seq > newest) continue;
    if (seq >= revert.seq) break;
    newest = revert.parent;
  }
  return Math.min(seq, newest);
}

/** No engine goes on from a fork, which has the payload and none of its records. */
function inabilitiesOf({ forwardOnly, cannot = [], traced, position }: SessionState): Inability[] {
  if (traced) return ["revert", "fork", "edit", "cancel", "resume"];
  return [
    ...(forwardOnly ? (["revert"] as const) : []),
    "fork",
    ...cannot,
    ...(position.copies ? (["edit_copies"] as const) : []),
  ];
}

export function toSession(state: SessionState): Session {
  const { session_id, pipeline, pipeline_version, user_context, step_log, payload } = state;
  return Object.assign(
    { session_id, pipeline, pipeline_version, user_context, step_log, payload },
    toSessionOutline(state),
  );
}

/** A session without the parts that may be large. */
export function toSessionOutline(state: SessionState): Omit<Session, "user_context" | "step_log" | "payload"> {
  return {
    session_id: state.session_id,
    pipeline: state.pipeline,
    pipeline_version: state.pipeline_version,
    status: statusOf(state),
    seq: state.seq,
    epoch: state.epoch,
    next: dueStages(state),
    review_id: state.reviews[0]?.review_id ?? null,
    review_ids: state.reviews.map((review) => review.review_id),
    decision: state.decision,
    ...((state.hasRecords ?? state.traced) && { cannot: inabilitiesOf(state) }),
    ...(state.usage && { usage: state.usage }),
    ...(state.budget && { budget: state.budget }),
    ...(state.overBudget && { over_budget: true }),
    ...(state.runs && { runs: state.runs }),
    ...(hasOnlyStalled(state) && { stalled: true }),
    created_at: state.created_at,
    updated_at: state.updated_at,
  };
}

/** Then it waits for no person, since the next write closes that review. */
export function hasOnlyStalled(state: SessionState): boolean {
  return state.reviews.length === 1 && silenceReview(state) !== undefined;
}
