import { expect, test } from "vitest";
import { ReducerError, reduce } from "./reducers.ts";
import { parseJson, stringifyJson } from "./text.ts";

test.each([
  ["replace", "[1]", "null", "null"],
  ["append", "null", "1", "[1]"],
  ["append", "[1]", "[1,[2]]", "[1,1,[2]]"],
  ["union", '[2,{"a":1,"b":2}]', '[2.0,"2","2",{"b":2,"a":1}]', '[2,{"a":1,"b":2},"2"]'],
  [
    "merge",
    '{"a":{"b":1},"c":[1]}',
    '{"a":{"__proto__":{"x":1}},"c":[2]}',
    '{"a":{"b":1,"__proto__":{"x":1}},"c":[2]}',
  ],
  ["merge_by_id", '[{"id":1,"a":1}]', '[{"id":"1"},{"id":1,"b":2}]', '[{"id":1,"a":1,"b":2},{"id":"1"}]'],
  ["sum", "null", "2.0", "2.0"],
  ["sum", "1.5", "2", "3.5"],
  ["sum", "9007199254740991", "2", "9007199254740993"],
  ["sum", "9007199254740993", "-9007199254740992", "1"],
  ["min", "9007199254740993", "9007199254740992", "9007199254740992"],
  ["max", "-9007199254740993", "-9007199254740992", "-9007199254740992"],
  ["max", "3", "2", "3"],
])("%s of %s and %s is %s", (reducer, current, incoming, expected) => {
  const inputs = [parseJson(current), parseJson(incoming)];
  expect(stringifyJson(reduce(reducer, ...inputs))).toBe(expected);
  expect(inputs.map((input) => stringifyJson(input))).toEqual([current, incoming]);
});

test.each([
  ["append", "a", 1, 'the value in the payload is the text "a"'],
  ["merge", {}, [], "the new value is an array"],
  ["merge_by_id", undefined, [{ a: 1 }], "new item 0 has none"],
  ["sum", 1, "2", "needs a number"],
  ["sum", 1e308, 1e308, "overflows"],
])("%s refuses %j and %j", (reducer, current, incoming, cause) => {
  expect(() => reduce(reducer, current, incoming)).toThrow(ReducerError);
  expect(() => reduce(reducer, current, incoming)).toThrow(cause);
});
