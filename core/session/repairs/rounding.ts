import { jsonEqual } from "../../json/equal.ts";
import { isExactNumber, isJsonObject, type Json } from "../../json/json.ts";
import { childPointer, valueAt } from "../../json/pointer.ts";
import type { FieldError } from "../../protocol/common.ts";
import type { SessionState } from "../state.ts";
import { type Edited, refuseFaults } from "./edit-checks.ts";

/** The numbers that a person entered, and that a double cannot hold. */
export function roundingFaults(entered: Json, shown: Json | undefined, path: string): FieldError[] {
  if (entered === shown) return [];
  if (isExactNumber(entered)) {
    const isKept = jsonEqual(entered, Number(entered)) || jsonEqual(entered, shown);
    return isKept ? [] : [{ path, message: `would be rounded from ${entered} to ${Number(entered)}` }];
  }
  const children = Array.isArray(entered) || isJsonObject(entered) ? Object.entries(entered) : [];
  return children.flatMap(([key, child]) =>
    roundingFaults(child, valueAt(shown ?? null, [key]), childPointer(path, key)),
  );
}

/** A framework that holds numbers as doubles would run with something other than what was decided. */
export function refuseIfRounded(
  { cannot = [] }: SessionState,
  { before, after }: Edited,
  answer: { given?: Json; shown?: Json; rounds?: boolean } = {},
): void {
  const faults = [
    ...(cannot.includes("take_long_edits") ? roundingFaults(after, before, "/payload") : []),
    ...(answer.rounds || cannot.includes("take_long_answers")
      ? roundingFaults(answer.given ?? null, answer.shown, "/answer")
      : []),
  ];
  refuseFaults(faults, "This session's framework cannot hold so many digits");
}
