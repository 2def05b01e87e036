import { listOf } from "@/core/contracts/schema-parts.ts";
import { jsonEqual } from "@/core/json/equal.ts";
import { isJsonNumber, type Json } from "@/core/json/json.ts";
import { compareNumbers } from "@/core/json/number.ts";
import type { Rule } from "@/core/protocol/admin/rule.ts";
import {
  COMPARISONS,
  type Condition,
  conditionsOf,
  isLowerBound,
  isUpperBound,
} from "@/core/rules/wording/conditions.ts";
import { mayDecide } from "./rule-form.ts";

/** The first of the earlier rules that is sure to take whatever this one fits. */
export function takerOf(rule: Rule, earlier: Rule[]): Rule | undefined {
  return earlier.find((other) => coversMatch(other, rule) && coversWhen(other, rule));
}

function coversMatch(wide: Rule, narrow: Rule): boolean {
  if ((wide.on ?? "review") !== (narrow.on ?? "review")) return false;
  const own = { ...narrow.match, kind: narrow.match?.kind ?? (narrow.match?.call && "question") };
  // Failures pass by a rule that decides.
  if (wide.then.action && !narrow.then.action && !(own.kind && mayDecide(own.kind))) return false;
  return (["pipeline", "kind", "agent", "call"] as const).every((key) => (wide.match?.[key] ?? own[key]) === own[key]);
}

function coversWhen(wide: Rule, narrow: Rule): boolean {
  if (wide.when === true || jsonEqual(wide.when, narrow.when)) return true;
  const known = conditionsOf(narrow.when) ?? [];
  return conditionsOf(wide.when)?.every((wanted) => known.some((one) => implies(one, wanted))) ?? false;
}

function implies(known: Condition, wanted: Condition): boolean {
  const { comparison, value } = known;
  if (!jsonEqual(known.keys, wanted.keys) || COMPARISONS[comparison].type !== COMPARISONS[wanted.comparison].type)
    return false;
  if (comparison === wanted.comparison && jsonEqual(value, wanted.value)) return true;
  if (isUpperBound(comparison)) return isUpperBound(wanted.comparison) && meets(value, wanted);
  if (isLowerBound(comparison)) return isLowerBound(wanted.comparison) && meets(value, wanted);
  if (comparison === "startsWith" || comparison === "contains")
    return (wanted.comparison === comparison || wanted.comparison === "contains") && meets(value, wanted);
  return comparison !== "isNot" && listOf(value).every((one) => meets(one, wanted));
}

function meets(value: Json, { comparison, value: wanted }: Condition): boolean {
  if (isJsonNumber(value) && isJsonNumber(wanted)) {
    const order = compareNumbers(value, wanted);
    if (order === 0) return !comparison.startsWith("exclusive");
    return order < 0 ? isUpperBound(comparison) : isLowerBound(comparison);
  }
  if (comparison === "startsWith") return String(value).startsWith(String(wanted));
  if (comparison === "contains") return String(value).includes(String(wanted));
  return listOf(wanted).includes(value) !== (comparison === "isNot");
}
