import type { Contract } from "../contracts/contract.ts";
import type { FieldError } from "../protocol/common.ts";
import type { Position } from "../protocol/entry.ts";
import type { MigrateRequest } from "../protocol/migration.ts";
import { listErrors, Refusal } from "../refusal.ts";
import { getOwn, type JsonObject } from "../state/json.ts";
import type { Patch } from "../state/patch.ts";
import { refuseIfStale } from "./guards.ts";
import { settle } from "./merge.ts";
import { opening } from "./openings.ts";
import { keysWritten, patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { dueStages, type SessionState, visitsOf } from "./state.ts";

/** The versions that lead from a session's own to the target, oldest first, without its own. */
export interface MigrationChain {
  target: Contract;
  steps: NonNullable<Contract["definition"]["migrate"]>[];
}

type Migrated = { patch: Patch; payload: JsonObject; position: Position };

/** Returns what keeps the session from migrating, having opened a review for it; the session is then as it was. */
export function decideMigration(pending: PendingWrite, chain: MigrationChain, request: MigrateRequest): FieldError[] {
  const { state } = pending;
  refuseIfStale(state, request.expected_seq);
  if (state.pipeline_version === chain.target.version) return [];
  const errors = migrate(pending, chain, { note: request.note, epoch: state.epoch + 1 });
  if (errors.length === 0) {
    settle(pending);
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
  const { state } = pending;
  const { target } = chain;
  let migrated: Migrated;
  try {
    migrated = applyChain(pending, chain);
  } catch (error) {
    if (error instanceof Refusal && error.code === "patch_failed") return error.facts.errors ?? [];
    throw error;
  }
  const errors = misfits({ ...state, ...migrated }, target, migrated.patch);
  if (errors.length > 0) return errors;

  const { patch, payload, position } = migrated;
  pending.learn(target);
  pending.append(
    { kind: "migration", from: state.pipeline_version, pipeline_version: target.version, patch, position, ...facts },
    payload,
  );
  return [];
}

function applyChain({ state, context }: PendingWrite, { steps, target }: MigrationChain): Migrated {
  const patch = steps.flatMap((step) => step.patch ?? []);
  const renamed = (name: string): string => steps.reduce((old, step) => getOwn(step.stages ?? {}, old) ?? old, name);
  const old = state.position;
  const stage = old.stage === null ? null : renamed(old.stage);
  const results = new Map(old.branches.map(({ name, result }) => [renamed(name), result]));
  const branches = (target.stages.get(stage ?? "")?.branches ?? []).map((name) => ({
    name,
    result: results.get(name) ?? null,
  }));
  // A branch that is new still needs a visit, for its effect key; one that is gone is kept, for `misfits` to name.
  const visits = Object.fromEntries([
    ...branches.map(({ name }) => [name, visitsOf(old, old.stage ?? "")] as const),
    ...Object.entries(old.visits).map(([name, count]) => [renamed(name), count] as const),
  ]);
  for (const [name, result] of results)
    if (result && !branches.some((kept) => kept.name === name)) branches.push({ name, result });
  const answers = old.answers.map((answer) => ({
    ...answer,
    agent: answer.agent === null ? null : renamed(answer.agent),
  }));
  const position = { ...old, stage, visits, branches, answers, cleared: old.cleared.map(renamed) };
  return { patch, payload: patchPayload(state.payload, patch, context.limits), position };
}

function misfits(state: SessionState, target: Contract, patch: Patch): FieldError[] {
  const { stage, branches } = state.position;
  if (stage === null) return [];
  const place = target.stages.get(stage);
  if (!place || place.fork !== undefined) {
    return [{ path: "/next", message: `is ${stage}, which version ${target.version} lacks: map it in migrate.stages` }];
  }
  const touched = keysWritten(patch);
  const stranded = branches.filter(({ name, result }) => {
    return (
      result && (!place.branches.includes(name) || Object.keys(result.output).some((key) => touched?.has(key) ?? true))
    );
  });
  if (stranded.length > 0) {
    return stranded.map(({ name }) => ({
      path: "/next",
      message: `holds an unmerged result of ${name} in the old form: migrate after the merge`,
    }));
  }
  const due = dueStages(state);
  const checked = new Set(due.length > 0 ? [stage, ...due] : []);
  return [...checked].flatMap((name) => target.stages.get(name)?.checkInput(state.payload) ?? []);
}
