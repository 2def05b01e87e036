import { jsonIdentical } from "../json/equal.ts";
import { getOwn, isJsonObject } from "../json/json.ts";
import type { EntryOf, Position } from "../protocol/entry.ts";
import type { Effect, EffectReport } from "../protocol/session.ts";
import { invalidField, Refusal } from "../refusal.ts";
import { describeChanges } from "./history/changes.ts";
import type { PendingWrite } from "./pending.ts";
import type { Edited } from "./repairs/edit-checks.ts";
import { heldChanges } from "./reviews/held.ts";
import { dueStages, hasStages, isLive, type RecordedEffect, type SessionState, visitsOf } from "./state.ts";

const CALL = "call:";

/** A stage that a migration renamed is still the same stage, and must not repeat its effects. */
export function originOf({ origins = {} }: Position, stage: string): string {
  return getOwn(origins, stage) ?? stage;
}

function visitName(position: Position, stage: string, visit = visitsOf(position, stage)): string {
  return `${visit}:${originOf(position, stage)}`;
}

function scopeOfVisit({ renewals }: SessionState, visit: string): string {
  return `${getOwn(renewals, visit) ?? 0}:${visit}`;
}

function visitOfScope(scope: string): string {
  return scope.slice(scope.indexOf(":") + 1);
}

/**
 * What a stage's effect key is made from. Visits go back with a revert and renewals do not, so a stage
 * that runs again keeps its key unless a person asked for a new one.
 */
export function effectScope(state: SessionState, stage: string): string {
  return scopeOfVisit(state, visitName(state.position, stage));
}

/** What a stage's visit did under the new keys that people gave it later. */
export function renewedEffects(before: SessionState, head: SessionState, stage: string): Effect[] {
  const own = effectScope(before, stage);
  const isRenewal = ({ scope, seq }: RecordedEffect): boolean =>
    seq > before.seq && scope !== own && visitOfScope(scope) === visitOfScope(own);
  return head.effects.filter(isRenewal).map(toEffect);
}

/** A call has an effect key of its own, which no stage's visit and no edit of the payload has any bearing on. */
export function callScope(state: SessionState, callId: string): string {
  return scopeOfVisit(state, CALL + callId);
}

/** The same through crashes and retries. The start's time tells this session from an erased one with the same id. */
export function effectKey(state: SessionState, stage: string, sha256: (text: string) => string): string {
  return sha256(`${state.session_id}\n${state.created_at}\n${effectScope(state, stage)}`).slice(0, 32);
}

export function effectsInScope(state: SessionState, stage: string): Effect[] {
  const scope = effectScope(state, stage);
  // An engine has no visits: of all that its agent has done, only the step under review may be done again.
  const isAtStake = ({ seq }: Effect): boolean =>
    !state.hasRecords || state.reviews.some((review) => review.seq === seq);
  return state.effects.filter((effect) => effect.scope === scope && isAtStake(effect)).map(toEffect);
}

/** Format 1's tool-call adapters reported no effects, and its entries are hashed. So each is worked out as it is read. */
export function earlyEffects({ record, status, actor }: EntryOf<"step">): EffectReport[] | undefined {
  const run = record?.agent_run;
  if (status !== "passed" || !isJsonObject(run) || run.op !== "result") return undefined;
  return [{ name: actor.slice(actor.lastIndexOf("/") + 1), ref: run.call }];
}

export function toEffect({ scope: _scope, ...effect }: RecordedEffect): Effect {
  return effect;
}

/** Tells the visits that may still be made from here. Those of a held change may, as it can be turned down. */
function liesAhead(state: SessionState): (visit: string) => boolean {
  const held = heldChanges(state);
  const position = held.find((change) => change.position)?.position ?? state.position;
  const open = new Set([...dueStages({ ...state, position }), ...held.map(({ agent }) => agent)]);
  const firstAhead = new Map(
    Object.entries(position.visits).map(([stage, made]) => [
      originOf(position, stage),
      made + (open.has(stage) ? 0 : 1),
    ]),
  );
  return (visit) => {
    const stage = visit.slice(visit.indexOf(":") + 1);
    return position.ended === null && Number.parseInt(visit, 10) >= (firstAhead.get(stage) ?? 0);
  };
}

/** The effects that a person's revert leaves behind, or that a stage would take for done though its input has changed. */
export function effectsCrossed(before: SessionState, after: SessionState, rerun: string[] = []): RecordedEffect[] {
  if (after.position.ended === "rejected" || after.position.ended === "cancelled") return [];
  const isAhead = liesAhead(after);
  // An engine's step that failed and is not under review is one that its run has gone past.
  const wasGonePast = (seq: number): boolean =>
    Boolean(before.hasRecords) &&
    before.step_log.some((step) => step.seq === seq) &&
    !before.reviews.some((review) => review.seq === seq);
  const isUnfinished = ({ agent, seq }: RecordedEffect): boolean =>
    !wasGonePast(seq) &&
    (rerun.includes(agent) || seq > Math.max(before.step_log.at(-1)?.seq ?? 0, before.decision?.seq ?? 0)) &&
    !after.step_log.some(
      (step) => step.agent === agent && step.seq >= seq && step.status !== "failed" && !step.discarded,
    );
  return before.effects.filter((effect) => {
    if (isLive(before, effect.seq) && !isLive(after, effect.seq)) return true;
    const visit = visitOfScope(effect.scope);
    if (visit.startsWith(CALL) || effect.scope !== scopeOfVisit(before, visit)) return false;
    return hasStages(after) ? isAhead(visit) : isLive(after, effect.seq) && isUnfinished(effect);
  });
}

interface EffectChoice {
  effects?: "same" | "new";
  dry_run?: boolean;
}

interface Repaired {
  edit: Edited;
  /** The one branch that it concerns. */
  branch?: string;
  /** The failed stages that will run again, and those that the run goes on without. */
  rerun?: string[];
  passed?: string[];
}

/** Ends a person's write. It gives new effect keys if they asked for them, and refuses to cross an effect unasked. */
export function settleEffects(
  pending: PendingWrite,
  before: SessionState,
  request: EffectChoice,
  { edit, branch, rerun, passed = [] }: Repaired,
): Effect[] {
  const repaired = pending.entries.some(({ kind }) => kind === "revert") || !jsonIdentical(edit.before, edit.after);
  const crossed = repaired ? effectsCrossed(before, pending.state, rerun) : [];
  // Supplying a failed stage's output is no matter, but changing a value that it may have acted on is.
  const isOverruled =
    passed.length > 0 && describeChanges(edit.before, edit.after).some(({ change }) => change !== "added");
  const overruled = isOverruled
    ? effectsCrossed(before, before, passed).filter(({ scope }) =>
        passed.some((stage) => scope === effectScope(before, stage)),
      )
    : [];
  const effects = [...new Set([...crossed, ...overruled])].map(toEffect);
  const canKeep = !before.cannot?.includes("keep_effects");
  if (effects.length > 0 && request.effects === "same" && !canKeep)
    throw invalidField("/effects", 'must be "new": this session\'s framework would run those calls again');
  if (request.effects === undefined && effects.length > 0 && !request.dry_run) {
    const names = [...new Set(effects.map(({ name }) => name))];
    const named = names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
    const choices = `${canKeep ? '"same" to count it as done, or ' : ""}"new" to do it again`;
    const detail = `This crosses what has already happened: ${named}. Send effects ${choices}. Nothing was changed.`;
    throw new Refusal("effects_undecided", detail, { effects });
  }
  // An engine has no effect keys to go by.
  if (before.hasRecords && effects.length > 0)
    pending.amendLast({
      [request.effects === "new" ? "repeats" : "keeps"]: [...new Set(effects.map(({ seq }) => seq))],
    });
  if (request.effects === "new") {
    const visits = [
      ...visitsToRepeat(before, pending.state, branch),
      ...crossed.map(({ scope }) => visitOfScope(scope)),
    ];
    if (visits.length > 0) pending.amendLast({ renews: [...new Set(visits)] });
  }
  return effects;
}

/** The visits that have been given an effect key and, now that the session stands at `after`, may be made again. */
function visitsToRepeat(before: SessionState, after: SessionState, onlyBranch: string | undefined): string[] {
  if (onlyBranch !== undefined) return [visitName(after.position, onlyBranch)];
  const made = Object.entries(before.position.visits).flatMap(([stage, count]) =>
    Array.from({ length: count }, (_, index) => visitName(before.position, stage, index + 1)),
  );
  const due = dueStages(after).map((stage) => visitName(after.position, stage));
  return [...made, ...after.effects.map(({ scope }) => visitOfScope(scope)), ...due].filter(liesAhead(after));
}
