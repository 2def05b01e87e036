import type { Contract } from "../../contracts/contract.ts";
import { jsonIdentical } from "../../json/equal.ts";
import { getOwn, type Json, type JsonObject, setOwn } from "../../json/json.ts";
import { movedPath, patchedLoosely } from "../../json/loose-patch.ts";
import type { Patch } from "../../json/patch.ts";
import { childPointer, parsePointer, valueAt } from "../../json/pointer.ts";
import type { BranchResult, Position } from "../../protocol/entry.ts";
import type { MigrationDefinition } from "../../protocol/pipeline.ts";
import type { Conflict, ReviewOpening } from "../../protocol/reviews/review.ts";
import { originOf } from "../effects.ts";
import { setValue } from "../history/blame.ts";
import { inheritedResult } from "../merge.ts";
import { outputFor, withOutput } from "../outputs.ts";
import { keysWritten } from "../payload.ts";
import { proposalNow } from "../reviews/proposal.ts";
import { type OpenReview, type SessionState, visitsOf } from "../state.ts";

// What a migration does to all that names a stage or a field, apart from the payload itself.

/** The versions that lead from a session's own to the target, oldest first, without its own. */
export interface MigrationChain {
  target: Contract;
  steps: Omit<MigrationDefinition, "from">[];
}

export function patchOf({ steps }: MigrationChain): Patch {
  return steps.flatMap((step) => step.patch ?? []);
}

export function renamed({ steps }: MigrationChain, name: string): string {
  return steps.reduce((old, step) => getOwn(step.stages ?? {}, old) ?? old, name);
}

export function renamedPosition(old: Position, chain: MigrationChain): Position {
  const rename = (name: string): string => renamed(chain, name);
  const stage = old.stage === null ? null : rename(old.stage);
  const results = new Map(old.branches.map(({ name, result }) => [rename(name), result]));
  const declared = chain.target.stages.get(stage ?? "")?.branches ?? [];
  // A branch that is new still needs a visit, for its effect key; one that is gone is kept, so that it can be named.
  const names = [
    ...declared,
    ...[...results].flatMap(([name, result]) => (result && !declared.includes(name) ? name : [])),
  ];
  const visits = Object.fromEntries([
    ...declared.map((name) => [name, visitsOf(old, old.stage ?? "")] as const),
    ...Object.entries(old.visits).map(([name, count]) => [rename(name), count] as const),
  ]);
  return {
    ...old,
    stage,
    from: old.from === undefined ? undefined : rename(old.from),
    origins: renamedOrigins(old, chain),
    visits,
    branches: names.map((name) => ({ name, result: results.get(name) ?? null })),
    answers: old.answers.map((answer) => ({ ...answer, agent: answer.agent === null ? null : rename(answer.agent) })),
    cleared: old.cleared.map(rename),
    ruled: old.ruled?.map(rename),
    asked: old.asked?.map(rename),
  };
}

function renamedOrigins(old: Position, chain: MigrationChain): Position["origins"] {
  const known = [...Object.keys(old.origins ?? {}), ...chain.steps.flatMap(({ stages = {} }) => Object.keys(stages))];
  // Going backwards, a name from the session's own version outlasts one that only a version on the way had.
  const origins = new Map(known.toReversed().map((name) => [renamed(chain, name), originOf(old, name)]));
  // A new stage that takes a name which another has given up must not take its effects too.
  for (const origin of [...origins.values()])
    if (!origins.has(origin) && chain.target.stages.has(origin))
      origins.set(origin, `${origin}@${chain.target.version}`);
  const changed = [...origins].filter(([name, origin]) => name !== origin);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** A failed step's output, with its fields where migrations have put them since. */
export function withMoves(output: JsonObject, moves: Patch = []): JsonObject {
  return moves.reduce((kept, move) => {
    const value = move.op === "move" ? valueAt(kept, move.from) : undefined;
    if (move.op !== "move" || value === undefined) return kept;
    const rest = patchedLoosely(kept, [{ op: "remove", path: move.from }]);
    return patchedLoosely(rest, [setValue(rest, move.path, value)]);
  }, output);
}

export function movedConflicts(
  conflicts: Conflict[] | undefined,
  payload: JsonObject,
  chain: MigrationChain,
): typeof conflicts {
  const patch = patchOf(chain);
  return conflicts?.map((conflict) => {
    const path = movedPath(conflict.path, patch);
    const moved = (value: Json): Json | undefined =>
      valueAt(patchedLoosely(payload, [setValue(payload, conflict.path, value), ...patch]), path);
    const values = conflict.values.map(({ agent, value }) => ({
      agent: renamed(chain, agent),
      value: value === undefined ? value : moved(value),
    }));
    return { path, values };
  });
}

/** The branches with their results in the new form, as of the migration's own entry. Null where one cannot be put so. */
export function migratedResults(
  state: SessionState,
  contract: Contract | null,
  chain: MigrationChain,
  after: JsonObject,
): Position["branches"] | null {
  const movedKey = (key: string): string => parsePointer(movedPath(childPointer("", key), patchOf(chain)))[0] ?? key;
  const branches: Position["branches"] = [];
  for (const { name, result } of state.position.branches) {
    const output = result && migratedOutput(result.output, state.payload, contract, chain, after);
    if (result && !output) return null;
    const { removed, outdated } = result ? inheritedResult(state, result, state.payload) : ({} as BranchResult);
    const keys = { removed: removed?.map(movedKey), outdated: outdated?.map(movedKey) };
    branches.push({ name, result: output && { output, base: state.seq + 1, ...keys } });
  }
  return branches;
}

/** Null where its proposal cannot be put in the new form. */
export function migratedReview(
  open: OpenReview,
  state: SessionState,
  contract: Contract | null,
  chain: MigrationChain,
  after: JsonObject,
): ReviewOpening | null {
  const { seq: _seq, ...review } = open;
  const patch = patchOf(chain);
  const proposal =
    review.proposal && migratedOutput(proposalNow(state, open, contract), state.payload, contract, chain, after);
  if (proposal === null) return null;
  const { agent, subject, title, delegation } = review;
  const moves = [...(review.moves ?? []), ...patch.filter(({ op }) => op === "move")];
  const isOurTitle = subject !== "question" && subject !== "session" && agent !== null;
  const retitled = isOurTitle
    ? ` ${title} `.replace(` ${agent} `, () => ` ${renamed(chain, agent)} `).slice(1, -1)
    : title;
  return {
    ...review,
    agent: agent === null ? null : renamed(chain, agent),
    title: retitled,
    errors: review.errors?.map((error) => ({
      ...error,
      path: error.path.startsWith("/payload/") ? `/payload${movedPath(error.path.slice(8), patch)}` : error.path,
    })),
    conflicts: movedConflicts(review.conflicts, state.payload, chain),
    proposal,
    default_action: review.default_action && chain.target.stages.get(renamed(chain, agent ?? ""))?.gate?.default,
    delegation:
      delegation?.stage === undefined ? delegation : { ...delegation, stage: renamed(chain, delegation.stage) },
    moves: subject === "failed_step" && moves.length > 0 ? moves : undefined,
  };
}

function migratedOutput(
  output: JsonObject,
  payload: JsonObject,
  contract: Contract | null,
  chain: MigrationChain,
  after: JsonObject,
): JsonObject | null {
  const patch = patchOf(chain);
  const touched = keysWritten(patch);
  const migrated = Object.fromEntries(Object.entries(output).filter(([key]) => touched?.has(key) === false));
  const moved = Object.keys(withMoves(output, patch));
  for (const [key, wanted] of Object.entries(patchedLoosely(withOutput(payload, output, contract), patch))) {
    if (touched?.has(key) === false || (!moved.includes(key) && jsonIdentical(wanted, getOwn(after, key)))) continue;
    const value = outputFor(chain.target, key, getOwn(after, key), wanted);
    if (value === undefined) return null;
    setOwn(migrated, key, value);
  }
  return migrated;
}
