import { jsonEqual } from "../json/equal.ts";
import { getOwn, type JsonObject } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import type { StepLogItem } from "../protocol/session.ts";
import { Refusal } from "../refusal.ts";
import { refuseIfFenced } from "../session/guards.ts";
import type { SessionState } from "../session/state.ts";
import type { Handoff } from "./read.ts";
import type { SentStep } from "./sent-steps.ts";

/** How an object stands to a session's history. */
export interface Comparison {
  /** Its steps that the session lacks. */
  fresh: SentStep[];
  /** The latest of the session's steps that it tells of. */
  known?: StepLogItem;
  /** A step of its own that a person reverted or discarded. */
  undone?: SentStep;
  /** Where the session has steps that it does not know of: the checkpoint that it was made from. */
  base?: number;
}

/** By seq, the payloads at `checkpointsNeeded`. */
export type Checkpoints = ReadonlyMap<number, JsonObject>;

export function compareSteps(state: SessionState, handoff: Handoff): Comparison {
  const live = byAgent(state.step_log);
  const undoneSteps = byAgent([...(state.abandoned ?? []), ...state.step_log.filter((step) => step.discarded)]);
  const matched = new Set<StepLogItem>();
  const comparison: Comparison = { fresh: [] };
  const indexOf = (step: StepLogItem): number => state.sent_indexes?.[step.seq] ?? step.step_index;

  for (const sent of handoff.steps) {
    const own = (live.get(sent.agent) ?? []).filter((step) => !matched.has(step));
    const exact = own.find((step) => isSameStep(sent, step));
    const alike = own.find(
      (step) =>
        !step.discarded &&
        step.status === sent.status &&
        indexOf(step) === sent.step_index &&
        !failedAgain(state, sent, step),
    );
    const isUndone = (step: StepLogItem): boolean =>
      isSameStep(sent, step) ||
      (sent.timestamp === undefined
        ? !alike && (sent.step_index ?? indexOf(step)) === indexOf(step)
        : sent.seq === step.seq);
    if (!sent.discarded && (!exact || exact.discarded) && undoneSteps.get(sent.agent)?.some(isUndone)) {
      comparison.undone ??= sent;
    }

    const known = exact ?? alike;
    if (!known) {
      comparison.fresh.push(sent);
      continue;
    }
    matched.add(known);
    if (known.seq >= (comparison.known?.seq ?? 0)) comparison.known = known;
    // A session that was first seen midway does not take up the steps from before its first.
    if (known === state.step_log[0] && known.step_index > 1) comparison.fresh = [];
  }
  return { ...comparison, base: baseOf(state, handoff, comparison.known) };
}

function byAgent(steps: StepLogItem[]): Map<string, StepLogItem[]> {
  const groups = new Map<string, StepLogItem[]>();
  for (const step of steps) {
    if (!groups.has(step.agent)) groups.set(step.agent, []);
    groups.get(step.agent)?.push(step);
  }
  return groups;
}

/** A coarse clock gives two turns of a loop the same time, and then the later index tells them apart. */
function isSameStep(sent: SentStep, step: StepLogItem): boolean {
  const isLater = (sent.step_index ?? 0) > step.step_index;
  return !isLater && sent.timestamp !== undefined && Date.parse(sent.timestamp) === Date.parse(step.timestamp);
}

function failedAgain({ decision }: SessionState, sent: SentStep, step: StepLogItem): boolean {
  if (step.status !== "failed" || !decision || (decision.seq ?? 0) < step.seq) return false;
  return Date.parse(sent.timestamp ?? "") > Date.parse(decision.timestamp);
}

function baseOf(state: SessionState, { seq, shape, object }: Handoff, known?: StepLogItem): number | undefined {
  if (shape !== "envelope") return undefined;
  const isUnstarted = Array.isArray(object.step_log) && object.step_log.length === 0;
  const base = seq ?? known?.seq ?? (isUnstarted ? 0 : undefined);
  return base !== undefined && base < (state.step_log.at(-1)?.seq ?? 0) ? base : undefined;
}

/** People's changes that the object may be from before, with the keys on which it differs from the head. */
function repairsAtRisk(
  state: SessionState,
  handoff: Handoff,
  { fresh, known }: Comparison,
): { seq: number; keys: string[] }[] {
  if (handoff.epoch === state.epoch) return [];
  // A step that is done again may well come to the same values as the one that was undone.
  const undone = [...(state.abandoned ?? []), ...state.step_log.filter((step) => step.discarded)];
  const wasUndone = ({ agent }: { agent: string }): boolean => undone.some((step) => step.agent === agent);
  const isRedo = (seq: number): boolean => fresh.some(wasUndone) || (!!known && known.seq > seq && wasUndone(known));
  const differs = (key: string): boolean =>
    Object.hasOwn(handoff.payload, key) && !jsonEqual(getOwn(handoff.payload, key), getOwn(state.payload, key));
  return (state.repairs ?? [])
    .filter(({ undoes, seq }) => !(undoes && isRedo(seq)))
    .map(({ seq, keys }) => ({
      seq,
      // Once a step that the object knows of has written a key again, the key is no longer the person's.
      keys: keys.filter((key) => differs(key) && !isBetween(getOwn(state.changed, key), seq, known?.seq)),
    }))
    .filter(({ keys }) => keys.length > 0);
}

function isBetween(seq = 0, after: number, until = 0): boolean {
  return seq > after && seq <= until;
}

export function checkpointsNeeded(state: SessionState, handoff: Handoff, comparison: Comparison): number[] {
  const beforeRepairs = repairsAtRisk(state, handoff, comparison).map(({ seq }) => seq - 1);
  return comparison.base === undefined ? beforeRepairs : [comparison.base, ...beforeRepairs];
}

/** An object from before a person's change never overwrites it. */
export function refuseIfOutdated(
  state: SessionState,
  handoff: Handoff,
  comparison: Comparison,
  checkpoints: Checkpoints,
): void {
  const { epoch } = handoff;
  refuseIfFenced(state, handoff.steps.at(-1)?.agent, { epoch });
  if (epoch === state.epoch) return;
  const facts = { seq: state.seq, epoch: state.epoch };
  const advice = "Send the session_id alone to get the state as it is now, and work from that, with its epoch.";
  if (comparison.undone) {
    const detail = `This object holds a step by ${comparison.undone.agent} that a person has undone. ${advice}`;
    throw new Refusal("stale_epoch", detail, facts);
  }
  const errors = repairsAtRisk(state, handoff, comparison).flatMap(({ seq, keys }) =>
    keys
      .filter((key) => jsonEqual(getOwn(handoff.payload, key), getOwn(checkpoints.get(seq - 1) ?? {}, key)))
      .map((key) => ({ path: childPointer("/payload", key), message: `was changed by a person at seq ${seq}` })),
  );
  if (errors.length === 0) return;
  const detail = `This object would put ${errors[0]?.path} back to what it was before a person changed it. ${advice}`;
  throw new Refusal("stale_epoch", detail, { ...facts, errors });
}
