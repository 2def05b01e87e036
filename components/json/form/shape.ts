import { VALUE_TYPES, type ValueType } from "@/components/json/preview.ts";
import { jsonEqual } from "@/core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "@/core/json/json.ts";
import { valueAt } from "@/core/json/pointer.ts";

/** A part of a schema, with the document that its `$ref`s point into. */
export interface Source {
  schema: Json | undefined;
  root: Json;
}

/** What several schemas together say about one value. It guides the form; the server judges the result. */
export interface Shape {
  /** Undefined where any type will do. */
  types: ValueType[] | undefined;
  whole: boolean;
  options: Json[] | undefined;
  description: string | undefined;
  default: Json | undefined;
  required: string[];
  declared: string[];
  /** No keys but the declared ones. */
  closed: boolean;
  /** It has alternatives or outside references, which no one set of fields can stand for. */
  opaque: boolean;
  child: (token: string | number) => Source[];
}

type Part = { schema: JsonObject; root: Json };

export function sourcesOf(schemas: readonly Json[]): Source[] {
  return schemas.map((schema) => ({ schema, root: schema }));
}

function resolve(reference: string, root: Json): Json | undefined {
  try {
    return reference.startsWith("#") ? valueAt(root, decodeURIComponent(reference.slice(1))) : undefined;
  } catch {
    return undefined;
  }
}

const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});

function ownTypes({ type }: JsonObject): ValueType[] | undefined {
  if (type === undefined) return undefined;
  const named = [type].flat().map((name) => (name === "integer" ? "number" : name));
  return VALUE_TYPES.filter((name) => named.includes(name));
}

export function shapeOf(sources: readonly Source[], around: readonly Json[] = []): Shape {
  const parts: Part[] = [];
  const nested: Shape[] = [];
  let types: ValueType[] | undefined;
  let options: Json[] | undefined;
  let opaque = false;

  function narrow(toTypes: ValueType[] | undefined, toOptions: Json[] | undefined): void {
    if (toTypes) types = (types ?? toTypes).filter((type) => toTypes.includes(type));
    if (toOptions) options = (options ?? toOptions).filter((one) => toOptions.some((other) => jsonEqual(one, other)));
  }

  function addAlternatives(branches: Json[], root: Json): void {
    const seen = [...around, ...parts.map((part) => part.schema)];
    const shapes = branches.map((schema) => shapeOf([{ schema, root }], seen));
    const real = shapes.filter((shape) => shape.types?.join() !== "null");
    const listed = real.length > 0 && real.every((shape) => shape.options);
    narrow(
      shapes.every((shape) => shape.types) ? [...new Set(shapes.flatMap((shape) => shape.types ?? []))] : undefined,
      listed ? shapes.flatMap((shape) => shape.options ?? [null]) : undefined,
    );
    if (real.length === 1) nested.push(...real);
    else if (!listed) opaque ||= real.some((shape) => shape.declared.length > 0 || !shape.types);
  }

  function add({ schema, root }: Source): void {
    if (!isJsonObject(schema) || around.includes(schema) || parts.some((part) => part.schema === schema)) return;
    parts.push({ schema, root });
    const listed = Array.isArray(schema.enum) ? schema.enum : undefined;
    narrow(ownTypes(schema), schema.const === undefined ? listed : [schema.const]);
    if (typeof schema.$ref === "string") {
      const target = resolve(schema.$ref, root);
      opaque ||= target === undefined;
      add({ schema: target, root });
    }
    for (const each of listOf(schema.allOf)) add({ schema: each, root });
    for (const branches of [schema.anyOf, schema.oneOf]) if (Array.isArray(branches)) addAlternatives(branches, root);
  }
  for (const source of sources) add(source);

  const texts = (own: (schema: JsonObject) => (Json | undefined)[], inner: (shape: Shape) => unknown[]): string[] => [
    ...new Set(
      [...parts.flatMap(({ schema }): unknown[] => own(schema)), ...nested.flatMap(inner)].filter(
        (each) => typeof each === "string",
      ),
    ),
  ];
  return {
    types,
    options,
    opaque: opaque || nested.some((shape) => shape.opaque),
    whole: parts.some(({ schema }) => [schema.type].flat().includes("integer")) || nested.some(({ whole }) => whole),
    closed: parts.some(({ schema }) => schema.additionalProperties === false && !schema.patternProperties),
    default: [...parts.map(({ schema }) => schema.default), ...nested.map((shape) => shape.default)].find(
      (each) => each !== undefined,
    ),
    description: texts(
      (schema) => [schema.description],
      (shape) => [shape.description],
    )[0],
    required: texts(
      (schema) => listOf(schema.required),
      (shape) => shape.required,
    ),
    declared: texts(
      (schema) => Object.keys(objectOf(schema.properties)),
      (shape) => shape.declared,
    ),
    child: (token) => [
      ...parts.map(({ schema, root }) => ({ schema: childSchema(schema, token), root })),
      ...nested.flatMap((shape) => shape.child(token)),
    ],
  };
}

function childSchema(schema: JsonObject, token: string | number): Json | undefined {
  if (typeof token === "string") {
    const others = schema.patternProperties ? undefined : schema.additionalProperties;
    return getOwn(objectOf(schema.properties), token) ?? others;
  }
  if (Array.isArray(schema.items)) return schema.items[token] ?? schema.additionalItems;
  return listOf(schema.prefixItems)[token] ?? schema.items;
}
