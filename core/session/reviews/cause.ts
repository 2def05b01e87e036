import { PLAIN_MASK } from "../../masking/patterns.ts";
import type { ReviewOpening } from "../../protocol/reviews/review.ts";
import type { StepError } from "../../protocol/session.ts";

const LONGEST_MESSAGE = 1000;

/** What is left of a review once the parts that differ from run to run are taken out. */
export function causeSignature(pipeline: string | null, review: ReviewOpening, error: StepError | undefined): string {
  const faults = review.errors?.map(({ path, message }) => `${generalisePath(path)} ${generalise(message)}`);
  const message = error?.message.trim() ? gist(error.message) : review.title;
  const what = faults?.length ? [...new Set(faults)].sort() : [error?.type ?? "", generalise(message)];
  return JSON.stringify([pipeline, review.agent, review.kind, review.subject, ...what]);
}

/** The line of an error message that says what went wrong. */
export function gist(message: string): string {
  const lines = message.trim().split(/\r?\n/);
  const [first = ""] = lines;
  if (first.startsWith("Traceback (most recent call last)")) return lines.at(-1)?.trim() ?? first;
  // An opening such as "Request failed:" or "400 {" leaves the reason to the lines below.
  return /[:{[]\s*$/.test(first)
    ? lines
        .slice(0, 8)
        .map((line) => line.trim())
        .join(" ")
    : first;
}

/** A cause ignores numbers, ids and quotes, so it then stays the same when a rule begins to mask one. */
function asNumbers(text: string): string {
  return text.replaceAll(PLAIN_MASK, "0");
}

function generalisePath(path: string): string {
  return asNumbers(path).replace(/\/(\d+|[\w-]{0,40}\d{3}[\w-]*)(?=\/|$)/g, "/#");
}

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const UNIT = "ms|s|secs?|seconds?|mins?|minutes?|h|hours?|days?|[kmg]i?b|bytes?|am|pm|utc|gmt|[ecmp][sd]t";
const PLURAL = /(# [a-z]+?)(?:ies|y|s)\b/g;

// In order. Each takes out one kind of varying part, and leaves # in its place.
const VARYING: [RegExp, string][] = [
  // In an API's JSON error these fields name the fault, so they are unquoted and kept.
  [/["'](type|code|error|message|reason|detail)["']\s*:\s*["']([^"']*)["']/g, "$1 $2"],
  [/"(?:[^"\\]|\\.)*"|“[^”]*”|‘[^’]*’|`[^`]*`|(?<!\w)'.*?'(?!\w)/g, "#"],
  [/\b(https?:\/\/[^\s/?]+)\S*/g, "$1"],
  [/(?<![\w.+-])[\w.+-]+@[\w.-]+/g, "#"],
  [/\b(?:req|run|call|cus|ord|msg|usr|sess|ses|txn|job|evt|acct|inv|sub|toolu|chatcmpl)[_-][A-Za-z0-9]{6,}\b/g, "#"],
  [/\b(\w{0,30}_id|id|ID|\w{1,30}Id)(\s*[:=#]\s*)[\w.-]+/g, "$1$2#"],
  [/(?<![\w.:+-])(?=[\w.:+-]*\d)[\w.:+-]*\w/g, "#"],
  [/\b[a-f]{8,}\b|\b[A-F]{8,}\b/g, "#"],
  [new RegExp(`\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? (?=#|${MONTH})|\\b${MONTH}\\.?,? (?=#)`, "g"), ""],
  [new RegExp(`# ?(?:${UNIT})\\b`, "gi"), "#"],
  [PLURAL, "$1"],
  [/[#$€£]*#(?:[\s,/%]+#)*/g, "#"],
];

/** For people to read, so its words keep their endings. */
export function withVaryingPartsLeftOut(message: string): string {
  const rules = VARYING.filter(([pattern]) => pattern !== PLURAL);
  return generalise(message, rules).replaceAll("#", "…");
}

export function generalise(message: string, rules = VARYING): string {
  const text = rules.reduce(
    (left, [pattern, mark]) => left.replace(pattern, mark),
    asNumbers(message).slice(0, LONGEST_MESSAGE),
  );
  // Once ids of different lengths are gone, two long messages still differ in where they were cut.
  return text.replace(/\s+/g, " ").trim().slice(0, 300);
}
