import type { Contract } from "../contracts/contract.ts";
import type { Position } from "../protocol/entry.ts";
import { jsonEqual } from "../state/equal.ts";
import type { JsonObject } from "../state/json.ts";
import { valueAt } from "../state/pointer.ts";
import type { SessionState } from "./state.ts";

/** Whether the gate before a stage holds this payload, and has not been approved on this visit. */
export function gateStands({ position, payload }: SessionState, contract: Contract | null, stage: string): boolean {
  const gate = contract?.stages.get(stage)?.gate;
  return gate?.at === "before" && !position.cleared.includes(stage) && gate.judge(payload).holds;
}

/** A yes covers only what was shown. These are the approved stages whose gates showed something that has changed. */
export function lapsedApprovals(
  contract: Contract | null,
  { cleared }: Position,
  before: JsonObject,
  after: JsonObject,
): string[] {
  const differs = (path: string): boolean => !jsonEqual(valueAt(before, path), valueAt(after, path));
  return cleared.filter((stage) => contract?.stages.get(stage)?.gate?.covers.some(differs));
}

export function withoutApprovals(position: Position, stages: string[]): Position {
  if (stages.length === 0) return position;
  return { ...position, cleared: position.cleared.filter((stage) => !stages.includes(stage)) };
}
