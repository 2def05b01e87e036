import type { Check, Contract } from "../../contracts/contract.ts";
import type { Gate } from "../../contracts/gate.ts";
import { UNEXPECTED_FIELD } from "../../contracts/validator-messages.ts";
import type { Json, JsonObject } from "../../json/json.ts";
import { isWithin, parsePointer } from "../../json/pointer.ts";
import type { FieldError } from "../../protocol/common.ts";
import { listErrors, Refusal } from "../../refusal.ts";
import type { FieldFacts } from "../history/blame.ts";
import { describeChanges } from "../history/changes.ts";
import type { SessionState } from "../state.ts";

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

/** A pipeline's `input` speaks of the first payload, so it binds an edit only where no stage has written since. */
export function startFaults(
  state: SessionState,
  contract: Contract | null,
  edited: Edited,
  fields: FieldFacts | undefined,
): FieldError[] {
  const inPayload = (path: string): string => path.slice("/payload".length);
  const faults = (contract ? newFaults(contract.checkStart, edited) : []).filter(
    ({ path, message }) => inPayload(path) !== "" && message !== UNEXPECTED_FIELD,
  );
  const changed = faults
    .map(({ path }) => inPayload(path))
    .filter((path) => Object.hasOwn(state.changed, parsePointer(path)[0] ?? ""));
  const written = new Set(fields?.writtenByAgents(state, changed) ?? changed);
  return faults.filter(({ path }) => !written.has(inPayload(path)));
}
