import type { Contract } from "../../contracts/contract.ts";
import { diffJson } from "../../json/diff.ts";
import type { JsonObject } from "../../json/json.ts";
import { rebase } from "../../json/rebase.ts";
import type { HeldChange, Position } from "../../protocol/entry.ts";
import type { Held } from "../state.ts";
import { withoutLapsed } from "./gates.ts";

/** What turning a change down leaves: people's later edits stay, and may have outgrown an approval of its stage. */
export function withoutChange(
  { payloads, position }: Held,
  current: JsonObject,
  contract: Contract | null,
): { payload: JsonObject; position?: Position } {
  if (!payloads) return { payload: current };
  const payload = rebase(payloads.before, payloads.after, current) as JsonObject;
  const edited = { before: payloads.before, after: payload };
  return { payload, position: position && withoutLapsed(position, contract, edited, { kind: "edit" }) };
}

/** As an entry after which the payload is `current` records it. */
export function toStored(held: Held, current: JsonObject, contract: Contract | null): HeldChange {
  const { payloads, ...facts } = held;
  const { payload, position } = withoutChange(held, current, contract);
  return { ...facts, undo: payloads && diffJson(current, payload), position };
}
