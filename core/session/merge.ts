import type { Contract } from "../contracts/contract.ts";
import { jsonEqual, jsonIdentical } from "../json/equal.ts";
import { getOwn, type Json, type JsonObject, setOwn } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import { childPointer, parsePointer, valueAt } from "../json/pointer.ts";
import { ReducerError, reduce } from "../json/reducers.ts";
import type { BranchResult, EntryOf } from "../protocol/entry.ts";
import type { Conflict, DecisionRequest } from "../protocol/reviews/review.ts";
import type { StepRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { withOutput } from "./outputs.ts";
import { keysChanged, keysWritten } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { editedSince, type OpenReview, type SessionState } from "./state.ts";

/** Stands among the branches for a person who changed the key while they ran. */
const EDITED = "(edited)";

/** A branch's change as an output, since only outputs can be combined. `own` is the payload as that branch left it. */
export function branchResult(
  pending: PendingWrite,
  { output = {}, patch, base_seq }: StepRequest,
  own: JsonObject,
): BranchResult {
  const { payload, seq } = pending.state;
  const base = Math.min(base_seq ?? seq, seq);
  if (!patch) return { output, base };

  const result = { output: {} as JsonObject, removed: [] as string[], base };
  for (const key of keysChanged(payload, own, patch)) {
    const value = getOwn(own, key);
    if (value === undefined) result.removed.push(key);
    else setOwn(result.output, key, asOutput(pending.contract, key, getOwn(payload, key), value));
  }
  return result;
}

// The other reducers give the same result when they meet a value twice.
function asOutput(contract: Contract | null, key: string, before: Json | undefined, after: Json): Json {
  const reducer = contract?.reducers.get(key);
  if ((reducer !== "append" && reducer !== "sum") || before === undefined) return after;
  if (Array.isArray(before) && Array.isArray(after) && jsonIdentical(before, after.slice(0, before.length))) {
    return after.slice(before.length);
  }
  const errors = [
    { path: childPointer("/payload", key), message: `is merged by ${reducer}, so a branch cannot replace it` },
  ];
  throw new Refusal("patch_failed", `${listErrors(errors)}. Send the branch's part as output.`, { errors });
}

function keysOf({ output, removed = [] }: BranchResult): string[] {
  return [...Object.keys(output), ...removed];
}

function isOutdated({ changed }: SessionState, { base, outdated }: BranchResult, key: string): boolean {
  return (getOwn(changed, key) ?? 0) > base || outdated?.includes(key) === true;
}

/** A result as a fork that starts with `payload` inherits it. A fork has none of the checkpoints that `base` counts. */
export function inheritedResult(source: SessionState, result: BranchResult, payload: JsonObject): BranchResult {
  const outdated = keysOf(result).filter(
    (key) => isOutdated(source, result, key) || !jsonIdentical(getOwn(source.payload, key), getOwn(payload, key)),
  );
  return { ...result, base: 0, outdated: outdated.length > 0 ? outdated : undefined };
}

export interface Merged {
  payload: JsonObject;
  conflicts: Conflict[];
  writers: EntryOf<"merge">["writers"];
}

/** Depends on the branches' declared order and never on their order of arrival. A key in conflict is left as it was. */
export function mergeBranches(state: SessionState, contract: Contract | null): Merged {
  const writes = new Map<string, (Conflict["values"][number] & { isOutdated: boolean })[]>();
  for (const { name: agent, result } of state.position.branches) {
    if (!result) continue;
    for (const key of keysOf(result)) {
      writes.set(key, [
        ...(writes.get(key) ?? []),
        { agent, value: getOwn(result.output, key), isOutdated: isOutdated(state, result, key) },
      ]);
    }
  }

  const merged: Merged = { payload: { ...state.payload }, conflicts: [], writers: [] };
  for (const [key, written] of writes) {
    const current = getOwn(state.payload, key);
    const values = written.map(({ agent, value }) => ({ agent, value }));
    const isEdited = written.some(({ isOutdated }) => isOutdated);
    if (isEdited && !contract?.reducers.has(key)) values.push({ agent: EDITED, value: current });

    const combined = combine(contract, key, current, values);
    if (!combined) {
      merged.conflicts.push({ path: childPointer("", key), values });
      continue;
    }
    merged.writers.push({ key, agents: written.map(({ agent }) => agent) });
    if (combined.value === undefined) delete merged.payload[key];
    else setOwn(merged.payload, key, combined.value);
  }
  return merged;
}

/** Null where the branches' values for a key are in conflict. */
export function combine(
  contract: Pick<Contract, "reducers"> | null,
  key: string,
  current: Json | undefined,
  values: Conflict["values"],
): { value?: Json } | null {
  const reducer = contract?.reducers.get(key);
  const first = values[0]?.value;
  if (!reducer || values.some(({ value }) => value === undefined)) {
    return values.every(({ value }) => jsonEqual(value, first)) ? { value: first } : null;
  }
  try {
    return { value: values.reduce((held, { value }) => reduce(reducer, held, value ?? null), current) };
  } catch (error) {
    if (error instanceof ReducerError) return null;
    throw error;
  }
}

/** The payload as one branch has left it. */
export function payloadOfBranch(state: SessionState, contract: Contract | null, branch: string): JsonObject {
  const result = state.position.branches.find(({ name }) => name === branch)?.result;
  const payload = withOutput(state.payload, result?.output ?? {}, contract);
  for (const key of result?.removed ?? []) delete payload[key];
  return payload;
}

/** The edit that a decision's `pick` stands for. */
export function pickPatch(payload: JsonObject, review: OpenReview, pick: Record<string, string>): Patch {
  return Object.entries(pick).flatMap(([path, agent]): Patch => {
    const values = (review.subject === "merge" ? review.conflicts : [])?.find(
      (conflict) => conflict.path === path,
    )?.values;
    if (!values) throw invalidField(childPointer("/pick", path), "is not a path in conflict on this review");
    const picked = values.find((side) => side.agent === agent);
    if (!picked)
      throw invalidField(childPointer("/pick", path), `must be one of ${values.map((side) => side.agent).join(", ")}`);
    if (picked.value !== undefined) return [{ op: "add", path, value: picked.value }];
    return valueAt(payload, path) !== undefined ? [{ op: "remove", path }] : [];
  });
}

/** Approving a merge must not drop a branch's value without anyone having said so. */
export function refuseIfUnsettled(
  state: SessionState,
  review: OpenReview,
  { pick = {}, patch = [] }: DecisionRequest,
): void {
  const patched = keysWritten(patch);
  const errors = (review.conflicts ?? []).flatMap(({ path }) => {
    const key = parsePointer(path)[0] ?? "";
    const settled = Object.hasOwn(pick, path) || (patched?.has(key) ?? true) || editedSince(state, key, review.seq);
    return settled ? [] : [{ path: `/payload${path}`, message: "is still in conflict" }];
  });
  if (errors.length === 0) return;
  throw new Refusal("contract_violation", `${listErrors(errors)}. Pick a branch's value, or patch in your own.`, {
    errors,
  });
}
