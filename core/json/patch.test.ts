import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWithData, sharedData } from "../../test/support/data.ts";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { applyPatch, PatchError } from "./patch.ts";
import { parseJson, stringifyJson } from "./text.ts";

describeWithData("the JSON Patch test suite", () => {
  test("every enabled case passes and leaves its input alone", () => {
    const cases = ["tests.json", "spec_tests.json"]
      .flatMap((file) => parseJson(readFileSync(sharedData(`json-patch/${file}`), "utf8")))
      .filter((item) => !item.disabled);
    expect(cases).toHaveLength(108);
    for (const item of cases) {
      const text = stringifyJson(item);
      if ("error" in item) expect(() => applyPatch(item.doc, item.patch), text).toThrow(PatchError);
      else expect(applyPatch(item.doc, item.patch), text).toEqual(item.expected);
      expect(stringifyJson(item)).toBe(text);
    }
  });
});

test("a patch gives what its operations give one at a time, whatever it copies and moves", () => {
  const pointer = fc.array(fc.constantFrom("/a", "/b"), { maxLength: 3 }).map((keys) => keys.join(""));
  const op = fc.constantFrom("add", "copy", "copy", "move", "remove", "replace");
  const operation = fc.record({ op, path: pointer, from: pointer, value: fc.nat(9).map((n) => ({ a: { n } })) });
  fc.assert(
    fc.property(fc.array(operation, { minLength: 10, maxLength: 20 }), (operations) => {
      const root = { a: { a: {}, b: {} }, b: {} };
      let expected = stringifyJson(root);
      const patch = operations.filter((each) => {
        try {
          expected = stringifyJson(applyPatch(parseJson(expected), [each]));
          return true;
        } catch {
          return false;
        }
      });
      const inputs = stringifyJson([root, patch]);
      expect(stringifyJson(applyPatch(root, patch))).toBe(expected);
      expect(stringifyJson([root, patch])).toBe(inputs);
    }),
    SEEDED,
  );
});

test("keys keep their place and untouched values are shared", () => {
  const root = { a: 1, b: 2, c: [] };
  const result = applyPatch(root, [
    { op: "replace", path: "/a", value: 3 },
    { op: "add", path: "/b", value: 4 },
  ]);
  expect(stringifyJson(result)).toBe('{"a":3,"b":4,"c":[]}');
  expect(result.c).toBe(root.c);
});

test("prototype keys are data", () => {
  for (const path of ["/__proto__/x", "/constructor/prototype/x"]) {
    expect(() => applyPatch({}, [{ op: "add", path, value: 1 }])).toThrow("does not exist");
  }
  const result = applyPatch({}, [
    { op: "add", path: "/__proto__", value: {} },
    { op: "add", path: "/__proto__/x", value: 1 },
  ]);
  expect(stringifyJson(result)).toBe('{"__proto__":{"x":1}}');
  expect(result.x).toBeUndefined();
});

test("an error names the operation and the cause", () => {
  const patch = [
    { op: "test", path: "/n", value: parseJson("2.0") },
    { op: "test", path: "/n", value: "2" },
  ];
  const message = expect.stringContaining('/n is the number 2, not the text "2"');
  expect(() => applyPatch({ n: 2 }, patch)).toThrow(expect.objectContaining({ index: 1, path: "/n", message }));
});

test("a patch that doubles the document is stopped without expanding it", () => {
  const doubling = Array.from({ length: 40 }, () => ({ op: "copy", from: "", path: "/-" }));
  expect(() => applyPatch([1], doubling, { maxBytes: 64e6 })).toThrow(expect.objectContaining({ limit: "bytes" }));
  expect(() => applyPatch([1], doubling, { maxDepth: 40 })).toThrow(expect.objectContaining({ limit: "depth" }));
  expect(() => applyPatch([1], [...doubling, { op: "test", path: "/40", value: [1] }])).toThrow("test failed");
});

test("a result may be exactly as large as the limit", () => {
  const patch = [{ op: "add", path: "/-", value: 2 }];
  expect(applyPatch([1], patch, { maxBytes: 5 })).toEqual([1, 2]);
  expect(() => applyPatch([1], patch, { maxBytes: 4 })).toThrow("limit of 4 bytes");
});
