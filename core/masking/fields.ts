import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { type Content, contents } from "../protocol/contents.ts";
import { mapFields, mapItems } from "./walk.ts";

/** What the objects around a field say of it. */
export interface Around {
  session?: string;
  source?: string;
  path?: string;
  /** The object that gave the path. */
  holder?: JsonObject;
  /** The field's name, where its schema does not know it. */
  undeclared?: string;
}

type Handle = (content: Content, value: Json, around: Around) => Json;
type Mapper = (value: Json, handle: Handle, around: Around) => Json;

const mappers = new WeakMap<z.core.$ZodType, Mapper>();

/** Hands each field of a message to `handle`, with what its schema says it contains. What is ours is passed over. */
export function mapContents<Message>(schema: z.ZodType<Message>, message: Message, handle: Handle): Message {
  return mapperOf(schema)(message as Json, handle, {}) as Message;
}

/** What is around each field that has this content. */
export function findContent<Message>(schema: z.ZodType<Message>, message: Message, wanted: Content): Around[] {
  const found: Around[] = [];
  mapContents(schema, message, (content, value, around) => {
    if (content === wanted) found.push(around);
    return value;
  });
  return found;
}

function mapperOf(schema: z.core.$ZodType): Mapper {
  const known = mappers.get(schema);
  if (known) return known;
  const map = build(bare(schema));
  const mapper: Mapper = (value, handle, around) => (value == null ? value : map(value, handle, around));
  mappers.set(schema, mapper);
  return mapper;
}

function bare(schema: z.core.$ZodType): z.core.$ZodType {
  if (contents.get(schema)) return schema;
  if (schema instanceof z.ZodPipe) return bare(schema.out instanceof z.ZodTransform ? schema.in : schema.out);
  const { def } = schema._zod;
  return "innerType" in def ? bare(def.innerType as z.core.$ZodType) : schema;
}

/** Also for a value that is not of the shape that was declared. */
const asData: Mapper = (value, handle, around) => handle("data", value, around);

function build(schema: z.core.$ZodType): Mapper {
  const content = contents.get(schema)?.content;
  if (content === "ours") return (value) => value;
  if (content) return (value, handle, around) => handle(content, value, around);
  if (schema instanceof z.ZodObject) return objectMapper(schema);
  if (schema instanceof z.ZodUnion) return unionMapper(schema);
  if (schema instanceof z.ZodIntersection) return intersectionMapper(schema.def.left, schema.def.right);
  if (schema instanceof z.ZodArray) {
    const map = mapperOf(schema.element);
    return (value, handle, around) =>
      Array.isArray(value) ? mapItems(value, (item) => map(item, handle, around)) : asData(value, handle, around);
  }
  if (schema instanceof z.ZodRecord) {
    const [mapKey, map] = [mapperOf(schema.keyType), mapperOf(schema.valueType)];
    return (value, handle, around) =>
      isJsonObject(value)
        ? mapFields(
            value,
            (item) => map(item, handle, around),
            (key) => String(mapKey(key, handle, around)),
          )
        : asData(value, handle, around);
  }
  const { type } = schema._zod.def;
  if (type === "string")
    return (value, handle, around) => handle(typeof value === "string" ? "text" : "data", value, around);
  if (!["enum", "literal", "number", "boolean"].includes(type)) return asData;
  return (value, handle, around) => (typeof value === "object" ? asData(value, handle, around) : value);
}

function objectMapper({ shape }: z.ZodObject): Mapper {
  const fields = new Map(Object.entries(shape).map(([key, field]) => [key, mapperOf(field)]));
  const telling = Object.entries(shape).flatMap(([key, field]) => {
    const content = contents.get(bare(field))?.content;
    return content === "session" || content === "source" || content === "path" ? [{ key, content }] : [];
  });
  return (object, handle, outer) => {
    if (!isJsonObject(object)) return asData(object, handle, outer);
    let around = outer;
    for (const { key, content } of telling) {
      if (typeof object[key] !== "string") continue;
      around = { ...around, [content]: object[key] };
      if (content === "path") around.holder = object;
    }
    return mapFields(
      object,
      (value, key) => {
        const map = fields.get(key);
        if (map) return map(value, handle, around);
        return value === undefined ? value : asData(value, handle, { ...around, undeclared: key });
      },
      (key) => (fields.has(key) ? key : String(handle("pointer", key, around))),
    );
  };
}

function unionMapper(union: z.ZodUnion): Mapper {
  const tag = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : undefined;
  const fits = (option: z.core.$ZodType, value: Json): boolean | undefined =>
    tag === undefined
      ? z.safeParse(option, value).success
      : isJsonObject(value) && option._zod.propValues?.[tag]?.has(value[tag] as string);
  return (value, handle, around) => {
    const option = union.options.find((one) => fits(one, value));
    return (option ? mapperOf(option) : asData)(value, handle, around);
  };
}

/** What the left does not declare may be one of the fields that the right adds. */
function intersectionMapper(left: z.core.$ZodType, right: z.core.$ZodType): Mapper {
  const added = right instanceof z.ZodObject ? right.shape : {};
  return (value, handle, around) =>
    mapperOf(left)(
      value,
      (content, field, at) => {
        const declared = Object.hasOwn(added, at.undeclared ?? "") && added[at.undeclared ?? ""];
        return declared ? mapperOf(declared)(field, handle, around) : handle(content, field, at);
      },
      around,
    );
}
