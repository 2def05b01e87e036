import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch } from "../../core/json/patch.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { Context } from "../adapters/tool-calls/context.ts";
import { outlineOf, patchAfter } from "../adapters/tool-calls/input.ts";
import { fromStored, toStored } from "./stored.ts";

const replayed = (value) => fromStored(parseJson(stringifyJson(toStored(value))));

class Money {
  cents = 150;
}

test("whatever is made of JavaScript's own types comes back as it was", () => {
  const key = fc.oneof(fc.string(), fc.constantFrom("$Set", "$Object", "$Unstored", "__proto__"));
  const leaf = fc.oneof(fc.double(), fc.bigInt(), fc.string(), fc.date(), fc.uint8Array(), fc.float32Array());
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(fc.option(tie("value"), { nil: undefined }), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 2, noNullPrototype: true }),
      fc.array(tie("value"), { maxLength: 2 }).map((items) => new Set(items)),
      fc.array(fc.tuple(leaf, tie("value")), { maxLength: 2 }).map((items) => new Map(items)),
    ),
  }));
  const others = [Buffer.from("a"), new ArrayBuffer(2), new URL("https://example.com/a"), /a/gi, 1e20, 2n ** 53n, 5n];
  fc.assert(
    fc.property(value, (one) => void expect(replayed(one)).toStrictEqual(one)),
    { seed: 1, numRuns: 300, examples: others.map((one) => [one]) },
  );
});

test("an instance is what a model is told of it, and what JSON would lose is named", () => {
  const error = Object.assign(new RangeError("No"), { code: 7 });
  expect(replayed({ total: new Money(), error })).toMatchObject({
    total: { cents: 150 },
    error: { name: "RangeError", message: "No", code: 7 },
  });
  expect(() => toStored({ a: [new Headers()] })).toThrow("An instance of Headers at /a/0 cannot be stored");
});

test.each([{ $Date: "tomorrow" }, { $Set: 5 }, { $BigInt: 1.5 }, { $Bytes: 7 }])("a spoilt tag is named: %j", (due) => {
  expect(() => fromStored({ order: { due } })).toThrow(/^The \$\w+ at \/order\/due cannot be read/);
});

test("numbers that a tool did not touch stay as they are written, wherever it moves them", () => {
  const payload = parseJson('{"order":{"a":1,"b":2,"rate":1.10,"lines":[{"sum":2.0},0.10000000000000000001]}}');
  const context = new Context();
  context.show(payload);
  const { order } = context.value;
  context.value.order = { ...order, a: 3, b: 4, lines: [2, ...order.lines, 5] };
  expect(stringifyJson(applyPatch(payload, context.takeChanges()))).toBe(
    '{"order":{"a":3,"b":4,"rate":1.10,"lines":[2,{"sum":2.0},0.10000000000000000001,5]}}',
  );
});

test("a new run's context is the program's own, whatever an earlier run left under its keys", () => {
  const db = { query() {} };
  const context = new Context({ db, order: 2 });
  const earlier = { db: "old", order: 1, cart: { total: { $Unstored: "An instance of Money" } }, seen: true };
  context.show(context.over(earlier));
  expect(context.value).toEqual({ db, order: 2, seen: true });
});

test.each([
  [["a", "b"], ["a", "b", "c"], 1],
  [{ messages: ["a", "b"] }, { messages: ["a", "b", "c", "d"] }, 2],
  ["Hello", { prompt: "Goodbye" }, 1],
  [{ messages: ["a", "b"] }, { messages: ["b", "c", "d"] }, undefined],
  [["a", "b"], ["a"], undefined],
])("from an outline of %j, %j takes %s operations", (last, next, operations) => {
  const patch = patchAfter(outlineOf(last), next);
  expect(patch?.length).toBe(operations);
  if (patch) expect(applyPatch(last, patch)).toEqual(next);
});
