import { TYPE_WORDS } from "../json/describe.ts";
import { jsonEqual } from "../json/equal.ts";
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { childAt, childPointer } from "../json/pointer.ts";
import type { FieldError } from "../protocol/common.ts";
import { plainMisfitOf } from "./plain-misfit.ts";
import { entriesOf, listOf, partsOf } from "./schema-parts.ts";
import { compileSchema, type Validator } from "./validator.ts";
import { compilePattern, type Pattern } from "./validator-pattern.ts";
import { Visit } from "./visit.ts";

export interface Judgement {
  /** The fields that keep the condition from being judged. */
  doubts: FieldError[];
  /** It was judged, and is met. */
  fits: boolean;
  /** It fits, or it cannot be judged. */
  holds: boolean;
}

const MISSING = "is missing";
const MOST_DOUBTS = 20;
const DEEPEST_MISSING = 8;

const KEYWORDS_OF_TYPE = {
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  string: ["minLength", "maxLength", "pattern"],
  array: ["minItems", "maxItems", "uniqueItems", "items", "prefixItems", "contains", "unevaluatedItems"],
  object: ["minProperties", "maxProperties"],
};
export const VALUE_KEYWORDS = ["const", "enum", ...Object.values(KEYWORDS_OF_TYPE).flat()];
export const HOLDS_SCHEMAS =
  /^(allOf|anyOf|oneOf|not|if|then|else|items|prefixItems|contains|additionalProperties|unevaluated\w+)$/;
export const HOLDS_NAMED_SCHEMAS = /^(properties|patternProperties|dependentSchemas|\$defs|definitions)$/;

/**
 * JSON Schema lets `"5000"` fail a test for 1,000 or more, and lets a missing field pass it. Neither says anything of
 * the amount, so a condition reports them apart. With `missingFails`, a test of a field that is not there just fails.
 */
export function compileCondition(schema: JsonObject | boolean, missingFails = false): (value: Json) => Judgement {
  const reader = new ConditionReader(schema);
  const whole = reader.testsOf([schema]);
  const isPlainMisfit = plainMisfitOf(schema);
  const asWritten = compileSchema(schema);
  let strict: Validator | undefined;
  return (value) => {
    const doubts: FieldError[] = [];
    let check = asWritten;
    reader.findDoubts(whole, value, "", (doubt) => {
      if (!missingFails || doubt.message !== MISSING) return doubts.push(doubt) < MOST_DOUBTS;
      strict ??= compileSchema(reader.failingOnMissing(schema, true) as JsonObject);
      check = strict;
      return true;
    });
    const fits = doubts.length === 0 && !isPlainMisfit(value) && check.accepts(value);
    return { doubts, fits, holds: fits || doubts.length > 0 };
  };
}

function typeOf(value: Json): string {
  if (value === null) return "null";
  if (isJsonNumber(value)) return "number";
  return Array.isArray(value) ? "array" : typeof value;
}

function isOfType(value: Json, type: string): boolean {
  return type === "integer" ? isJsonNumber(value) && Number.isInteger(Number(value)) : typeOf(value) === type;
}

function leadingItems({ items, prefixItems }: JsonObject): Json[] {
  return Array.isArray(items) ? items : listOf(prefixItems);
}

function valuesListed(part: JsonObject): Json[] {
  return "const" in part ? [part.const ?? null] : listOf(part.enum);
}

/** What a condition tests of the value at one place. It is worked out once, since a review may meet hundreds of rules. */
interface Tests {
  parts: JsonObject[];
  /** The fields that it names, and their tests once those have been needed. */
  fields: Map<string, Tests | undefined>;
  /** Those of them whose values it tests. */
  tested: string[];
  /** Past the leading items, all have the same tests. So have all other fields, unless patterns tell them apart. */
  leading: number;
  hasPatterns: boolean;
  rest: { item?: Tests; field?: Tests };
  listed: Json[];
  types: string[];
}

interface TestsByParts {
  tests?: Tests;
  next: Map<JsonObject, TestsByParts>;
}

/** How a search for doubts went. It is `stopped` once its caller has had enough. */
type Found = "none" | "some" | "stopped";

function typeFault({ parts, listed, types }: Tests, value: Json): string | undefined {
  if (listed.some((one) => jsonEqual(one, value))) return undefined;
  // zod bounds every whole number by the safe ones, which says nothing of an amount beyond them.
  const isSafeBound = (bound: Json | undefined): boolean => Math.abs(Number(bound)) === Number.MAX_SAFE_INTEGER;
  const isUnsafe = isJsonNumber(value) && Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER;
  if (isUnsafe && parts.some((part) => isSafeBound(Number(value) > 0 ? part.maximum : part.minimum)))
    return "is too large to be judged";
  if (types.every((type) => type === "null") || types.some((type) => isOfType(value, type))) return undefined;
  const found = types.includes("integer") && isJsonNumber(value) ? "a fraction" : TYPE_WORDS[typeOf(value)];
  return `is ${found}, not ${types.map((type) => TYPE_WORDS[type]).join(" or ")}`;
}

class ConditionReader {
  private readonly root: Json;
  private readonly tested = new Map<Json, boolean>();
  private readonly patterns = new Map<string, Pattern>();
  private readonly known: TestsByParts = { next: new Map() };
  private readonly effort = { values: 0 };

  constructor(root: Json) {
    this.root = root;
  }

  /** `schemas` all speak of one value. The same parts give the same object. */
  testsOf(schemas: Json[]): Tests {
    const found = new Set<JsonObject>();
    for (const schema of schemas) if (this.testsValue(schema)) partsOf(this.root, schema, found);
    let known = this.known;
    for (const part of found) {
      const next = known.next.get(part) ?? { next: new Map() };
      known.next.set(part, next);
      known = next;
    }
    known.tests ??= this.testsIn([...found]);
    return known.tests;
  }

  private testsIn(parts: JsonObject[]): Tests {
    const fields = parts.flatMap(({ properties }) => entriesOf(properties));
    const names = fields.map(([key]) => key);
    const tested = fields.flatMap(([key, one]) => (this.testsValue(one) ? key : []));
    const listed = parts.flatMap(valuesListed);
    // Beside a test of numbers, a listed word such as "unlimited" does not make every other text one that can be judged.
    const open = parts.flatMap((part) => (valuesListed(part).length > 0 ? [] : this.typesOf(part)));
    const types = [...new Set(open.length > 0 ? open : listed.map(typeOf))];
    const leading = Math.max(0, ...parts.map((part) => leadingItems(part).length));
    const hasPatterns = parts.some((part) => part.patternProperties !== undefined);
    return {
      parts,
      fields: new Map(names.map((key) => [key, undefined])),
      tested,
      leading,
      hasPatterns,
      rest: {},
      listed,
      types,
    };
  }

  private testsWithin({ parts, fields, leading, hasPatterns, rest }: Tests, token: string, isItem: boolean): Tests {
    const read = (): Tests => this.testsOf(parts.flatMap((part) => this.schemasOf(part, token, isItem)));
    if (!isItem && fields.has(token)) {
      const inner = fields.get(token) ?? read();
      fields.set(token, inner);
      return inner;
    }
    if (isItem ? Number(token) < leading : hasPatterns) return read();
    const sort = isItem ? "item" : "field";
    rest[sort] ??= read();
    return rest[sort];
  }

  /** `report` says whether it wants more. */
  findDoubts(tests: Tests, value: Json | undefined, path: string, report: (doubt: FieldError) => boolean): Found {
    if (tests.parts.length === 0) return "none";
    if (value === undefined) {
      const [first] = path.split("/").length > DEEPEST_MISSING ? [] : tests.tested;
      if (first !== undefined)
        return this.findDoubts(this.testsWithin(tests, first, false), value, childPointer(path, first), report);
    }
    const message = value === undefined ? MISSING : typeFault(tests, value);
    if (message) return report({ path, message }) ? "some" : "stopped";
    if (!(Array.isArray(value) || isJsonObject(value))) return "none";
    const visit = new Visit(value, tests, this.effort);
    let found: Found = "none";
    for (const place of Array.isArray(value) ? visit.items() : visit.fields(tests.tested)) {
      const token = String(place);
      const inner = this.testsWithin(tests, token, Array.isArray(value));
      const here =
        inner.parts.length > 0
          ? this.findDoubts(inner, childAt(value, token), childPointer(path, token), report)
          : "none";
      if (here === "stopped") return here;
      if (here === "some") found = here;
      visit.saw(place, here === "none");
    }
    visit.end();
    return found;
  }

  /** The schema with each field that it tests required, or under a `not`, no longer required. */
  failingOnMissing(schema: Json, wanted: boolean): Json {
    if (Array.isArray(schema)) return schema.map((item) => this.failingOnMissing(item, wanted));
    if (!isJsonObject(schema)) return schema;
    const copy = { ...schema };
    for (const [keyword, part] of Object.entries(schema)) {
      const changed = (inner: Json): Json => this.failingOnMissing(inner, keyword === "not" ? !wanted : wanted);
      if (HOLDS_SCHEMAS.test(keyword)) copy[keyword] = changed(part);
      if (HOLDS_NAMED_SCHEMAS.test(keyword))
        copy[keyword] = Object.fromEntries(entriesOf(part).map(([key, inner]) => [key, changed(inner)]));
    }
    const tested = entriesOf(schema.properties).flatMap(([key, inner]) => (this.testsValue(inner) ? [key] : []));
    const others = listOf(schema.required).filter((key) => !tested.includes(String(key)));
    return { ...copy, required: wanted ? [...others, ...tested] : others };
  }

  /** False for a schema that asks only whether fields are there. */
  private testsValue(schema: Json): boolean {
    const known = this.tested.get(schema);
    if (known !== undefined || !isJsonObject(schema)) return known ?? false;
    this.tested.set(schema, false);
    const tests = partsOf(this.root, schema).some(
      (part) =>
        listOf(part.type).some((type) => type !== "object") ||
        VALUE_KEYWORDS.some((keyword) => keyword in part) ||
        this.testsFields(part),
    );
    this.tested.set(schema, tests);
    return tests;
  }

  private testsFields({ properties, patternProperties, ...others }: JsonObject): boolean {
    const named = [...entriesOf(properties), ...entriesOf(patternProperties)].map(([, inner]) => inner);
    return [...named, ...listOf(others.additionalProperties), ...listOf(others.unevaluatedProperties)].some((inner) =>
      this.testsValue(inner),
    );
  }

  private typesOf(part: JsonObject): string[] {
    if (part.type !== undefined) return listOf(part.type).map(String);
    const implied = Object.entries(KEYWORDS_OF_TYPE).filter(([, keywords]) => keywords.some((one) => one in part));
    return [...implied.map(([type]) => type), ...(this.testsFields(part) ? ["object"] : [])];
  }

  private schemasOf(part: JsonObject, token: string, isItem: boolean): Json[] {
    if (isItem)
      return [leadingItems(part)[Number(token)] ?? part.items ?? part.unevaluatedItems ?? true, part.contains ?? true];
    const matched = entriesOf(part.patternProperties).filter(([source]) => {
      const pattern = this.patterns.get(source) ?? compilePattern(source);
      this.patterns.set(source, pattern);
      return pattern.test(token);
    });
    const named = [...listOf(childAt(part.properties, token)), ...matched.map(([, inner]) => inner)];
    return named.length > 0 ? named : listOf(part.additionalProperties ?? part.unevaluatedProperties);
  }
}
