import { expect, test } from "vitest";
import { toNative, toPlain } from "./plain.ts";
import { parseJson } from "./text.ts";

test("toPlain copies only what holds an ExactNumber", () => {
  const value = parseJson('{"__proto__":[2.0],"same":{"a":[1]}}');
  expect(Object.values(toPlain(value))).toStrictEqual([[2], { a: [1] }]);
  expect(toPlain(value).same).toBe(value.same);
  expect(toPlain(value)).toBe(toPlain(value));
});

test("toNative gives bigints for long whole numbers only", () => {
  const value = parseJson("[9007199254740993, -9007199254740994, 9007199254740991, 2.0, 1e3, 6.02e23]");
  expect(toNative(value)).toStrictEqual([9007199254740993n, -9007199254740994n, 9007199254740991, 2, 1000, 6.02e23]);
});
