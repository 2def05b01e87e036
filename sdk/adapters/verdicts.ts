import type { Json } from "../../core/json/json.ts";
import type { EntryOf } from "../../core/protocol/entry.ts";
import type { Verdict } from "../../core/protocol/reviews/call.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { roundingFaults } from "../../core/session/repairs/rounding.ts";
import { earlyVerdict, withCall } from "../../core/session/reviews/early-questions.ts";

/** The server's verdict, which it reads in the same way from an entry that was stored without one. */
export function verdictOn(opening: ReviewOpening, decision: EntryOf<"decision">): Verdict | undefined {
  const { action, answer = null, note = null } = decision;
  return decision.verdict ?? earlyVerdict(withCall(opening), { action, answer, note }) ?? undefined;
}

/** The frameworks hold arguments as doubles. This names a number that a person entered, and that they would round. */
export function roundingIn(edited: Json, shown: Json): string | undefined {
  const [fault] = roundingFaults(edited, shown, "");
  return fault && `${fault.path} ${fault.message}`;
}

export class RefusedEdit extends Error {
  override name = "RefusedEdit";

  constructor(tool: string, why: string) {
    super(`${tool} did not run, because it cannot take the edited arguments: ${why}`);
  }
}
