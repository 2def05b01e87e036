import { z } from "zod";

type JsonSchema = Record<string, unknown>;
type Definition = z.core.$ZodTypes["_zod"]["def"];
type Side = "input" | "output";

/** The server has no back-references. Look-around stays out too, as a registered version must come out the same. */
const UNPORTABLE_PATTERN = /\(\?<?[=!]|\\[1-9k]/;

/**
 * The JSON Schema of what a zod schema takes or gives. What JSON Schema cannot say is left open, so that the
 * server does not refuse what zod accepts; the worker runs the zod schema as well.
 */
export function toJsonSchema(schema: z.ZodType, side: Side): JsonSchema {
  return describe(schema, side, (def, json) => loosen(def, json, side));
}

/** What a person's edit must fit, with Dates and bigints as JSON holds them. */
export function toParameters(schema: z.ZodType): JsonSchema {
  return describe(schema, "input", (def, json) => {
    loosen(def, json, "input");
    if (def.type === "date") Object.assign(json, { type: "string", format: "date-time" });
    if (def.type === "bigint" && !def.coerce) json.type = "integer";
  });
}

/** A gate's `when`, such that the server holds whatever it cannot be sure of. */
export function toCondition(schema: z.ZodType): JsonSchema {
  return describe(schema, "input", (def, json) => {
    // A number needs no coercion, and the server holds a value of any other type.
    const isCoercedNumber =
      def.type === "number" && def.coerce && !checksOf(def).some(({ check }) => check === "overwrite");
    loosen(isCoercedNumber ? { ...def, coerce: false } : def, json, "input");
    // Options that were loosened can overlap, and a value that fits two of them would then pass.
    const overlaps = def.type === "union" && !("discriminator" in def) && json.oneOf !== undefined;
    if (overlaps) {
      json.anyOf = json.oneOf;
      delete json.oneOf;
    }
    // Left empty, it would ask only whether the field is there, and a missing one would pass.
    const isUnsaid = testsInCode(def) && Object.keys(json).every((key) => key === "description" || key === "title");
    if (isUnsaid) json.type = ["string", "number", "boolean", "object", "array", "null"];
  });
}

function testsInCode(def: Definition): boolean {
  return changesValueFirst(def) || checksOf(def).length > 0 || ["custom", "date", "bigint", "pipe"].includes(def.type);
}

function describe(schema: z.ZodType, side: Side, adjust: (def: Definition, json: JsonSchema) => void): JsonSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io: side,
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => adjust(zodSchema._zod.def, jsonSchema),
  });
  return described;
}

function loosen(def: Definition, json: JsonSchema, side: Side): void {
  // A default may be computed, such as the time, and would make another contract on every start.
  delete json.default;
  if (def.type === "object" && !def.catchall) delete json.additionalProperties;
  if (def.type === "object" && side === "input" && Array.isArray(json.required)) {
    json.required = json.required.filter((key) => def.shape[key]?._zod.def.type !== "catch");
  }
  if (side === "input" && changesValueFirst(def)) {
    for (const key of Object.keys(json)) if (key !== "description" && key !== "title") delete json[key];
    if (def.type === "string" && !def.coerce) json.type = "string";
  }
  if (def.type === "string" && [def, ...checksOf(def)].some(hasUnportablePattern)) {
    delete json.pattern;
    delete json.allOf;
  }
}

function checksOf(def: z.core.$ZodTypeDef): z.core.$ZodCheckDef[] {
  return def.checks?.map((check) => check._zod.def) ?? [];
}

/** Coercion, `preprocess`, `catch` and `trim` let through values that the rules after them would not. */
function changesValueFirst(def: Definition): boolean {
  if (def.type === "catch" || ("coerce" in def && def.coerce)) return true;
  if (def.type === "pipe") return def.in._zod.def.type === "transform";
  return checksOf(def).some(({ check }) => check === "overwrite");
}

function hasUnportablePattern(def: object): boolean {
  if (!("pattern" in def && def.pattern instanceof RegExp)) return false;
  if (/[imsv]/.test(def.pattern.flags)) return true;
  const isUsersOwn = "format" in def && def.format === "regex";
  return isUsersOwn && UNPORTABLE_PATTERN.test(def.pattern.source);
}

/** A stage's input shares the payload with every other stage, so even a strict object must allow their keys. */
export function allowingOtherKeys(schema: z.ZodType): z.ZodType {
  const { def } = (schema as unknown as z.core.$ZodTypes)._zod;
  if (def.type !== "object" || def.catchall?._zod.def.type !== "never") return schema;
  return z.core.clone(schema, { ...def, catchall: undefined } as z.core.$ZodTypeDef as typeof schema._zod.def);
}
