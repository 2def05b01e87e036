import { Ajv, MissingRefError, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import type AjvCore from "ajv/dist/core.js";
import { describeValue, shorten } from "../json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import { toPlain } from "../json/plain.ts";
import { installFormats } from "./validator-formats.ts";
import { installKeywords, TooManyErrors, TooManyReferences, type Validation } from "./validator-keywords.ts";
import { explainErrors } from "./validator-messages.ts";
import type { Pattern } from "./validator-pattern.ts";
import { patternFor, prepareSchema, SchemaError } from "./validator-schema.ts";
import type { Violation } from "./violation.ts";

export { SchemaError } from "./validator-schema.ts";
export type { Violation } from "./violation.ts";

/**
 * Gives up to 50 violations, none for a valid value. `basePointer` is put before each path. `format` is checked only
 * on the texts in `entered`.
 */
export type Validator = (value: Json, basePointer: string, entered?: ReadonlySet<string>) => Violation[];

type Dialect = new (options: Options) => AjvCore;

const OPTIONS: Options = { strict: false, logger: false, verbose: true, ownProperties: true, validateFormats: false };
const ENDLESS = "its references loop without end, or multiply beyond reason; make each $ref lead into a field or item";

/** References that branch can take exponential time, so a validation may follow only so many. */
const BASE_REFERENCES = 100_000;
const REFERENCES_PER_BYTE = 20;

/** Compiles a JSON Schema (2020-12, unless `$schema` says otherwise). Nothing is fetched. */
export function compileSchema(schema: JsonObject | boolean): Validator {
  try {
    const check = build(schema);
    // These have nothing inside to descend into, so only the schema can make checking them endless.
    for (const probe of [null, true, 0, "", [], {}]) check(probe, "");
    return (value, basePointer, entered): Violation[] => {
      try {
        return check(value, basePointer, entered);
      } catch (error) {
        if (!ranAway(error)) throw error;
        return [{ path: basePointer, message: `cannot be checked against the schema: ${ENDLESS}` }];
      }
    };
  } catch (error) {
    throw toSchemaError(error);
  }
}

function build(schema: JsonObject | boolean): Validator {
  if (typeof schema !== "boolean" && !isJsonObject(schema)) {
    throw new SchemaError(`it must be an object, true or false, but is ${describeValue(schema)}`, "");
  }
  const dialect = dialectOf(schema);
  const patterns = new Map<string, Pattern>();
  const prepared = prepareSchema(schema, patterns);
  checkAgainstMetaSchema(prepared, dialect);

  const validation: Validation = { exact: undefined, referencesLeft: 0 };
  const regExp = Object.assign((source: string): Pattern => patternFor(source, patterns), { code: "patternFor" });
  const compile = (allErrors: boolean): ValidateFunction => {
    // An instance for each schema keeps their `$id`s apart, and is freed with the validator.
    const ajv = new dialect({ ...OPTIONS, allErrors, validateSchema: false, code: { regExp } });
    installKeywords(ajv, validation);
    installFormats(ajv, validation);
    return ajv.compile(prepared);
  };
  const run = (validate: ValidateFunction, value: Json, basePointer: string): Violation[] => {
    const plain = toPlain(value);
    validation.exact = plain === value ? undefined : value;
    validation.referencesLeft = BASE_REFERENCES;
    validation.moreReferences = () => REFERENCES_PER_BYTE * measure(value).bytes;
    try {
      if (validate(plain)) return [];
      const violations = explainErrors(validate.errors ?? [], value, basePointer);
      return violations.length > 0 ? violations : [{ path: basePointer, message: "does not match the schema" }];
    } finally {
      validation.exact = undefined;
      validation.moreReferences = undefined;
      validate.errors = null;
    }
  };

  const findAll = compile(true);
  let findFirst: ValidateFunction | undefined;
  return (value, basePointer, entered): Violation[] => {
    validation.entered = entered;
    try {
      return run(findAll, value, basePointer);
    } catch (error) {
      if (!(error instanceof TooManyErrors || error instanceof TooManyReferences)) throw error;
      findFirst ??= compile(false);
      return run(findFirst, value, basePointer);
    }
  };
}

function dialectOf(schema: JsonObject | boolean): Dialect {
  const uri = typeof schema === "boolean" ? undefined : schema.$schema;
  if (uri === undefined) return Ajv2020;
  const name = typeof uri === "string" ? /^https?:\/\/json-schema\.org\/(.*?)\/?schema#?$/.exec(uri)?.[1] : undefined;
  if (name === "draft/2020-12" || name === "") return Ajv2020;
  if (name === "draft/2019-09") return Ajv2019;
  if (name === "draft-07" || name === "draft-06") return Ajv;
  throw new SchemaError("this dialect is not supported; use 2020-12, 2019-09 or draft-07, or leave it out", "/$schema");
}

const metaValidators = new Map<Dialect, AjvCore>();

function checkAgainstMetaSchema(schema: JsonObject | boolean, dialect: Dialect): void {
  let ajv = metaValidators.get(dialect);
  if (!ajv) {
    ajv = new dialect(OPTIONS);
    installKeywords(ajv, { exact: undefined, referencesLeft: Number.POSITIVE_INFINITY });
    metaValidators.set(dialect, ajv);
  }
  if (ajv.validateSchema(schema)) return;
  const [first] = explainErrors(ajv.errors ?? [], schema, "");
  throw new SchemaError(`it ${first?.message ?? "is not a JSON Schema"}`, first?.path);
}

function ranAway(error: unknown): boolean {
  return error instanceof RangeError || error instanceof TooManyReferences;
}

function toSchemaError(error: unknown): SchemaError {
  if (error instanceof SchemaError) return error;
  if (ranAway(error)) return new SchemaError(ENDLESS);
  if (error instanceof MissingRefError) {
    const advice = "Other documents are never fetched: put the definition under $defs";
    return new SchemaError(`the reference ${shorten(error.missingRef, 200)} leads nowhere. ${advice}`);
  }
  return new SchemaError(shorten((error as Error).message, 300));
}
