import type { Contract } from "../../contracts/contract.ts";
import { shorten } from "../../json/describe.ts";
import { jsonIdentical } from "../../json/equal.ts";
import type { Json, JsonObject } from "../../json/json.ts";
import { applyPatch, PatchError, type PatchOperation } from "../../json/patch.ts";
import { formatPointer, parsePointer, valueAt } from "../../json/pointer.ts";
import { stringifyJson } from "../../json/text.ts";
import type { BlameItem } from "../../protocol/blame.ts";
import type { FieldError } from "../../protocol/common.ts";
import { dueStages, isLive, type SessionState } from "../state.ts";
import type { PastValue } from "./field-history.ts";

/** Only the latest values are tried against the contract, since each try checks the whole payload. */
const MOST_TRIED = 20;

export function blameItems(state: SessionState, values: PastValue[]): BlameItem[] {
  return values
    .map(({ value: after, ...where }, index): BlameItem => {
      const before = values[index - 1]?.value;
      const change = after === undefined ? "removed" : before === undefined ? "added" : "changed";
      return { ...where, change, before, after, abandoned: !isLive(state, where.seq) };
    })
    .reverse();
}

/** Sets a path, making the objects on the way to it where they are gone. */
export function setValue(payload: JsonObject, path: string, value: Json): PatchOperation {
  const tokens = parsePointer(path);
  if (valueAt(payload, tokens) !== undefined) return { op: "replace", path, value };
  const parent = tokens.slice(0, -1);
  if (valueAt(payload, parent) != null) return { op: "add", path, value };
  return setValue(payload, formatPointer(parent), { [tokens.at(-1) ?? ""]: value });
}

export function inputErrors(state: SessionState, contract: Contract | null, payload: Json): FieldError[] {
  return dueStages(state).flatMap((stage) => contract?.stages.get(stage)?.checkInput(payload) ?? []);
}

/** Whether the stages that are due would find no fault at `path` if it held `value`. */
function accepts(state: SessionState, contract: Contract | null, path: string, value: Json): boolean {
  try {
    const errors = inputErrors(state, contract, applyPatch(state.payload, [setValue(state.payload, path, value)]));
    return !errors.some((error) => `${error.path}/`.startsWith(`/payload${path}/`));
  } catch (error) {
    if (error instanceof PatchError) return false;
    throw error;
  }
}

export type GoodValue = PastValue & { value: Json };

/** The values that a path has had, latest first. Those that a revert abandoned count only where there is no other. */
function candidates(state: SessionState, values: PastValue[]): GoodValue[] {
  const had = values.filter((past): past is GoodValue => past.value !== undefined);
  const live = had.filter(({ seq }) => isLive(state, seq));
  return (live.length > 0 ? live : had).slice(-MOST_TRIED).reverse();
}

export function lastGood(
  state: SessionState,
  contract: Contract | null,
  path: string,
  values: PastValue[],
): GoodValue | undefined {
  return candidates(state, values).find(({ value }) => accepts(state, contract, path, value));
}

/** What `restore` sets a path to: the latest value other than its present one, and a good one where it has had one. */
export function valueToRestore(
  state: SessionState,
  contract: Contract | null,
  path: string,
  values: PastValue[],
): Json | undefined {
  const present = valueAt(state.payload, path);
  const others = candidates(state, values).filter(({ value }) => !jsonIdentical(value, present));
  const found = others.find(({ value }) => accepts(state, contract, path, value)) ?? others[0];
  return found ? found.value : present;
}

/** Who left a field as it stood at `seq`: `enrich removed it at step 2; it was "Initech".` */
export function explainField(state: SessionState, values: PastValue[], seq: number): string {
  const history = blameItems(
    state,
    values.filter((past) => past.seq <= seq),
  );
  const [last] = history;
  if (!last) return "No step has written it.";
  const who = last.kind === "start" ? "The session began with" : last.actor;
  const when = last.step_index === undefined ? `at checkpoint ${last.seq}` : `at step ${last.step_index}`;
  if (last.kind === "start") return `${who} ${quote(last.after)}.`;
  if (last.change === "removed") return `${who} removed it ${when}; it was ${quote(last.before)}.`;
  if (last.change === "added") return `${who} set it to ${quote(last.after)} ${when}.`;
  return `${who} changed it to ${quote(last.after)} ${when}; it was ${quote(last.before)}.`;
}

function quote(value: Json | undefined): string {
  return typeof value === "string" ? JSON.stringify(shorten(value, 80)) : shorten(stringifyJson(value ?? null), 80);
}
