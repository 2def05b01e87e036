import { expect, test } from "vitest";
import { locate } from "./locate.ts";

const text = '{ "note": "a \\"b\\": }", "b": [1, {"c/d": 2.0}, []],\n "e": {"f":null} }';

test.each([
  ["/note", '"a \\"b\\": }"'],
  ["/b/0", "1"],
  ["/b/1/c~1d", "2.0"],
  ["/b/2", "[]"],
  ["/e/f", "null"],
  ["", text],
])("finds %s", (pointer, expected) => {
  const { from, to } = locate(text, pointer);
  expect(text.slice(from, to)).toBe(expected);
});

test("a missing field points at the object that lacks it", () => {
  expect(locate(text, "/e/g")).toMatchObject({ from: text.indexOf('{"f"'), found: false });
});

test("text that was cut anywhere gives a place inside it", () => {
  for (let length = 0; length < text.length; length++) {
    expect(locate(text.slice(0, length), "/e/f").to).toBeLessThanOrEqual(length);
  }
});
