import { InvalidArgumentError } from "commander";
import { isJsonNumber, type Json } from "../../core/json/json.ts";
import { canonicalNumber, numberFromText } from "../../core/json/number.ts";
import { valueAt } from "../../core/json/pointer.ts";
import { asWord } from "../../core/json/spelling.ts";
import type { ImportRequest } from "../../core/protocol/session.ts";
import { findPath } from "../files/fields.ts";
import type { ConversionOptions, ImportedStep } from "./conversion.ts";

const NUMBER = /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/** One `--failed-when FIELD=VALUE`. */
export class FailureRule {
  readonly field: string;
  /** Whether any record so far had the field. */
  fieldSeen = false;
  private readonly value: string;

  constructor(argument: string) {
    const [, field, value] = /^([^=]*[^=\s!<>])\s*==?(.*)$/s.exec(argument) ?? [];
    if (field === undefined || value === undefined) {
      throw new InvalidArgumentError("Write it as FIELD=VALUE, such as reward=0.");
    }
    this.field = field.trim();
    this.value = oneSpelling(value.trim().replace(/^"(.*)"$/s, "$1"));
  }

  matches(record: Json): boolean {
    const path = findPath(record, this.field);
    if (!path) return false;
    this.fieldSeen = true;
    const found = valueAt(record, path);
    if (typeof found === "object" && found !== null && !isJsonNumber(found)) return false;
    return asWord(oneSpelling(String(found))) === asWord(this.value);
  }

  /** Made from the rule and not from the record, so that all such runs share one cause. */
  failedStep(): ImportedStep {
    const message = `${this.field} is ${this.value || "empty"}`;
    return { agent: "outcome", status: "failed", error: { message, type: "FailedRun" }, hold: true };
  }
}

/** Adds a failed step where a rule matches the record, unless the run is held already. */
export function withOutcome(
  request: ImportRequest,
  record: Json,
  { failedWhen = [] }: ConversionOptions,
): ImportRequest {
  const [rule] = failedWhen.filter((candidate) => candidate.matches(record));
  const last = request.steps.at(-1);
  if (!rule || last?.hold) return request;
  const timestamp = last?.timestamp ?? request.session.timestamp;
  return { ...request, steps: [...request.steps, { ...rule.failedStep(), ...(timestamp && { timestamp }) }] };
}

function oneSpelling(text: string): string {
  if (!NUMBER.test(text)) return text;
  const canonical = canonicalNumber(numberFromText(text));
  return canonical.includes("e") ? text : canonical;
}
