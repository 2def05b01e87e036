import { shorten } from "../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";

export type FieldPath = readonly string[];

/** What a JSON Schema plainly says of a value. Whatever it says in other ways counts as unsaid. */
export interface Shape {
  /** Absent where any type will do. An integer is a number. */
  types?: string[];
  fields: Map<string, Shape>;
  required: Set<string>;
  /** Whether it lists its fields, so that one which it does not name is not to be expected. */
  listed: boolean;
  items?: Shape;
}

const DEEPEST = 12;
/** References can loop and multiply. */
const MOST_SUBSCHEMAS = 5000;

const ANYTHING: Shape = { fields: new Map(), required: new Set(), listed: false };
const shapes = new WeakMap<JsonObject, Shape>();

export function typeOf(value: Json): string {
  if (value === null) return "null";
  if (isJsonNumber(value)) return "number";
  return Array.isArray(value) ? "array" : typeof value;
}

export function quoteField(path: FieldPath): string {
  return `\`${shorten(path.join("."), 80)}\``;
}

export function shapeOf(schema: JsonObject | boolean | undefined): Shape {
  if (!isJsonObject(schema)) return ANYTHING;
  const shape = shapes.get(schema) ?? read(schema, { root: schema, left: MOST_SUBSCHEMAS }, 0);
  shapes.set(schema, shape);
  return shape;
}

export function shapeAt(shape: Shape, path: FieldPath): Shape | undefined {
  return path.reduce<Shape | undefined>((parent, key) => parent?.fields.get(key), shape);
}

/** Each parent comes before its own fields. */
export function requiredPaths(shape: Shape): FieldPath[] {
  return [...shape.required].flatMap((key) => {
    return [[key], ...requiredPaths(shape.fields.get(key) ?? ANYTHING).map((rest) => [key, ...rest])];
  });
}

function read(schema: Json | undefined, reading: { root: JsonObject; left: number }, depth: number): Shape {
  if (!isJsonObject(schema) || depth > DEEPEST || reading.left-- <= 0) return ANYTHING;
  const inner = (part: Json | undefined): Shape => read(part, reading, depth + 1);
  const required = new Set(asList(schema.required).map(String));
  const fields = new Map([...required].map((key) => [key, ANYTHING]));
  if (isJsonObject(schema.properties)) {
    for (const [key, part] of Object.entries(schema.properties)) fields.set(key, inner(part));
  }
  const others = schema.additionalProperties;
  const isMap = schema.patternProperties !== undefined || (isJsonObject(others) && Object.keys(others).length > 0);
  const listed = !isMap && (fields.size > 0 || others === false);
  const parts = [...asList(schema.allOf), ...resolve(schema.$ref, reading.root)].map(inner);
  for (const choices of [asList(schema.anyOf), asList(schema.oneOf)]) {
    if (choices.length > 0) parts.push(choices.map(inner).reduce(either));
  }
  const items = schema.items === undefined ? undefined : inner(schema.items);
  return parts.reduce(both, { types: typesOf(schema), fields, required, listed, items });
}

function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

function resolve(reference: Json | undefined, root: JsonObject): Json[] {
  if (typeof reference !== "string" || !/^#(?:\/|$)/.test(reference)) return [];
  try {
    return [valueAt(root, decodeURIComponent(reference.slice(1))) ?? true];
  } catch {
    return [];
  }
}

function typesOf({ type, enum: values, const: only }: JsonObject): string[] | undefined {
  if (type !== undefined) {
    return (Array.isArray(type) ? type : [type]).map((name) => (name === "integer" ? "number" : String(name)));
  }
  if (only !== undefined) return [typeOf(only)];
  return Array.isArray(values) ? [...new Set(values.map(typeOf))] : undefined;
}

function both(a: Shape, b: Shape): Shape {
  return {
    types: a.types && b.types ? a.types.filter((type) => b.types?.includes(type)) : (a.types ?? b.types),
    fields: joinFields(a, b, both),
    required: new Set([...a.required, ...b.required]),
    listed: a.listed || b.listed,
    items: a.items ?? b.items,
  };
}

function either(a: Shape, b: Shape): Shape {
  return {
    types: a.types && b.types && [...new Set([...a.types, ...b.types])],
    fields: joinFields(a, b, either),
    required: new Set([...a.required].filter((key) => b.required.has(key))),
    listed: a.listed && b.listed,
  };
}

function joinFields(a: Shape, b: Shape, join: (a: Shape, b: Shape) => Shape): Map<string, Shape> {
  const fields = new Map(a.fields);
  for (const [key, shape] of b.fields) {
    const other = fields.get(key);
    fields.set(key, other ? join(other, shape) : shape);
  }
  return fields;
}
