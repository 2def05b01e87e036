import { isContainer, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";
import { untyped } from "../json/typed.ts";
import { itemsIn } from "./records.ts";

// A Send's task runs with the arguments that it was given, whatever becomes of the state that they were taken from.

/** In an argument's place, it says that the saver reads the channel when the task runs. */
const REFERENCE = "$Channel";

/** The payload keys that hold any value which these Sends have. Undefined if those have none of their own. */
export function keysCopied(given: Json | undefined, payload: JsonObject): string[] | undefined {
  const sends = itemsIn(given).filter((send) => !isFoundAgain(send));
  const own = new Set(sends.flatMap((send) => [...leavesIn(valueAt(send, "/args"))]));
  if (own.size === 0) return undefined;
  const isCopied = (value: Json): boolean => {
    for (const leaf of leavesIn(value)) if (own.has(leaf)) return true;
    return false;
  };
  return Object.entries(payload).flatMap(([key, value]) => (isCopied(value) ? [key] : []));
}

/** The Python saver looks an agent's tool call up in the messages. */
function isFoundAgain(send: Json): boolean {
  const isCall = valueAt(send, "/args/__type") === "tool_call_with_context";
  return isCall && valueAt(send, `/args/state/messages/${REFERENCE}`) !== undefined;
}

function* leavesIn(typed: Json | undefined): Generator<string> {
  const value = untyped(typed ?? null);
  if (value === null || value === "" || (isJsonObject(value) && Object.hasOwn(value, REFERENCE))) return;
  if (isContainer(value)) for (const inner of Object.values(value)) yield* leavesIn(inner);
  // 900, 900.0 and "900.00" are one amount.
  else yield String(typeof value === "boolean" || Number.isNaN(Number(value)) ? value : Number(value));
}
