import type { ErrorObject } from "ajv";
import { describeValue, shorten } from "../json/describe.ts";
import type { Json } from "../json/json.ts";
import { childPointer, valueAt } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import { EXACT_KEYWORD } from "./validator-schema.ts";
import type { Violation } from "./violation.ts";

/** `expected` is set where the value is of the wrong type, or not among the listed values. */
type Finding = Violation & { expected?: string[]; listed?: boolean };

const MAX_VIOLATIONS = 50;
const MAX_CHOICES = 10;
const COMPARISONS: Record<string, string> = {
  minimum: "at least",
  maximum: "at most",
  exclusiveMinimum: "more than",
  exclusiveMaximum: "less than",
};

export const UNEXPECTED_FIELD = "is not an expected field";

/** Turns ajv's verbose errors about `root` into messages that read after their path. */
export function explainErrors(errors: readonly ErrorObject[], root: Json, basePointer: string): Violation[] {
  const violations = new Map<string, Violation>();
  for (const { path, message } of explainAll(errors, root)) {
    violations.set(`${path}\n${message}`, { path: basePointer + path, message });
    if (violations.size === MAX_VIOLATIONS) break;
  }
  return [...violations.values()];
}

function explainAll(errors: readonly ErrorObject[], root: Json): Finding[] {
  const groups: Finding[][] = [];
  for (let index = errors.length - 1; index >= 0; index--) {
    const error = errors[index] as ErrorObject;
    const start = Math.max(0, index - (error.params.causes ?? 0));
    const noneMatched = error.keyword === "anyOf" || (error.keyword === "oneOf" && !error.params.passingSchemas);
    if (noneMatched) groups.push(explainAlternatives(error, errors.slice(start, index), root));
    else if (error.keyword !== "if" && error.propertyName === undefined) groups.push([explain(error, root)]);
    index = start;
  }
  return groups.reverse().flat();
}

/** Reports on the alternative that the value was meant to be, not on all of them. */
function explainAlternatives(error: ErrorObject, causes: readonly ErrorObject[], root: Json): Finding[] {
  const path = error.instancePath;
  const ends: number[] = error.params.ends;
  const alternatives = ends.map((end, index) => explainAll(causes.slice(ends[index - 1] ?? 0, end), root));
  const isWrongKind = (finding: Finding): boolean => finding.expected !== undefined && finding.path === path;
  const rightKind = alternatives.filter((findings) => !findings.some(isWrongKind));
  if (rightKind.length === 0) {
    const expected = alternatives.flatMap((findings) => findings.findLast(isWrongKind)?.expected ?? []);
    return [mismatch(path, expected, root, alternatives.flat().some(isListed))];
  }
  const isWrongTag = (finding: Finding): boolean => isListed(finding) && finding.path.lastIndexOf("/") === path.length;
  const rightTag = rightKind.filter((findings) => !findings.some(isWrongTag));
  if (rightTag.length === 0 && rightKind.length > 1) {
    const tags = rightKind.flat().filter(isWrongTag);
    for (const tag of rightKind[0]?.filter(isWrongTag) ?? []) {
      const atTag = tags.filter((other) => other.path === tag.path);
      const expected = atTag.flatMap((other) => other.expected ?? []);
      if (atTag.length >= rightKind.length) return [mismatch(tag.path, expected, root, true)];
    }
  }
  const [closest = []] = (rightTag.length > 0 ? rightTag : rightKind).sort((a, b) => a.length - b.length);
  return closest.length > 0 ? closest : [{ path, message: "matches none of the allowed shapes" }];
}

function isListed(finding: Finding): boolean {
  return finding.listed === true;
}

function mismatch(path: string, expected: string[], root: Json, listed: boolean): Finding {
  const choices = [...new Set(expected)];
  if (choices.length === 0) return { path, message: "is not allowed", expected };
  const shown = choices.slice(0, MAX_CHOICES);
  const last = choices.length > MAX_CHOICES ? `one of ${choices.length - MAX_CHOICES} more` : shown.pop();
  const wanted = shown.length > 0 ? `${shown.join(", ")} or ${last}` : last;
  return { path, message: `must be ${wanted}, but is ${describeValue(valueAt(root, path))}`, expected, listed };
}

function explain(error: ErrorObject, root: Json): Finding {
  const { instancePath: path, params } = error;
  const field = (name: string, message: string): Finding => ({ path: childPointer(path, name), message });
  switch (error.keyword) {
    case "required":
      return field(params.missingProperty, "is required");
    case "dependencies":
    case "dependentRequired":
      return field(params.missingProperty, `is required when ${quote(params.property)} is present`);
    case "additionalProperties":
    case "unevaluatedProperties":
      return field(params.additionalProperty ?? params.unevaluatedProperty, UNEXPECTED_FIELD);
    case "propertyNames":
      return field(params.propertyName, "is not an allowed field name");
    case "type":
      return mismatch(path, [params.type].flat().map(typeName), root, false);
    case "const":
      return mismatch(path, [quote(error.schema)], root, true);
    case "enum":
      return mismatch(path, (error.schema as Json[]).map(quote), root, true);
    case "false schema":
      return mismatch(path, [], root, false);
    default:
      return { path, message: brokenRule(error, valueAt(root, path)) };
  }
}

function brokenRule(error: ErrorObject, value: Json | undefined): string {
  const { keyword, params } = error;
  const bound = keyword.startsWith("min") ? "at least" : "at most";
  const count = (noun: string, actual: number): string =>
    `must have ${bound} ${params.limit} ${noun}${params.limit === 1 ? "" : "s"}, but has ${actual}`;
  switch (keyword) {
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return `must be ${COMPARISONS[keyword]} ${error.parentSchema?.[EXACT_KEYWORD]?.[keyword] ?? error.schema}, but is ${quote(value)}`;
    case "format":
      return `must be a valid ${error.schema === "uri" ? "URL" : error.schema}, but is ${describeValue(value)}`;
    case "multipleOf":
      return `must be a multiple of ${error.schema}, but is ${quote(value)}`;
    case "minLength":
    case "maxLength":
      return count("character", countCharacters(String(value)));
    case "minItems":
    case "maxItems":
    case "items":
    case "additionalItems":
    case "unevaluatedItems":
      return count("item", (value as Json[]).length);
    case "minProperties":
    case "maxProperties":
      return count("field", Object.keys(value as object).length);
    case "pattern": {
      const format = error.parentSchema?.format;
      const rule = format && !/^(?:regex|starts_with|ends_with|includes)$/.test(format) ? "be a valid" : undefined;
      const example = error.parentSchema?.examples?.[0];
      const form =
        typeof example === "string"
          ? `look like ${shorten(example)}`
          : `match the pattern ${shorten(params.pattern, 80)}`;
      const wanted = rule ? `${rule} ${shorten(format)}` : form;
      return `must ${wanted}, but is ${describeValue(value)}`;
    }
    case "uniqueItems":
      return "must not hold the same item twice";
    case "oneOf":
      return "must match exactly one of the allowed shapes, but matches several";
    case "not":
      return `must not be ${describeValue(value)}`;
    default:
      return error.message ?? `breaks the schema's ${keyword} rule`;
  }
}

function countCharacters(text: string): number {
  let count = 0;
  for (const _character of text) count++;
  return count;
}

function typeName(type: string): string {
  if (type === "null") return type;
  return `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
}

function quote(value: unknown): string {
  return shorten(stringifyJson(value));
}
