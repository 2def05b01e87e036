import type { Effect } from "../protocol/session.ts";
import { getOwn } from "../state/json.ts";
import { dueStages, isLive, type RecordedEffect, type SessionState, visitsOf } from "./state.ts";

function visitName(stage: string, visit: number): string {
  return `${visit}:${stage}`;
}

/**
 * What a stage's effect key is made from. Visits go back with a revert and renewals do not, so a stage
 * that runs again keeps its key unless a person asked for a new one.
 */
export function effectScope(state: SessionState, stage: string): string {
  const visit = visitName(stage, visitsOf(state.position, stage));
  return `${getOwn(state.renewals, visit) ?? 0}:${visit}`;
}

/** The same through crashes and retries. The start's time tells this session from an erased one with the same id. */
export function effectKey(state: SessionState, stage: string, sha256: (text: string) => string): string {
  return sha256(`${state.session_id}\n${state.created_at}\n${effectScope(state, stage)}`).slice(0, 32);
}

export function effectsInScope(state: SessionState, stage: string): Effect[] {
  const scope = effectScope(state, stage);
  return state.effects.filter((effect) => effect.scope === scope).map(toEffect);
}

export function toEffect({ scope: _scope, ...effect }: RecordedEffect): Effect {
  return effect;
}

/** The visits that have been made once and, now that the session stands at `after`, may be made again. */
export function visitsToRepeat(before: SessionState, after: SessionState, onlyBranch?: string): string[] {
  if (onlyBranch !== undefined) return [visitName(onlyBranch, visitsOf(after.position, onlyBranch))];
  const visits = new Set<string>();
  const due = dueStages(after);
  for (const [stage, made] of Object.entries(before.position.visits)) {
    const first = visitsOf(after.position, stage) + (due.includes(stage) ? 0 : 1);
    for (let visit = first; visit <= made; visit += 1) visits.add(visitName(stage, visit));
  }
  for (const { scope, seq, agent } of after.effects) {
    const [, visit = 0] = scope.split(":", 2).map(Number);
    if (!isLive(after, seq) && visit > visitsOf(after.position, agent)) visits.add(visitName(agent, visit));
  }
  for (const stage of due) visits.add(visitName(stage, visitsOf(after.position, stage)));
  return [...visits];
}
