import type { z } from "zod";

export type Schema = z.core.JSONSchema.BaseSchema;
/** What is read is plain JSON. What is written may be anything that the package can turn into JSON. */
export type Side = "read" | "written";

const SCALARS: Record<string, string> = {
  string: "str",
  integer: "int",
  number: "float",
  boolean: "bool",
  null: "None",
};
const KEYWORDS = /^(and|as|async|class|def|del|for|from|global|if|import|in|is|not|or|pass|raise|return|try|with)$/;

export const pascal = (text: string): string =>
  text.replace(/(?:^|[^a-z\d]+)([a-z\d])/gi, (_, first: string) => first.toUpperCase());

const idOf = (ref: string): string => ref.replace(/.*\//, "");

const literal = (value: unknown): string =>
  typeof value === "boolean" || value === null ? pascal(String(value ?? "none")) : JSON.stringify(value);

const docstring = (text: string | undefined): string[] => (text ? [`    ""${JSON.stringify(`${text}.`)}""`] : []);

/** Turns JSON Schemas into annotations, and collects the TypedDicts that those name. */
export class PythonTypes {
  /** By name, each after those that it uses. */
  readonly declarations = new Map<string, string>();
  readonly #components: Record<string, Schema>;
  /** By the text of its fields, so that a shape which is repeated inside others is declared once. */
  readonly #shapes = new Map<string, string>();
  readonly #read = new Set<string>();

  constructor(components: Record<string, Schema>) {
    this.#components = components;
  }

  /** Ask for all that is read first: a component that is also written then gets a second name for that. */
  annotation(schema: Schema, name: string, side: Side, nested = false): string {
    const of = (part: unknown, partName: string): string => this.annotation(part as Schema, partName, side, true);
    if (schema.$ref) return this.#component(idOf(schema.$ref), side);
    if (schema.allOf) return this.#typedDict(this.#merged(schema), idOf(schema.allOf[0]?.$ref ?? name), side, nested);
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return [...new Set(choices.map((choice) => of(choice, name + variantOf(choice))))].join(" | ");
    if (Array.isArray(schema.type)) return schema.type.map((type) => of({ ...schema, type }, name)).join(" | ");
    const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
    if (values) return `Literal[${values.map(literal).join(", ")}]`;
    if (schema.type === "array") {
      return `${side === "read" ? "list" : "Sequence"}[${of(schema.items ?? {}, `${name}Item`)}]`;
    }
    if (schema.type === "object") {
      if (schema.properties) return this.#typedDict(schema, name, side, nested);
      const value = of(schema.additionalProperties ?? {}, `${name}Value`);
      if (side === "read") return value === "Json" ? "JsonObject" : `dict[str, ${value}]`;
      return value === "object" ? "Fields" : `Mapping[str, ${value}]`;
    }
    if (side === "written" && schema.type === "string" && schema.format === "date-time") return "str | datetime";
    return SCALARS[String(schema.type)] ?? (side === "read" ? "Json" : "object");
  }

  #component(id: string, side: Side): string {
    const schema = this.#components[id] as Schema;
    if (side === "read") this.#read.add(id);
    const name = side === "written" && this.#read.has(id) && this.#differsBySide(schema) ? `${id}Input` : id;
    if (this.declarations.has(name)) return name;
    const annotation = this.annotation(schema, name, side);
    if (annotation !== name) this.#declare(name, `${name}: TypeAlias = ${annotation}`);
    return name;
  }

  /** One object for an intersection, which Python cannot spell. A key that only some choices have is optional. */
  #merged(schema: Schema): Schema {
    if (schema.$ref) return this.#merged(this.#components[idOf(schema.$ref)] as Schema);
    const parts = (schema.allOf ?? schema.oneOf)?.map((part) => this.#merged(part));
    if (!parts) return schema;
    const keys = [...new Set(parts.flatMap((part) => Object.keys(part.properties ?? {})))];
    const fieldAt = (key: string) => ({ anyOf: parts.flatMap((part) => (part.properties?.[key] ?? []) as Schema[]) });
    return {
      properties: Object.fromEntries(keys.map((key) => [key, fieldAt(key)])),
      required: keys.filter((key) => parts[schema.allOf ? "some" : "every"]((part) => part.required?.includes(key))),
    };
  }

  #differsBySide(schema: Schema): boolean {
    const [read, written] = (["read", "written"] as const).map((side) => {
      const trial = new PythonTypes(this.#components);
      return [trial.annotation(schema, "Trial", side), ...trial.declarations.values()].join();
    });
    return read !== written;
  }

  #typedDict(schema: Schema, name: string, side: Side, nested: boolean): string {
    const fields = Object.entries(schema.properties as Record<string, Schema>).map(([key, field]) => {
      const type = this.annotation(field, name + pascal(key), side, true);
      return { key, type: schema.required?.includes(key) ? type : `NotRequired[${type}]`, about: field.description };
    });
    const shape = JSON.stringify(fields);
    const known = nested ? this.#shapes.get(shape) : undefined;
    if (known) return known;
    if (nested) this.#shapes.set(shape, name);
    const lines =
      fields.length > 0 && fields.every(({ key }) => /^[a-z]\w*$/i.test(key) && !KEYWORDS.test(key))
        ? [`class ${name}(TypedDict):`, ...fields.flatMap((f) => [`    ${f.key}: ${f.type}`, ...docstring(f.about)])]
        : [`${name} = TypedDict("${name}", {`, ...fields.map((f) => `    "${f.key}": '${f.type}',`), "})"];
    this.#declare(name, lines.join("\n"));
    return name;
  }

  #declare(name: string, text: string): void {
    if ((this.declarations.get(name) ?? text) !== text) throw new Error(`Two Python types would be named ${name}`);
    this.declarations.set(name, text);
  }
}

/** What tells one object of a union from the others: its first fixed value, or else its first key. */
function variantOf({ properties = {} }: Schema): string {
  const fields = Object.values(properties) as Schema[];
  const fixed = fields.find((field) => typeof field.const === "string")?.const ?? fields[0]?.enum?.[0];
  return fixed === undefined ? "" : pascal(String(fixed));
}
