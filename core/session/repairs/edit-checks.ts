import type { Check, Contract } from "../../contracts/contract.ts";
import type { Gate } from "../../contracts/gate.ts";
import { keysNamed } from "../../contracts/schema-parts.ts";
import { UNEXPECTED_FIELD } from "../../contracts/validator-messages.ts";
import { jsonIdentical } from "../../json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../../json/json.ts";
import { childPointer, isWithin, parsePointer, valueAt } from "../../json/pointer.ts";
import type { FieldError } from "../../protocol/common.ts";
import { listErrors, Refusal } from "../../refusal.ts";
import { describeChanges } from "../history/changes.ts";
import type { PastValue } from "../history/field-history.ts";
import { isLive, type SessionState } from "../state.ts";

/** What a person has changed in a value. */
export interface Edited<Value extends Json = JsonObject> {
  before: Value;
  after: Value;
  /** The texts that they typed. */
  entered: ReadonlySet<string>;
}

export function textsEntered(before: Json, after: Json): Set<string> {
  const texts = new Set<string>();
  function collect(value: Json | undefined): void {
    if (typeof value === "string") texts.add(value);
    else if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) collect(inner);
  }
  for (const change of describeChanges(before, after)) collect(change.after);
  return texts;
}

export function refuseFaults(errors: FieldError[], what: string): void {
  if (errors.length === 0) return;
  throw new Refusal("contract_violation", `${what}: ${listErrors(errors)}. Nothing was changed.`, { errors });
}

/** The faults at paths that had none before the edit. */
export function newFaults(check: Check, { before, after, entered }: Edited<Json>): FieldError[] {
  const faults = check(after, entered);
  const known = new Set(faults.length > 0 ? check(before).map(({ path }) => path) : []);
  return faults.filter(({ path }) => !known.has(path));
}

/** Only typed texts are held to `format`, so these faults can be found at no later time than the edit. */
export function formatFaults(check: Check, { after, entered }: Edited): FieldError[] {
  return entered.size === 0 ? [] : newFaults(check, { before: after, after, entered });
}

export function uneditableFaults({ editable }: Gate, { before, after }: Edited): FieldError[] {
  if (!editable) return [];
  const message =
    editable.length > 0 ? `cannot be changed here: only ${editable.join(", ")} can` : "cannot be changed here";
  const outside = (path: string, one: Json | undefined, other: Json | undefined): string[] => {
    if (editable.some((allowed) => isWithin(path, allowed))) return [];
    // Making the object that an editable field lies in is part of setting that field.
    const inner = editable.some((allowed) => isWithin(allowed, path)) ? describeChanges(one ?? {}, other ?? {}) : [];
    if (inner.length === 0 || inner[0]?.path === "") return [path];
    return inner.flatMap((change) => outside(path + change.path, change.before, change.after));
  };
  const paths = describeChanges(before, after).flatMap((change) => outside(change.path, change.before, change.after));
  return paths.map((path) => ({ path: `/payload${path}`, message }));
}

/** The keys whose history `startFaults` needs for an edit of `keys`, as paths. Null stands for every key. */
export function pathsToTrace(state: SessionState, contract: Contract | null, keys: Set<string> | null): string[] {
  const named = [...keysNamed(contract?.definition.input)];
  const traced = named.filter((key) => (keys?.has(key) ?? true) && Object.hasOwn(state.changed, key));
  return traced.map((key) => childPointer("", key));
}

/** A pipeline's `input` speaks of the first payload, so it binds an edit only where no stage has written since. */
export function startFaults(
  state: SessionState,
  contract: Contract | null,
  edited: Edited,
  history: ReadonlyMap<string, PastValue[]> | undefined,
): FieldError[] {
  return (contract ? newFaults(contract.checkStart, edited) : []).filter(({ path, message }) => {
    const [, key, ...inside] = parsePointer(path);
    if (key === undefined || message === UNEXPECTED_FIELD) return false;
    if (getOwn(state.changed, key) === undefined) return true;
    const values = history?.get(childPointer("", key));
    const at = (past: PastValue | undefined): Json | undefined => valueAt(past?.value ?? null, inside);
    const isWritten = (past: PastValue, index: number): boolean =>
      ["step", "merge", "handoff", "decision"].includes(past.kind) &&
      isLive(state, past.seq) &&
      !jsonIdentical(at(past), at(values?.[index - 1]));
    return values !== undefined && !values.some(isWritten);
  });
}
