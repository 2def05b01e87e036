import type { Review } from "@/core/protocol/review.ts";
import type { Action } from "@/core/protocol/session.ts";
import { fieldName } from "@/core/session/openings.ts";
import type { Patch } from "@/core/state/patch.ts";

/** A repair that takes one step: a decision, with what it changes first. */
export interface Suggestion {
  title: string;
  action: Action;
  restore?: string[];
  patch?: Patch;
}

const MOST_NAMED = 3;

export function suggestRepair({ kind, actions, restore }: Review): Suggestion | null {
  if (kind !== "broken_handoff" || restore.length === 0 || !actions.includes("approve")) return null;
  const named = restore.slice(0, MOST_NAMED).map((path) => `\`${fieldName(`/payload${path}`)}\``);
  if (restore.length > MOST_NAMED) named.push(`${restore.length - MOST_NAMED} more`);
  const fields = new Intl.ListFormat("en-GB").format(named);
  const title = `Restore ${fields} to ${restore.length === 1 ? "its last good value" : "their last good values"}`;
  return { title, action: "approve", restore };
}
