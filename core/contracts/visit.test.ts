import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { measure } from "../json/measure.ts";
import { applyPatch, PatchError } from "../json/patch.ts";
import { toPlain } from "../json/plain.ts";
import { reduce } from "../json/reducers.ts";
import { parseJson, stringifyJson } from "../json/text.ts";
import { compileCondition } from "./condition.ts";
import { compileSchema } from "./validator.ts";

const item = { type: "object", required: ["id"], properties: { id: { type: "integer", maximum: 500 } } };
const $defs = { item, tree: { anyOf: [item, { type: "array", items: { $ref: "#/$defs/tree" } }] } };
const seven = { type: "object", required: ["id"], properties: { id: { const: 7 } } };
const OF_LISTS = [
  { items: item },
  { items: { $ref: "#/$defs/tree" }, uniqueItems: true },
  { prefixItems: [{ not: seven }, true], items: item },
  { contains: seven },
  { contains: seven, minContains: 0, maxContains: 1 },
  { contains: { not: item }, minContains: 2 },
  { anyOf: [{ items: { type: "string" } }, { items: item }] },
  { oneOf: [{ contains: seven }, { items: item }] },
  { not: { items: item } },
  { anyOf: [true, { prefixItems: [true, seven, true] }], unevaluatedItems: item },
];
const OF_OBJECTS = [
  { additionalProperties: item, propertyNames: { pattern: "^k" } },
  { patternProperties: { "^k": item, "1$": { not: seven } } },
  { patternProperties: { "^k": item }, unevaluatedProperties: false },
  { anyOf: [{ additionalProperties: { type: "string" } }, { additionalProperties: item }] },
];
const SCHEMAS = [
  ...OF_LISTS.map((list) => ({ $defs, properties: { list } })),
  ...OF_OBJECTS.map((fields) => ({ $defs, properties: { fields } })),
  {
    $schema: "http://json-schema.org/draft-07/schema#",
    properties: { list: { items: [true], additionalItems: item } },
  },
];

const path = fc.constantFrom(
  ...["-", "-", "-", "0", "1", "1/id", "7", "7/id", "60", "60/id", "64"].map((rest) => `/list/${rest}`),
  ...["k1", "k1/id", "k7", "k99", "other"].map((rest) => `/fields/${rest}`),
);
const good = fc.integer({ min: 0, max: 200 }).map((id) => `{"id":${id}}`);
const odd = fc.constantFrom('{"id":7}', '{"id":7.0}', '{"id":501}', "7", "3.0", '"é"', '[[{"id":1}]]', "{}");
const operation = fc.record({
  op: fc.constantFrom("add", "add", "replace", "replace", "remove", "move", "copy"),
  path,
  from: path,
  value: fc.oneof(good, odd).map((text) => parseJson(text)),
});
const move = fc.record({
  patch: fc.array(operation, { minLength: 1, maxLength: 2 }),
  /** How many payloads back it starts from, as after a revert or a write that lost. */
  back: fc.constantFrom(0, 0, 0, 1, 2),
  isChecked: fc.constantFrom(true, true, false),
});

test("a payload that patches have made is judged as one that is read afresh", () => {
  const checks = SCHEMAS.map((schema) => ({ check: compileSchema(schema), judge: compileCondition(schema) }));
  const outcomes = SCHEMAS.map(() => new Set());
  const findings = (payload) => ({
    size: measure(payload),
    plain: JSON.stringify(toPlain(payload)),
    union: reduce("union", payload.list, [{ id: 7 }, { id: 60 }, 7]),
    merged: reduce("merge_by_id", payload.list, [{ id: 7, seen: true }]),
    schemas: checks.map(({ check, judge }) => [check.accepts(payload), judge(payload)]),
  });
  fc.assert(
    fc.property(fc.array(move, { minLength: 8, maxLength: 8 }), (moves) => {
      const list = Array.from({ length: 64 }, (_, id) => ({ id }));
      const payloads = [{ list, fields: Object.fromEntries(list.slice(0, 20).map((one) => [`k${one.id}`, one])) }];
      findings(payloads[0]);
      for (const { patch, back, isChecked } of moves) {
        try {
          payloads.push(applyPatch(payloads.at(-1 - back) ?? payloads[0], patch));
        } catch (error) {
          if (!(error instanceof PatchError)) throw error;
          continue;
        }
        if (!isChecked) continue;
        const afresh = parseJson(stringifyJson(payloads.at(-1)));
        // Where a person has entered text, nothing is left out.
        const whole = checks.map(({ check }) => check(afresh, "", new Set(["text"])).length === 0);
        const found = findings(payloads.at(-1));
        expect(found.schemas.map(([accepted]) => accepted)).toEqual(whole);
        expect(stringifyJson(found)).toBe(stringifyJson(findings(afresh)));
        for (const [index, outcome] of whole.entries()) outcomes[index].add(outcome);
      }
    }),
    { ...SEEDED, numRuns: 25 },
  );
  expect(outcomes.map(({ size }) => size)).toEqual(SCHEMAS.map(() => 2));
});

test("a rule that has no item to look at does not take another's outcome", () => {
  expect(compileSchema({ items: { contains: { const: 1 } } })([[1], []], "")).toHaveLength(1);
  const short = { prefixItems: [{ type: "number" }, { type: "number" }], contains: { const: 2 } };
  expect(compileSchema({ not: short })([1], "")).toEqual([]);
});
