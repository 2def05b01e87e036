import { _, type Code, type CodeKeywordDefinition, type KeywordCxt, Name, type SchemaCxt } from "ajv";
import { evaluatedPropsToName } from "ajv/dist/compile/util.js";
import type AjvCore from "ajv/dist/core.js";
import type { AnySchemaObject, KeywordErrorCxt } from "ajv/dist/types/index.js";
import { jsonEqual } from "../json/equal.ts";
import type { Json } from "../json/json.ts";
import { hasNoRepeats } from "../json/list-index.ts";
import { compareNumbers, isMultipleOf } from "../json/number.ts";
import { valueAt } from "../json/pointer.ts";
import { EXACT_KEYWORD, GUARD_KEYWORD } from "./validator-schema.ts";
import type { Effort } from "./visit.ts";

/** What the keywords know of the validation under way. */
export type Validation = Effort & {
  /** The value with its ExactNumbers, where it has any: ajv sees only the nearest numbers. */
  exact: Json | undefined;
  entered?: ReadonlySet<string>;
  /** Whether to leave out what has been settled before. */
  usesNotes?: boolean;
  mostErrors: number;
  referencesLeft: number;
  /** Asked once those are used up, since it has to measure the whole value. */
  moreReferences?: () => number;
};

export class TooManyErrors extends Error {}
export class TooManyReferences extends Error {}

/** For each bound, how a value may compare with it. */
const BOUNDS = { minimum: [0, 1], maximum: [-1, 0], exclusiveMinimum: [1], exclusiveMaximum: [-1] };

type DataContext = { instancePath: string };

export function installKeywords(ajv: AjvCore, validation: Validation): void {
  replaceComparisons(ajv, validation);
  for (const keyword of ["anyOf", "oneOf", "contains"]) countCauses(ajv.getKeyword(keyword) as CodeKeywordDefinition);
  mendUnevaluatedItems(ajv.getKeyword("unevaluatedItems") as CodeKeywordDefinition | false);
  mendIf(ajv.getKeyword("if") as CodeKeywordDefinition);
  const follow = (): void => {
    if (--validation.referencesLeft >= 0) return;
    validation.referencesLeft = (validation.moreReferences?.() ?? 0) - 1;
    validation.moreReferences = undefined;
    if (validation.referencesLeft < 0) throw new TooManyReferences();
  };
  ajv.addKeyword({
    keyword: GUARD_KEYWORD,
    before: "$comment",
    code({ gen, parentSchema }: KeywordCxt): void {
      if (ajv.opts.allErrors) {
        const stop = gen.scopeValue("func", { ref: TooManyErrors });
        gen.if(_`errors > ${gen.scopeValue("obj", { ref: validation })}.mostErrors`, () => gen.throw(_`new ${stop}()`));
      }
      if (parentSchema.$ref || parentSchema.$dynamicRef) gen.code(_`${gen.scopeValue("func", { ref: follow })}()`);
    },
  });
}

/** ajv's own round long numbers, throw on a key named `valueOf`, and take quadratic time over uniqueItems. */
function replaceComparisons(ajv: AjvCore, validation: Validation): void {
  const exactly = (data: Json, at?: DataContext): Json => {
    if (validation.exact === undefined || typeof data === "string" || !at) return data;
    return valueAt(validation.exact, at.instancePath) ?? data;
  };
  for (const keyword of ["const", "enum", "uniqueItems", "multipleOf", ...Object.keys(BOUNDS)])
    ajv.removeKeyword(keyword);
  for (const [keyword, orders] of Object.entries(BOUNDS)) {
    ajv.addKeyword({
      keyword,
      type: "number",
      errors: false,
      compile: (nearest: number, schema: AnySchemaObject) => (data: number, at?: DataContext) => {
        if (data !== nearest) return orders.includes(Math.sign(data - nearest));
        const limit = schema[EXACT_KEYWORD]?.[keyword] ?? nearest;
        return orders.includes(Math.sign(compareNumbers(exactly(data, at) as number, limit)));
      },
    });
  }
  ajv.addKeyword({
    keyword: "const",
    errors: false,
    compile: (allowed: Json) => (data: Json, at?: DataContext) => jsonEqual(allowed, exactly(data, at)),
  });
  ajv.addKeyword({
    keyword: "enum",
    schemaType: "array",
    errors: false,
    compile: (allowed: Json[]) => (data: Json, at?: DataContext) => {
      const value = exactly(data, at);
      return allowed.some((choice) => jsonEqual(choice, value));
    },
  });
  ajv.addKeyword({
    keyword: "uniqueItems",
    type: "array",
    errors: false,
    compile: (unique: boolean) => (data: Json[], at?: DataContext) =>
      !unique || hasNoRepeats(exactly(data, at) as Json[]),
  });
  ajv.addKeyword({
    keyword: "multipleOf",
    type: "number",
    errors: false,
    compile: (step: number) => (data: number) => isMultipleOf(data, step),
  });
}

/**
 * ajv lists the errors of a keyword's subschemas just before the keyword's own, with nothing to tell them apart.
 * This adds `causes`, their number, and `ends`, where each alternative's errors end among them.
 */
function countCauses(definition: CodeKeywordDefinition): void {
  const { code, error } = definition;
  const endsOf = new WeakMap<KeywordErrorCxt, Code>();
  definition.code = (context: KeywordCxt): void => {
    const subschema = context.subschema.bind(context);
    context.subschema = (...args: Parameters<typeof subschema>): ReturnType<typeof subschema> => {
      const result = subschema(...args);
      const end = context.gen.var("end", _`errors - ${context.errsCount}`);
      endsOf.set(context, _`${endsOf.get(context) ?? _``}${end},`);
      return result;
    };
    code(context);
  };
  definition.error = {
    message: error?.message ?? "",
    params: (context: KeywordErrorCxt): Code => {
      const own = typeof error?.params === "function" ? error.params(context) : _`{}`;
      return _`{...${own}, causes: errors - ${context.errsCount}, ends: [${endsOf.get(context) ?? _``}]}`;
    },
  };
}

/** ajv notes "every item" as true and "none" as undefined, and then compares that with the array's length. */
function mendUnevaluatedItems(definition: CodeKeywordDefinition | false): void {
  if (!definition) return;
  const { code } = definition;
  definition.code = (context: KeywordCxt): void => {
    const { gen, it } = context;
    if (it.items instanceof Name) it.items = gen.const("seen", _`${it.items} === true ? Infinity : ${it.items} || 0`);
    code(context);
  };
}

/** For unevaluatedProperties, ajv counts what an `if` looked at even where it failed, and never where it stands alone. */
function mendIf(definition: CodeKeywordDefinition): void {
  const { code } = definition;
  definition.code = (context: KeywordCxt): void => {
    const { gen, it, parentSchema } = context;
    if (parentSchema.then === undefined && parentSchema.else === undefined)
      parentSchema.else = { [GUARD_KEYWORD]: true };
    // What was evaluated earlier has to be declared outside the branch that adds to it.
    if (it.opts.unevaluated) {
      if (it.props !== true && !(it.props instanceof Name)) it.props = evaluatedPropsToName(gen, it.props);
      if (it.items !== true && !(it.items instanceof Name)) it.items = gen.var("items", it.items ?? 0);
    }
    const subschema = context.subschema.bind(context);
    const mergeEvaluated = context.mergeEvaluated.bind(context);
    let condition: { result: SchemaCxt; held: Name } | undefined;
    context.subschema = (...[applied, held]: Parameters<typeof subschema>): SchemaCxt => {
      const result = subschema(applied, held);
      if (applied.keyword === "if") condition = { result, held };
      return result;
    };
    context.mergeEvaluated = (result: SchemaCxt, toName?: typeof Name): void => {
      if (result === condition?.result) gen.if(condition.held, () => mergeEvaluated(result, Name));
      else mergeEvaluated(result, toName);
    };
    code(context);
  };
}
