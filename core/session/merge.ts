import type { Contract } from "../contracts/contract.ts";
import type { BranchResult, EntryOf } from "../protocol/entry.ts";
import type { Conflict, DecisionRequest } from "../protocol/review.ts";
import type { StepRequest } from "../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { diffJson } from "../state/diff.ts";
import { jsonEqual, jsonIdentical } from "../state/equal.ts";
import { getOwn, type Json, type JsonObject, setOwn } from "../state/json.ts";
import type { Patch } from "../state/patch.ts";
import { childPointer, parsePointer } from "../state/pointer.ts";
import { ReducerError, reduce } from "../state/reducers.ts";
import { fieldName, gateOpenings, opening, reviewsAfter } from "./openings.ts";
import { keysChanged, keysWritten, patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import type { OpenReview, SessionState } from "./state.ts";
import { moveOn } from "./transitions.ts";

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

export interface Merged {
  payload: JsonObject;
  conflicts: Conflict[];
  writers: EntryOf<"merge">["writers"];
}

/** Depends on the branches' declared order and never on their order of arrival. A key in conflict is left as it was. */
export function mergeBranches(state: SessionState, contract: Contract | null): Merged {
  const writes = new Map<string, (Conflict["values"][number] & { base: number })[]>();
  for (const { name: agent, result } of state.position.branches) {
    if (!result) continue;
    for (const key of [...Object.keys(result.output), ...(result.removed ?? [])]) {
      writes.set(key, [...(writes.get(key) ?? []), { agent, value: getOwn(result.output, key), base: result.base }]);
    }
  }

  const merged: Merged = { payload: { ...state.payload }, conflicts: [], writers: [] };
  for (const [key, written] of writes) {
    const current = getOwn(state.payload, key);
    const values = written.map(({ agent, value }) => ({ agent, value }));
    const editedSince = written.some(({ base }) => (getOwn(state.changed, key) ?? 0) > base);
    if (editedSince && !contract?.reducers.has(key)) values.push({ agent: EDITED, value: current });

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

function combine(
  contract: Contract | null,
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

/** Does what nobody has to ask for once a command has been applied: merges finished branches, or stops at a gate. */
export function settle(pending: PendingWrite): void {
  const { state, contract } = pending;
  const { branches, ended } = state.position;
  const fork = pending.stage(state.position.stage);
  const allIn = branches.length > 0 && branches.every(({ result }) => result !== null);
  if (!fork || !allIn || ended || state.reviews.length > 0) {
    pending.amendLast({ opens: gateOpenings(pending) });
    return;
  }

  const { payload, conflicts, writers } = mergeBranches(state, contract);
  const patch = diffJson(state.payload, payload);
  const move = moveOn(contract, fork, undefined);
  pending.append(
    { kind: "merge", actor: fork.name, patch, writers, ...move },
    patchPayload(state.payload, patch, pending.context.limits),
  );
  if (conflicts.length === 0) {
    pending.amendLast({ opens: reviewsAfter(pending, fork.name, false) });
    return;
  }
  const errors = conflicts.map(({ path, values }) => {
    return {
      path: `/payload${path}`,
      message: `has different values from ${values.map(({ agent }) => agent).join(" and ")}`,
    };
  });
  const title = `The branches of ${fork.name} disagree on ${errors
    .slice(0, 3)
    .map(({ path }) => `\`${fieldName(path)}\``)
    .join(", ")}`;
  pending.amendLast({
    opens: [opening(pending, { kind: "merge_conflict", subject: "merge", agent: fork.name, title, errors, conflicts })],
  });
}

/** The edit that a decision's `pick` stands for. */
export function pickPatch(payload: JsonObject, review: OpenReview, pick: Record<string, string>): Patch {
  return Object.entries(pick).flatMap(([path, agent]): Patch => {
    const values = review.conflicts?.find((conflict) => conflict.path === path)?.values;
    if (!values) throw invalidField(childPointer("/pick", path), "is not a path in conflict on this review");
    const picked = values.find((side) => side.agent === agent);
    if (!picked)
      throw invalidField(childPointer("/pick", path), `must be one of ${values.map((side) => side.agent).join(", ")}`);
    if (picked.value !== undefined) return [{ op: "add", path, value: picked.value }];
    return Object.hasOwn(payload, parsePointer(path)[0] ?? "") ? [{ op: "remove", path }] : [];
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
    const settled =
      Object.hasOwn(pick, path) || (patched?.has(key) ?? true) || (getOwn(state.changed, key) ?? 0) > review.seq;
    return settled ? [] : [{ path: `/payload${path}`, message: "is still in conflict" }];
  });
  if (errors.length === 0) return;
  throw new Refusal("contract_violation", `${listErrors(errors)}. Pick a branch's value, or patch in your own.`, {
    errors,
  });
}
