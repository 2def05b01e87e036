import { compilePattern } from "../contracts/validator-pattern.ts";
import { describeValue, shorten } from "../json/describe.ts";
import { jsonEqual } from "../json/equal.ts";
import { isJsonNumber, type Json } from "../json/json.ts";
import { compareNumbers } from "../json/number.ts";
import { valueAt } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import type { Assertion } from "../protocol/delegation.ts";
import { placeName } from "./place.ts";

const VERBS: Record<Assertion["op"], string> = {
  exists: "is present",
  absent: "is absent",
  equals: "equals",
  not_equals: "does not equal",
  contains: "contains",
  matches: "matches",
  at_least: "is at least",
  at_most: "is at most",
};

export function describeAssertion({ path, op, value }: Assertion): string {
  const operand = value === undefined ? "" : ` ${shorten(stringifyJson(value), 200)}`;
  return `${placeName(path)} ${VERBS[op]}${operand}`;
}

export function patternFault(source: string): string | undefined {
  try {
    compilePattern(source);
    return undefined;
  } catch (error) {
    return `is not a usable pattern: ${shorten((error as Error).message, 300)}`;
  }
}

/** What is wrong with an assertion's own `value`. */
export function operandFault({ op, value }: Assertion): string | undefined {
  if (op === "exists" || op === "absent") return value === undefined ? undefined : `has no meaning with ${op}`;
  if (value === undefined) return `is required with ${op}`;
  if (op === "matches")
    return typeof value === "string" ? patternFault(value) : "must be a regular expression, as text";
  return (op === "at_least" || op === "at_most") && !isJsonNumber(value) ? "must be a number" : undefined;
}

/** Why the artifact fails the assertion, if it does. */
export function assertionFailure(assertion: Assertion, artifact: Json): string | undefined {
  const found = valueAt(artifact, assertion.path);
  if (found === undefined ? assertion.op === "absent" : holds(assertion, found)) return undefined;
  return `${placeName(assertion.path)} is ${found === undefined ? "missing" : describeValue(found)}`;
}

function holds({ op, value }: Assertion, found: Json): boolean {
  switch (op) {
    case "exists":
    case "absent":
      return op === "exists";
    case "equals":
    case "not_equals":
      return jsonEqual(found, value) === (op === "equals");
    case "contains":
      if (Array.isArray(found)) return found.some((item) => jsonEqual(item, value));
      return typeof found === "string" && typeof value === "string" && found.includes(value);
    case "matches":
      return typeof found === "string" && typeof value === "string" && compilePattern(value).test(found);
    case "at_least":
      return isJsonNumber(found) && isJsonNumber(value) && compareNumbers(found, value) >= 0;
    case "at_most":
      return isJsonNumber(found) && isJsonNumber(value) && compareNumbers(found, value) <= 0;
  }
}
