import { expect, test } from "vitest";
import { canonicalJson, jsonEqual, jsonIdentical } from "./equal.ts";
import { parseJson } from "./text.ts";

test.each([
  ["[2.0]", "[2.0]", true, true],
  ["2.0", "2", true, false],
  ["-0", "0", true, false],
  ["1e999", "10e998", true, false],
  ['{"a":1,"b":2}', '{"b":2,"a":1}', true, false],
  ["9007199254740993", "9007199254740992", false, false],
  ["1e-999", "0", false, false],
  ["2.0", '"2.0"', false, false],
  ["2.0", '{"text":"2.0"}', false, false],
  ['{"__proto__":{}}', '{"a":{}}', false, false],
  ["[]", "{}", false, false],
])("%s against %s: equal %s, identical %s", (left, right, equal, identical) => {
  const [a, b] = [parseJson(left), parseJson(right)];
  expect([jsonEqual(a, b), jsonEqual(b, a), canonicalJson(a) === canonicalJson(b)]).toEqual([equal, equal, equal]);
  expect(jsonIdentical(a, b)).toBe(identical);
});

test("a missing value is not null", () => {
  expect([jsonEqual(undefined, undefined), jsonEqual(undefined, null)]).toEqual([true, false]);
  expect(canonicalJson({ b: null, c: undefined, a: 1n })).toBe('{"a":1,"b":null}');
});
