import { jsonEqual } from "../json/equal.ts";
import type { Entry } from "../protocol/entry.ts";
import { type SessionState, statusOf } from "../session/state.ts";
import type { CompiledRule } from "./compile.ts";

/** Whether these entries bring a run to its end, as against telling of an end that it had already. */
export function completes(before: SessionState | undefined, entries: Entry[], after: SessionState): boolean {
  if (statusOf(after) !== "completed" || after.user_context.source === "import") return false;
  if (!before) return !entries.some((entry) => entry.kind === "start" && entry.forked_from);
  if (before.position.ended !== "completed" || entries.some(({ position }) => position?.ended === null)) return true;
  // A graph that saves only on exit goes from one result to the next without running in between.
  if (entries.some(({ ends }) => ends === "completed") && !jsonEqual(before.payload, after.payload)) return true;
  // Its last review has held it up until now, unless that was only a person's flag.
  return before.reviews.some(({ kind, budget }) => kind !== "flagged" || budget);
}

/** The first that fits the final payload, or cannot judge it. */
export function ruleForCompleted(rules: CompiledRule[], { pipeline, payload }: SessionState): CompiledRule | undefined {
  return rules.find(
    ({ on, match, judge }) => on === "completed" && (match?.pipeline ?? pipeline) === pipeline && judge(payload).holds,
  );
}
