import { shorten } from "../json/describe.ts";
import { getOwn, isExactNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { toPlain } from "../json/plain.ts";
import { childPointer } from "../json/pointer.ts";
import { compilePattern, type Pattern } from "./validator-pattern.ts";

export class SchemaError extends Error {
  override readonly name = "SchemaError";
  /** A JSON Pointer into the schema. */
  readonly path: string | undefined;

  constructor(cause: string, path?: string) {
    super(`Invalid schema${path ? ` at ${shorten(path, 200)}` : ""}: ${cause}`);
    this.path = path;
  }
}

/** Added to every subschema, to stop a validation that runs away. */
export const GUARD_KEYWORD = "holdshortGuard";

/** Keeps the exact values of a subschema's keywords, where ajv is given the nearest numbers. */
export const EXACT_KEYWORD = "holdshortExact";

const HOLDS_SCHEMAS = new Set([
  ...["additionalItems", "additionalProperties", "allOf", "anyOf", "contains", "else", "if", "items", "not", "oneOf"],
  ...["prefixItems", "propertyNames", "then", "unevaluatedItems", "unevaluatedProperties"],
]);
const HOLDS_NAMED_SCHEMAS = new Set([
  ...["$defs", "definitions", "dependencies", "dependentSchemas", "patternProperties", "properties"],
]);
/** JSON Schema does not know the first four, but ajv would act on them. The dialect is chosen once, at the root. */
const IGNORED = new Set(["$async", "id", "nullable", GUARD_KEYWORD, EXACT_KEYWORD, "$schema"]);

/** Compiling takes time and memory for each, and holds up every other request meanwhile. */
const MOST_KEYWORDS = 10_000;
const MOST_PATTERN_PARTS = 100_000;

export function patternFor(source: string, patterns: Map<string, Pattern>, path?: string): Pattern {
  try {
    const known = patterns.get(source);
    if (known) return known;
    const pattern = compilePattern(source);
    patterns.set(source, pattern);
    if ([...patterns.values()].reduce((parts, { size }) => parts + size, 0) > MOST_PATTERN_PARTS)
      throw new Error(`together, the schema's patterns have more than ${MOST_PATTERN_PARTS} parts`);
    return pattern;
  } catch (error) {
    const reason = shorten((error as Error).message, 200);
    const advice = "Rewrite it, or check the value in your own code";
    throw new SchemaError(`the pattern ${shorten(source, 80)} cannot be used (${reason}). ${advice}`, path);
  }
}

/** What the walk over a schema has met: its patterns, compiled, and where each keyword and dynamic anchor is. */
type Survey = {
  patterns: Map<string, Pattern>;
  keywords: Map<string, string>;
  dynamicAnchors: Set<Json>;
  count: number;
};

/** A copy of a schema in the form that ajv needs. What ajv would judge wrongly is refused. */
export function prepareSchema(schema: JsonObject | boolean, patterns: Map<string, Pattern>): JsonObject | boolean {
  if (typeof schema === "boolean") return schema;
  const survey: Survey = { patterns, keywords: new Map(), dynamicAnchors: new Set(), count: 0 };
  const root = prepare(schema, survey, "") as JsonObject;
  const unevaluatedItems = survey.keywords.get("unevaluatedItems");
  if (unevaluatedItems && survey.keywords.has("contains")) {
    throw new SchemaError("unevaluatedItems is not supported together with contains; use items", unevaluatedItems);
  }
  // ajv does not find an anchor on the root itself.
  for (const keyword of ["$anchor", "$dynamicAnchor"]) {
    const anchor = root[keyword];
    const definitions = root.$defs ?? {};
    if (typeof anchor !== "string" || !isJsonObject(definitions)) continue;
    root.$defs = { ...definitions, [`${GUARD_KEYWORD}-${anchor}`]: { $anchor: anchor, $ref: "#" } };
    delete root[keyword];
  }
  return root;
}

function prepare(schema: Json, survey: Survey, path: string): Json {
  survey.count += isJsonObject(schema) ? Math.max(1, Object.keys(schema).length) : 1;
  if (survey.count > MOST_KEYWORDS)
    throw new SchemaError(`it has more than ${MOST_KEYWORDS} keywords; put what repeats under $defs and use $ref`);
  if (Array.isArray(schema)) return schema.map((item, index) => prepare(item, survey, `${path}/${index}`));
  if (!isJsonObject(schema)) return toPlain(schema) as Json;
  const prepared: JsonObject = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (IGNORED.has(keyword) || value === undefined) continue;
    setOwn(prepared, keyword, prepareKeyword(keyword, value, survey, childPointer(path, keyword)));
  }
  const exact = Object.entries(schema).filter(([, value]) => isExactNumber(value));
  if (exact.length > 0) prepared[EXACT_KEYWORD] = Object.fromEntries(exact);
  // ajv passes over a property named __proto__, but not over a pattern that matches it.
  const proto = isJsonObject(prepared.properties) ? getOwn(prepared.properties, "__proto__") : undefined;
  if (proto !== undefined) {
    prepared.patternProperties = { ...(prepared.patternProperties as JsonObject), "^(?:__proto__)$": proto };
  }
  // While no two dynamic anchors share a name, a dynamic reference is a plain one, and ajv gets those right.
  const { $dynamicRef, allOf = [] } = prepared;
  if (typeof $dynamicRef === "string" && Array.isArray(allOf)) {
    prepared.allOf = [...allOf, { $ref: $dynamicRef, [GUARD_KEYWORD]: true }];
    delete prepared.$dynamicRef;
  }
  if (Object.keys(prepared).length > 0) prepared[GUARD_KEYWORD] = true;
  return prepared;
}

function prepareKeyword(keyword: string, value: Json, survey: Survey, path: string): Json {
  survey.keywords.set(keyword, path);
  if (keyword === "const" || keyword === "enum") return value;
  if (keyword === "pattern" && typeof value === "string") patternFor(value, survey.patterns, path);
  if (keyword === "$dynamicAnchor") {
    if (survey.dynamicAnchors.has(value)) {
      throw new SchemaError("overriding a $dynamicAnchor is not supported; give it its own name and use $ref", path);
    }
    survey.dynamicAnchors.add(value);
  }
  if (HOLDS_SCHEMAS.has(keyword)) return prepare(value, survey, path);
  if (!HOLDS_NAMED_SCHEMAS.has(keyword) || !isJsonObject(value)) return toPlain(value) as Json;
  const named: JsonObject = {};
  for (const [name, schema] of Object.entries(value)) {
    if (keyword === "patternProperties") patternFor(name, survey.patterns, childPointer(path, name));
    setOwn(named, name, prepare(schema, survey, childPointer(path, name)));
  }
  return named;
}
