import { jsonEqual, jsonIdentical } from "../json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import type { StepLogItem } from "../protocol/session.ts";
import { outputPatch } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { filterKeys, tailAfter, withoutEchoes } from "./output.ts";
import type { Handoff } from "./read.ts";

/** What an object does to the payload. */
export interface Change {
  /** The keys that it writes. */
  values: JsonObject;
  /** The same keys, and the rest that its agent can be held to, as an output schema would describe them. */
  seen: JsonObject;
  /** For an envelope. Without it, `values` go through their reducers. */
  patch?: Patch;
}

/** `base` is the payload that the object was made from, where the session has moved on since. */
export function changeOf(
  pending: PendingWrite,
  { shape, payload: sent }: Handoff,
  base: JsonObject | undefined,
): Change {
  const { contract } = pending;
  const { payload } = pending.state;
  const reducerOf = (key: string): string => contract?.reducers.get(key) ?? "replace";

  if (shape !== "envelope") {
    const seen = withoutEchoes(payload, sent, contract);
    const values = filterKeys(seen, (key, value) =>
      reducerOf(key) === "append"
        ? !(Array.isArray(value) && value.length === 0 && Object.hasOwn(payload, key))
        : reducerOf(key) === "sum" || !isSame(getOwn(payload, key), value),
    );
    return { values, seen };
  }

  // A key that the agent only carried along must not undo what others have written since.
  const written = filterKeys(sent, (key, value) => !base || !isSame(getOwn(base, key), value));
  const rebased = Object.entries(written).map(([key, value]): [string, Json] => {
    const held = getOwn(payload, key);
    const canAdd = base && reducerOf(key) === "append" && Array.isArray(held) && !tailAfter(held, value);
    const tail = canAdd ? tailAfter(getOwn(base, key) ?? [], value) : undefined;
    return [key, tail && Array.isArray(held) ? held.concat(tail) : value];
  });
  const values = filterKeys(Object.fromEntries(rebased), (key, value) => !isSame(getOwn(payload, key), value));
  const seen = { ...payload, ...withoutEchoes(payload, values, contract) };
  return { values, seen, patch: outputPatch(payload, values, null, []) };
}

/** An agent's own JSON library may respell a number or reorder keys, and that is no change. */
function isSame(held: Json | undefined, sent: Json): boolean {
  return jsonIdentical(held, sent) || jsonEqual(held, sent);
}

/** An output that comes again with its step must not be added or appended twice. */
export function withoutApplied({ state, contract }: PendingWrite, change: Change, step: StepLogItem): Change {
  if (change.patch) return change;
  const values = filterKeys(change.values, (key, value) => {
    if ((getOwn(state.changed, key) ?? (Object.hasOwn(state.payload, key) ? step.seq : -1)) < step.seq) return true;
    const reducer = contract?.reducers.get(key);
    const held = getOwn(state.payload, key);
    if (reducer !== "append" || !Array.isArray(held)) return reducer !== "sum";
    const items = Array.isArray(value) ? value : [value];
    return !jsonEqual(held.slice(-items.length), items);
  });
  return { ...change, values };
}
