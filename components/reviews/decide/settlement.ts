import { fieldName } from "@/core/json/field-name.ts";
import type { Patch } from "@/core/json/patch.ts";
import { parseJson } from "@/core/json/text.ts";
import type { Conflict } from "@/core/protocol/reviews/review.ts";

/** For a path in conflict: a branch's value, or one that the operator types. */
export type Settlement = { agent: string } | { text: string };
export type Settlements = Record<string, Settlement>;

export function holdsText({ values }: Conflict): boolean {
  return values.every(({ value }) => value === undefined || typeof value === "string");
}

/** The settlements as a decision takes them. `mistake` names a typed value that cannot be read. */
export function readSettlements(
  conflicts: readonly Conflict[],
  settlements: Settlements,
): { pick?: Record<string, string>; patch?: Patch; mistake?: string } {
  const pick: Record<string, string> = {};
  const patch: Patch = [];
  for (const conflict of conflicts) {
    const { path } = conflict;
    const settlement = settlements[path];
    if (!settlement) continue;
    if ("agent" in settlement) {
      pick[path] = settlement.agent;
      continue;
    }
    try {
      patch.push({ op: "add", path, value: holdsText(conflict) ? settlement.text : parseJson(settlement.text) });
    } catch (error) {
      return {
        mistake: `Your value for ${fieldName(path)} is not JSON. ${error instanceof Error ? error.message : ""}`,
      };
    }
  }
  return { pick: Object.keys(pick).length > 0 ? pick : undefined, patch: patch.length > 0 ? patch : undefined };
}
