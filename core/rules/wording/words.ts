import { inOneLine } from "../../cards/words.ts";
import { entriesOf, listOf } from "../../contracts/schema-parts.ts";
import { countOf } from "../../count.ts";
import { TYPE_WORDS } from "../../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json } from "../../json/json.ts";
import type { Rule } from "../../protocol/admin/rule.ts";
import { DEFAULT_DAILY_CAP } from "../../protocol/constants.ts";
import { COMPARISONS, fieldOf, testOf } from "./conditions.ts";
import { amountInWords, inUnits, scaled } from "./numbers.ts";

/** As in "refund, where sum is from 0 to 50: approve, at most 100 a day". */
export function sentenceOf(rule: Rule): string {
  const where = whenInWords(rule.when);
  return `${matchInWords(rule)}${where && `, where ${where}`}: ${thenInWords(rule)}`;
}

function matchInWords({ on, match: { pipeline, kind, agent, call } = {}, then }: Rule): string {
  const sort = kind?.replace("_", " ") ?? (then.action ? "approval or question" : "review");
  const noun = /^(flagged|stalled)$/.test(sort) ? `${sort} session` : sort;
  const what = on === "completed" ? "Any completed session" : (call ?? `Any ${noun}`);
  return [what, agent && `${call ? "by" : "of"} ${agent}`, pipeline && `in ${pipeline}`].filter(Boolean).join(" ");
}

function thenInWords({ then }: Rule): string {
  const { action, reason, daily_cap = DEFAULT_DAILY_CAP, spot_check, team, due_in_ms, escalate_to } = then;
  const due = due_in_ms === undefined ? undefined : inUnits(due_in_ms);
  const said = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(", ");
  const check = spot_check === undefined ? undefined : `spot-check ${scaled(spot_check, 100)}%`;
  const routing = said(
    team && `${then.reserved ? "reserve for" : "send to"} ${team}`,
    !team && then.reserved === false && "reserve for no team",
    then.assigned_to && `assign to ${then.assigned_to}`,
    then.priority && `${then.priority} priority`,
    due && `due in ${countOf(due.count, due.unit.slice(0, -1))}`,
    escalate_to && `escalate to ${escalate_to} once overdue`,
  );
  if (!action) return said(check, routing);
  const deciding = said(
    action + (reason ? ` with “${reason}”` : ""),
    `at most ${amountInWords(daily_cap)} a day`,
    check,
  );
  return routing ? `${deciding}. If it is left to a person: ${routing}` : deciding;
}

const SIZES: Record<string, string> = { Length: "character", Items: "item", Properties: "field" };
const NOTES = ["$schema", "$id", "$anchor", "$comment", "title", "description", "$defs", "definitions"];

function valueInWords(value: Json): string {
  return isJsonNumber(value) ? amountInWords(value) : typeof value === "string" ? `“${value}”` : inOneLine(value, 80);
}

/** Any JSON Schema. A keyword that has no words here is named, so that no test goes unmentioned. */
export function whenInWords(schema: Json | undefined, field = ""): string {
  const it = field || "the data";
  if (schema === false) return field ? `${field} is not there` : "nothing ever fits";
  if (!isJsonObject(schema)) return "";
  const { type, minimum, maximum } = schema;
  const isRange = minimum !== undefined && maximum !== undefined;
  const within = (key: string): string => [field, fieldOf([key])].filter(Boolean).join(".");
  const grouped = (parts: Json, by: string): string =>
    `(${listOf(parts)
      .map((part) => whenInWords(part, field) || "anything")
      .join(by)})`;

  const tests = Object.entries(schema).flatMap(([keyword, value]): string | string[] => {
    if (keyword === "type" || NOTES.includes(keyword) || (isRange && keyword === "maximum")) return [];
    if (isRange && keyword === "minimum") return `${it} is from ${valueInWords(value)} to ${valueInWords(maximum)}`;
    if (keyword === "enum") return `${it} is ${listOf(value).map(valueInWords).join(" or ")}`;
    if (keyword === "const") return `${it} is ${valueInWords(value)}`;
    const test = testOf(keyword, value);
    if (test) return `${it} ${COMPARISONS[test.comparison].words} ${valueInWords(test.value)}`;
    if (keyword === "properties") return entriesOf(value).map(([key, inner]) => whenInWords(inner, within(key)));
    if (keyword === "required") return listOf(value).map((key) => `${within(String(key))} is there`);
    if (keyword === "allOf") return listOf(value).map((part) => whenInWords(part, field));
    if (keyword === "anyOf") return grouped(value, ", or ");
    if (keyword === "oneOf") return `just one holds of ${grouped(value, "; ")}`;
    if (keyword === "not") return `not ${grouped(value, "")}`;
    if (keyword === "items" && isJsonObject(value) && field) return whenInWords(value, `each of ${field}`);
    if (keyword === "pattern") return `${it} fits the pattern ${value}`;
    if (keyword === "multipleOf") return `${it} is a multiple of ${valueInWords(value)}`;
    const [, end, what = ""] = /^(min|max)(Length|Items|Properties)$/.exec(keyword) ?? [];
    if (end) return `${it} has at ${end === "min" ? "least" : "most"} ${countOf(Number(value), SIZES[what] ?? "")}`;
    return `${it} passes a further test (${keyword})`;
  });
  // Beside another test, a plain type goes without saying.
  const isTold = type !== undefined && (tests.length === 0 || type === "integer" || Array.isArray(type));
  const types = listOf(type).map((one) => TYPE_WORDS[String(one)]);
  return [isTold && `${it} is ${types.join(" or ")}`, ...tests].filter(Boolean).join(" and ");
}
