import { _, type Code, type CodeKeywordDefinition, type KeywordCxt, type Name } from "ajv";
import type AjvCore from "ajv/dist/core.js";
import type { Container } from "../json/json.ts";
import { exactOf } from "../json/plain.ts";
import type { Validation } from "./validator-keywords.ts";
import { Visit } from "./visit.ts";

const LOOPS = [
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
  ...["additionalProperties", "patternProperties", "propertyNames"],
];

type Begin = (context: KeywordCxt) => Name;

/** Sends ajv's passes over items and fields through a Visit, so that they leave out what has not changed. */
export function installVisits(ajv: AjvCore, validation: Validation): void {
  const used = new Set<string>();
  function around(keyword: string, before: (context: KeywordCxt) => (() => void) | undefined): void {
    const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition | false;
    if (!definition) return;
    const { code } = definition;
    definition.code = (context: KeywordCxt): void => {
      used.add(keyword);
      const after = before(context);
      code(context);
      after?.();
    };
  }
  const begin: Begin = ({ gen, data, keyword }) => {
    const visit = (container: Container): Visit => {
      // A dynamic reference means one thing here and another there, and unevaluatedProperties needs every match.
      const isDynamic = used.has("$recursiveRef") || used.has("$dynamicRef");
      const needsAll = isDynamic || (keyword === "patternProperties" && used.has("unevaluatedProperties"));
      const rule = validation.usesNotes && !needsAll ? visit : undefined;
      return new Visit(validation.exact === undefined ? container : exactOf(container), rule, validation);
    };
    return gen.const("visit", _`${gen.scopeValue("func", { ref: visit })}(${data})`);
  };
  for (const keyword of ["$recursiveRef", "$dynamicRef", "unevaluatedProperties"]) around(keyword, () => undefined);
  for (const keyword of LOOPS) around(keyword, (context) => visitInLoops(context, begin));
  around("properties", (context) => visitProperties(context, begin));
}

function visitInLoops(context: KeywordCxt, begin: Begin): () => void {
  const { gen, keyword } = context;
  const { forRange, forIn } = gen;
  function loop(placesOf: (visit: Name) => Code, body: (place: Name) => void): typeof gen {
    const visit = begin(context);
    gen.forOf("place", placesOf(visit), (place) => {
      const before = gen.const("before", _`errors`);
      // The loops within are other keywords'.
      Object.assign(gen, { forRange, forIn });
      body(place);
      Object.assign(gen, visiting);
      // What adds nothing to `contains` is an item that does not match.
      gen.code(_`${visit}.saw(${place}, (errors === ${before}) === ${keyword !== "contains"})`);
    });
    return gen.code(_`${visit}.end()`);
  }
  const visiting: Pick<typeof gen, "forRange" | "forIn"> = {
    forRange: (_name, start, _end, body) => loop((visit) => _`${visit}.items(${start})`, body),
    forIn: (_name, _object, body) => loop((visit) => _`${visit}.fields()`, body),
  };
  const isTuple = Array.isArray(context.schema);
  if (!isTuple) Object.assign(gen, visiting);
  mendEmptyLoops(context);
  return () => Object.assign(gen, { forRange, forIn });
}

/** ajv goes by the outcome of the last item that it looked at, which is that of another list if there was none. */
function mendEmptyLoops(context: KeywordCxt): void {
  const { gen, parentSchema, it } = context;
  const before = gen.const("before", _`errors`);
  const [ok, result, subschema] = [
    context.ok.bind(context),
    context.result.bind(context),
    context.subschema.bind(context),
  ];
  context.ok = (): void => ok(_`errors === ${before}`);
  if (context.keyword !== "contains" || (it.opts.next && parentSchema.minContains === 0)) return;
  const looked = gen.let("looked", false);
  let hasLoop = false;
  context.subschema = (...args: Parameters<typeof subschema>): ReturnType<typeof subschema> => {
    hasLoop = true;
    gen.assign(looked, true);
    return subschema(...args);
  };
  context.result = (valid, ...actions): void => result(hasLoop ? _`${looked} && ${valid}` : valid, ...actions);
}

function visitProperties(context: KeywordCxt, begin: Begin): () => void {
  const { gen } = context;
  const visit = begin(context);
  const subschema = context.subschema.bind(context);
  context.subschema = (...[applied, valid]: Parameters<typeof subschema>): ReturnType<typeof subschema> => {
    const key = applied.dataProp as string;
    gen.if(_`${visit}.needs(${key})`);
    const result = subschema(applied, valid);
    gen.code(_`${visit}.saw(${key}, ${valid})`).else().var(valid, true);
    gen.endIf();
    return result;
  };
  return () => gen.code(_`${visit}.end()`);
}
