import { type Contract, declaresStages } from "../../contracts/contract.ts";
import { canonicalJson, jsonEqual } from "../../json/equal.ts";
import type { Json, JsonObject } from "../../json/json.ts";
import { patchedLoosely } from "../../json/loose-patch.ts";
import { applyPatch, type Patch } from "../../json/patch.ts";
import { valueAt } from "../../json/pointer.ts";
import type { FieldError } from "../../protocol/common.ts";
import type { Position } from "../../protocol/entry.ts";
import type { MigrateRequest } from "../../protocol/migration.ts";
import { listErrors, Refusal } from "../../refusal.ts";
import { arrive } from "../arrive.ts";
import { refuseIfStale } from "../guards.ts";
import { describeChanges } from "../history/changes.ts";
import { patchPayload } from "../payload.ts";
import type { PendingWrite } from "../pending.ts";
import { coveredBy } from "../reviews/gates.ts";
import { heldChanges } from "../reviews/held.ts";
import { opening } from "../reviews/openings.ts";
import { toStored, withoutChange } from "../reviews/turn-down.ts";
import { dueStages, hasStages, type SessionState } from "../state.ts";
import { refuseIfTraced } from "../traced.ts";
import {
  type MigrationChain,
  migratedResults,
  migratedReview,
  movedConflicts,
  patchOf,
  renamed,
  renamedPosition,
} from "./renaming.ts";

/** Returns what keeps the session from migrating, having opened a review for it; the session is then as it was. */
export function decideMigration(pending: PendingWrite, chain: MigrationChain, request: MigrateRequest): FieldError[] {
  const { state } = pending;
  refuseIfTraced(state);
  refuseIfStale(state, request.expected_seq);
  if (state.pipeline_version === chain.target.version) return [];
  if (hasStages(state) !== declaresStages(chain.target)) {
    const detail = `Only one of versions ${state.pipeline_version} and ${chain.target.version} has stages, so this session has no place in the other. Let it finish on its own version.`;
    throw new Refusal("no_migration", detail);
  }
  const errors = migrate(pending, chain, { note: request.note, epoch: state.epoch + 1 });
  if (errors.length === 0) {
    arrive(pending);
    return errors;
  }
  const migrate_to = chain.target.version;
  if (!state.reviews.some((review) => review.migrate_to === migrate_to)) {
    const title = `Cannot move to version ${migrate_to}: ${listErrors(errors)}`;
    const review = opening(pending, {
      kind: "migration",
      subject: "migration",
      agent: null,
      title,
      errors,
      migrate_to,
    });
    pending.append({ kind: "review", note: request.note, opens: [review] });
  }
  return errors;
}

export function migrationRefusal(version: string, errors: FieldError[], review_id?: string): Refusal {
  const detail = `The session does not fit version ${version}: ${listErrors(errors)}. Its payload and version are unchanged.`;
  return new Refusal("contract_violation", detail, { errors, review_id });
}

/** Appends the migration, or returns why it cannot be done and appends nothing. */
export function migrate(
  pending: PendingWrite,
  chain: MigrationChain,
  facts: { epoch: number; note?: string; review_id?: string },
): FieldError[] {
  const { state, contract, context } = pending;
  const { target } = chain;
  const patch = patchOf(chain);
  let payload: JsonObject;
  try {
    payload = patchPayload(state.payload, patch, context.limits);
  } catch (error) {
    if (error instanceof Refusal && error.code === "patch_failed") return error.facts.errors ?? [];
    throw error;
  }
  const approved = (old: Position, shown: JsonObject, now: JsonObject): Position => {
    const isKept = (stage: string): boolean =>
      showsTheSame(coveredBy(contract, stage), shown, coveredBy(target, renamed(chain, stage)), now);
    return { ...old, cleared: overwrites(state.payload, patch) ? [] : old.cleared.filter(isKept) };
  };
  const results = migratedResults(state, contract, chain, payload);
  const position = renamedPosition(
    { ...approved(state.position, state.payload, payload), branches: results ?? [] },
    chain,
  );
  const reviews = state.reviews.map((review) => migratedReview(review, state, contract, chain, payload));
  const errors = misfits({ ...state, payload, position }, target);
  if (!results || reviews.includes(null))
    errors.push({
      path: "/next",
      message: "waits with an output that the new reducers cannot take: migrate after it has merged",
    });
  if (errors.length > 0) return errors;

  const held = heldChanges(state).map((change) => {
    const without = withoutChange(change, state.payload, contract);
    const before = patchedLoosely(without.payload, patch);
    const earlier = without.position && renamedPosition(approved(without.position, without.payload, before), chain);
    const conflicts = movedConflicts(change.conflicts, state.payload, chain);
    const payloads = change.payloads && { before, after: payload };
    return toStored(
      { ...change, agent: renamed(chain, change.agent), conflicts, payloads, position: earlier },
      payload,
      target,
    );
  });
  const amends = reviews.flatMap((review, place) => {
    const old = state.reviews[place];
    return review && canonicalJson({ ...review, seq: old?.seq }) !== canonicalJson(old) ? [review] : [];
  });
  pending.learn(target);
  pending.append(
    {
      kind: "migration",
      from: state.pipeline_version,
      pipeline_version: target.version,
      patch,
      position,
      held: held.length > 0 ? held : undefined,
      amends: amends.length > 0 ? amends : undefined,
      ...facts,
    },
    payload,
  );
  return [];
}

/** A value that only moves is still the value that was approved, but not where it takes another's place. */
function showsTheSame(oldPaths: string[], before: JsonObject, newPaths: string[], after: JsonObject): boolean {
  if (describeChanges(before, after).some(({ change }) => change === "changed")) return false;
  const wasShown = (path: string): boolean =>
    oldPaths.some((old) => jsonEqual(valueAt(before, old), valueAt(after, path)));
  return oldPaths.includes("") || newPaths.every(wasShown);
}

function overwrites(payload: JsonObject, patch: Patch): boolean {
  let now: Json = payload;
  return patch.some((operation) => {
    const loses = operation.op !== "test" && valueAt(now, operation.path) !== undefined;
    now = applyPatch(now, [operation]);
    return loses;
  });
}

function misfits(state: SessionState, target: Contract): FieldError[] {
  const { stage, branches } = state.position;
  if (stage === null) return [];
  const place = target.stages.get(stage);
  if (!place || place.fork !== undefined) {
    return [{ path: "/next", message: `is ${stage}, which version ${target.version} lacks: map it in migrate.stages` }];
  }
  const stranded = branches.filter(({ name }) => !place.branches.includes(name));
  if (stranded.length > 0) {
    return stranded.map(({ name }) => ({
      path: "/next",
      message: `holds an unmerged result of ${name}, which version ${target.version} lacks: migrate after the merge`,
    }));
  }
  const due = dueStages(state);
  const checked = new Set(due.length > 0 ? [stage, ...due] : []);
  return [...checked].flatMap((name) => target.stages.get(name)?.checkInput(state.payload) ?? []);
}
