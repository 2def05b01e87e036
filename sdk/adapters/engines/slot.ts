import type { Json } from "../../../core/json/json.ts";
import { applyPatch } from "../../../core/json/patch.ts";
import { isWithin } from "../../../core/json/pointer.ts";
import { restored, shown } from "../../values/shown.ts";
import type { Clearance, Slot } from "./ledger.ts";

/** A call's own values, of which a `Slot` is the copy. */
export interface Values {
  args: unknown;
  result?: unknown;
}

export function slotOf(values: Values): Slot {
  return { args: shown(values.args), ...("result" in values && { result: shown(values.result) }) };
}

/**
 * The values with what people changed in `slot`, their copy. Nothing that was left alone passes through JSON. It throws
 * where a value's type cannot hold an edit.
 */
export function asEdited(values: Values, slot: Slot, { edits, slot: stored = {} }: Clearance): Values {
  if (!edits) return { args: orOriginal(stored.args, values.args), result: orOriginal(stored.result, values.result) };
  const part = (name: keyof Slot): unknown => {
    const own = edits.filter(({ path }) => path === "" || isWithin(path, `/${name}`));
    if (own.length === 0) return values[name];
    let edited: Json | undefined;
    try {
      edited = (applyPatch(slot, own) as Slot)[name];
    } catch {
      // An earlier copy shows bytes and the like in another way.
      return stored[name];
    }
    return edited === undefined ? undefined : restored(values[name], edited, false, `/${name}`);
  };
  return { args: part("args"), result: part("result") };
}

/** An earlier history has the whole slot, as plain JSON. */
function orOriginal(stored: unknown, original: unknown): unknown {
  return JSON.stringify(stored ?? null) === JSON.stringify(original ?? null) ? original : stored;
}
