import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { formatPointer, parsePointer, valueAt } from "./pointer.ts";

test("any keys survive being written as a pointer", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(..."~/01a") })), (keys) => {
      expect(parsePointer(formatPointer(keys))).toEqual(keys);
    }),
    SEEDED,
  );
});

test("a malformed pointer is explained", () => {
  expect(() => parsePointer("payload.name")).toThrow('must start with "/"');
  expect(() => parsePointer("/a~b")).toThrow('write "~" as "~0"');
});

test("only data is found", () => {
  const root = { a: ["x", null] };
  expect(valueAt(root, "/a/1")).toBeNull();
  for (const path of ["/a/length", "/a/01", "/a/0/0", "/constructor"]) expect(valueAt(root, path)).toBeUndefined();
});
