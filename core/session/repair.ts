import type { Contract } from "../contracts/contract.ts";
import type { Conversion } from "../protocol/repair.ts";
import type { ChangeRequest, RevertPreview } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { conversionOperation } from "../repairs/convert.ts";
import { diffJson } from "../state/diff.ts";
import { jsonIdentical } from "../state/equal.ts";
import type { Json, JsonObject } from "../state/json.ts";
import type { Patch } from "../state/patch.ts";
import { setValue, valueToRestore } from "./blame.ts";
import { describeChanges } from "./changes.ts";
import { effectScope, toEffect, visitsToRepeat } from "./effects.ts";
import type { PastValue } from "./field-history.ts";
import { refuseIfStale } from "./guards.ts";
import { settle } from "./merge.ts";
import type { MigrationChain } from "./migration.ts";
import { unmetInput } from "./openings.ts";
import { patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { dueStages, isLive, runnableStages, type SessionState } from "./state.ts";

/** What a repair needs from history, which the caller loads. */
export interface Past {
  checkpoint?: SessionState;
  /** The version that the checkpoint is on. */
  contract?: Contract | null;
  /** For a review of a migration: the way to its version. */
  migration?: MigrationChain;
  /** What the failed step under review sent. */
  output?: JsonObject;
  /** For each path to restore, its values, oldest first. */
  values?: ReadonlyMap<string, PastValue[]>;
}

export interface Edit {
  convert?: Conversion[];
  patch?: Patch;
  restore?: string[];
  note?: string;
  review_id?: string;
  /** An edit made for one branch's review leaves the other branches running. */
  branch?: string;
}

/** Reverts, restores, patches and converts, in that order. Returns whether it added anything to history. */
export function applyRepair(pending: PendingWrite, repair: Edit, past: Past): boolean {
  const { note, review_id } = repair;
  const before = pending.state;
  const epoch = before.epoch + 1;

  if (past.checkpoint) {
    if (before.forwardOnly) {
      throw invalidField(
        "/revert_to",
        "cannot be used: this session's engine only goes forward. Edit the waiting step instead",
      );
    }
    const { seq, payload, pipeline_version, position, step_log } = past.checkpoint;
    if (past.contract) pending.learn(past.contract);
    const shared = sharedSteps(before, past.checkpoint);
    const steps = { steps_kept: shared, steps_restored: step_log.slice(shared) };
    const patch = diffJson(before.payload, payload);
    pending.append({
      kind: "revert",
      parent: seq,
      patch,
      pipeline_version,
      position,
      ...steps,
      epoch,
      note,
      review_id,
    });
  }

  let { payload } = pending.state;
  let patch: Patch = [];
  for (const path of repair.restore ?? []) {
    const restoring = setValue(payload, path, lastValue(pending, path, past.values?.get(path) ?? []));
    payload = patchPayload(payload, [restoring], pending.context.limits);
    patch.push(restoring);
  }
  payload = patchPayload(payload, repair.patch ?? [], pending.context.limits);
  patch = patch.concat(repair.patch ?? []);
  for (const conversion of repair.convert ?? []) {
    const converting = conversionOperation(payload, conversion);
    payload = patchPayload(payload, [converting], pending.context.limits);
    patch.push(converting);
  }
  if (!jsonIdentical(payload, pending.state.payload)) {
    pending.append({ kind: "edit", patch, epoch, note, review_id, branch: repair.branch }, payload);
  }
  return pending.state !== before;
}

function sharedSteps(one: SessionState, other: SessionState): number {
  const differsAt = one.step_log.findIndex(
    (step, index) => step.seq !== other.step_log[index]?.seq || step.discarded !== other.step_log[index]?.discarded,
  );
  return differsAt === -1 ? one.step_log.length : differsAt;
}

function lastValue(pending: PendingWrite, path: string, values: PastValue[]): Json {
  const value = valueToRestore(pending.state, pending.contract, path, values);
  if (value !== undefined) return value;
  const errors = [{ path: `/payload${path}`, message: "has never had a value in this session" }];
  throw new Refusal("patch_failed", `Cannot restore: ${listErrors(errors)}. Supply it with a patch.`, { errors });
}

/** A person may not hand a stage a payload that it cannot run on. */
export function refuseIfUnmet(pending: PendingWrite): void {
  const unmet = unmetInput(pending, runnableStages(pending.state));
  if (!unmet) return;
  const detail = `${unmet.stage} could not run: ${listErrors(unmet.errors)}. Nothing was changed.`;
  throw new Refusal("contract_violation", detail, { errors: unmet.errors });
}

export function decideChange(pending: PendingWrite, request: ChangeRequest, past: Past): void {
  const before = pending.state;
  if (request.revert_to === undefined && request.patch === undefined) {
    throw invalidField("/patch", "is required where there is no revert_to");
  }
  refuseIfStale(before, request.expected_seq);
  // A patch that changes nothing still fences agents, as the caller expects.
  if (!applyRepair(pending, request, past))
    pending.append({ kind: "edit", epoch: before.epoch + 1, note: request.note });
  refuseIfUnmet(pending);
  pending.amendLast({
    renews: request.effects === "new" ? visitsToRepeat(before, pending.state) : undefined,
  });
  settle(pending);
}

export function previewRevert(head: SessionState, checkpoint: SessionState): RevertPreview {
  const next = dueStages(checkpoint);
  const dueScopes = head.pipeline === null ? [] : next.map((stage) => effectScope(checkpoint, stage));
  return {
    changes: describeChanges(head.payload, checkpoint.payload),
    steps: head.step_log.filter(({ seq }) => !isLive(checkpoint, seq)),
    effects: head.effects
      .filter(({ seq, scope }) => !isLive(checkpoint, seq) || dueScopes.includes(scope))
      .map(toEffect),
    next,
  };
}
