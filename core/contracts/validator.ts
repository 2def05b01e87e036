import { Ajv, type ErrorObject, MissingRefError, type Options, type ValidateFunction } from "ajv";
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
import { installVisits } from "./validator-visits.ts";
import type { Violation } from "./violation.ts";

export { SchemaError } from "./validator-schema.ts";
export type { Violation } from "./violation.ts";

/**
 * Gives up to 50 violations, none for a valid value. `basePointer` is put before each path. `format` is checked only
 * on the texts in `entered`.
 */
export interface Validator {
  (value: Json, basePointer: string, entered?: ReadonlySet<string>): Violation[];
  /** Costs only what has changed since an earlier value, even where the answer is no. */
  accepts(value: Json): boolean;
}

type Dialect = new (options: Options) => AjvCore;

const OPTIONS: Options = { strict: false, logger: false, verbose: true, ownProperties: true, validateFormats: false };
const ENDLESS = "its references loop without end, or multiply beyond reason; make each $ref lead into a field or item";

/** References that branch can take exponential time, so a validation may follow only so many. */
const BASE_REFERENCES = 100_000;
const REFERENCES_PER_BYTE = 20;

/** ajv copies its list of errors at each failing `$ref`, which is quadratic. */
const MOST_ERRORS = 10_000;
/** A valid value has errors too, in the alternatives that it does not match. */
const MOST_UNREAD_ERRORS = 50;

type Run = (value: Json, usesNotes: boolean, entered?: ReadonlySet<string>) => ErrorObject[] | null;

/** Compiles a JSON Schema (2020-12, unless `$schema` says otherwise). Nothing is fetched. */
export function compileSchema(schema: JsonObject | boolean): Validator {
  try {
    const run = build(schema);
    // These have nothing inside to descend into, so only the schema can make checking them endless.
    for (const probe of [null, true, 0, "", [], {}]) run(probe, false);
    const passes = (value: Json): boolean | undefined => unlessEndless(() => run(value, true) === null);
    function violationsOf(value: Json, basePointer: string, entered?: ReadonlySet<string>): Violation[] {
      const errors = run(value, false, entered);
      if (!errors) return [];
      const violations = explainErrors(errors, value, basePointer);
      return violations.length > 0 ? violations : [{ path: basePointer, message: "does not match the schema" }];
    }
    function check(value: Json, basePointer: string, entered?: ReadonlySet<string>): Violation[] {
      // What has changed tells whether a value is valid. The violations always come from a check of all of it.
      if (!entered?.size && passes(value)) return [];
      const violations = unlessEndless(() => violationsOf(value, basePointer, entered));
      return violations ?? [{ path: basePointer, message: `cannot be checked against the schema: ${ENDLESS}` }];
    }
    return Object.assign(check, { accepts: (value: Json) => passes(value) ?? check(value, "").length === 0 });
  } catch (error) {
    throw toSchemaError(error);
  }
}

function unlessEndless<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (ranAway(error)) return undefined;
    throw error;
  }
}

function build(schema: JsonObject | boolean): Run {
  if (typeof schema !== "boolean" && !isJsonObject(schema)) {
    throw new SchemaError(`it must be an object, true or false, but is ${describeValue(schema)}`, "");
  }
  const dialect = dialectOf(schema);
  const patterns = new Map<string, Pattern>();
  const prepared = prepareSchema(schema, patterns);
  checkAgainstMetaSchema(prepared, dialect);

  const validation: Validation = { exact: undefined, referencesLeft: 0, mostErrors: 0, values: 0 };
  const regExp = Object.assign((source: string): Pattern => patternFor(source, patterns), { code: "patternFor" });
  const compile = (allErrors: boolean): ValidateFunction => {
    // An instance for each schema keeps their `$id`s apart, and is freed with the validator.
    const ajv = new dialect({ ...OPTIONS, allErrors, validateSchema: false, code: { regExp } });
    installKeywords(ajv, validation);
    installFormats(ajv, validation);
    installVisits(ajv, validation);
    return ajv.compile(prepared);
  };
  const findAll = compile(true);
  let findFirst: ValidateFunction | undefined;

  /** Gives ajv's errors, or null for a valid value. */
  function run(validate: ValidateFunction, value: Json): ErrorObject[] | null {
    const plain = toPlain(value);
    validation.exact = plain === value ? undefined : value;
    validation.referencesLeft = BASE_REFERENCES;
    validation.moreReferences = () => REFERENCES_PER_BYTE * measure(value).bytes;
    try {
      return validate(plain) ? null : (validate.errors ?? []);
    } finally {
      validation.exact = undefined;
      validation.moreReferences = undefined;
      validate.errors = null;
    }
  }

  return (value, usesNotes, entered): ErrorObject[] | null => {
    validation.entered = entered;
    validation.usesNotes = usesNotes;
    validation.mostErrors = usesNotes ? MOST_UNREAD_ERRORS : MOST_ERRORS;
    try {
      return run(findAll, value);
    } catch (error) {
      if (!(error instanceof TooManyErrors || error instanceof TooManyReferences)) throw error;
      findFirst ??= compile(false);
      return run(findFirst, value);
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
    installKeywords(ajv, {
      exact: undefined,
      referencesLeft: Number.POSITIVE_INFINITY,
      mostErrors: MOST_ERRORS,
      values: 0,
    });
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
