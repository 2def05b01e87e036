import { getOwn, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { arrayIndex, childPointer, parsePointer, valueAt } from "../json/pointer.ts";

// These read a schema that has compiled, so they pass over whatever they do not know.

const MOST_DEPTH = 8;
const MOST_PATHS = 500;

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}

/** Where a reference within the document leads. */
function referredTo(root: Json, { $ref }: JsonObject): Json | undefined {
  if (typeof $ref !== "string" || !$ref.startsWith("#")) return undefined;
  if ($ref === "#" || $ref.startsWith("#/")) return valueAt(root, decodeURIComponent($ref.slice(1)));
  const definitions = isJsonObject(root) ? [root, ...entriesOf(root.$defs).map(([, named]) => named)] : [];
  return definitions.find((named) => isJsonObject(named) && named.$anchor === $ref.slice(1));
}

/** A schema, and every other that speaks of the same value through it. */
export function partsOf(root: Json, schema: Json | undefined, parts = new Set<JsonObject>()): JsonObject[] {
  if (isJsonObject(schema) && !parts.has(schema)) {
    parts.add(schema);
    const others = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"].flatMap((key) => listOf(schema[key]));
    const dependent = entriesOf(schema.dependentSchemas).map(([, other]) => other);
    for (const other of [referredTo(root, schema), ...others, ...dependent]) partsOf(root, other, parts);
  }
  return [...parts];
}

function keysOf(parts: JsonObject[]): string[] {
  const named = parts.flatMap((part) => [...entriesOf(part.properties).map(([key]) => key), ...listOf(part.required)]);
  return [...new Set(named.map(String))];
}

function partsBelow(root: Json, parts: JsonObject[], token: string): JsonObject[] {
  const below = new Set<JsonObject>();
  const index = arrayIndex(token);
  for (const { properties, prefixItems, items } of parts) {
    const item = index === undefined ? undefined : (listOf(prefixItems)[index] ?? items);
    partsOf(root, (isJsonObject(properties) ? getOwn(properties, token) : undefined) ?? item, below);
  }
  return [...below];
}

/** The top-level keys that a schema speaks of. */
export function keysNamed(schema: Json | undefined): Set<string> {
  return new Set(keysOf(partsOf(schema ?? null, schema)));
}

/** The innermost fields that a schema speaks of. A list is one field. */
export function pathsNamed(root: Json | undefined): string[] {
  const paths: string[] = [];
  function descend(parts: JsonObject[], path: string, above: JsonObject[]): void {
    const isEndless = parts.some((part) => part.properties && above.includes(part));
    const keys = isEndless || paths.length > MOST_PATHS || parsePointer(path).length >= MOST_DEPTH ? [] : keysOf(parts);
    if (keys.length === 0 && path !== "") paths.push(path);
    for (const key of keys)
      descend(partsBelow(root ?? null, parts, key), childPointer(path, key), [...above, ...parts]);
  }
  descend(partsOf(root ?? null, root), "", []);
  return paths;
}

/** The parts of a schema that speak of the value at `path`. */
export function partsAt(root: Json | undefined, path: string): JsonObject[] {
  const top = root ?? null;
  return parsePointer(path).reduce((parts, token) => partsBelow(top, parts, token), partsOf(top, root));
}
