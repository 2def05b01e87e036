import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyJson, anyJsonObject, SEEDED } from "../../test/support/json-arbitrary.ts";
import { diffJson } from "./diff.ts";
import { applyPatch } from "./patch.ts";
import { rebase } from "./rebase.ts";
import { parseJson, stringifyJson } from "./text.ts";

const LONG = "x".repeat(200);

describe("diffJson", () => {
  test.each([
    ["values", anyJson],
    ["objects", anyJsonObject],
    ["arrays", fc.array(fc.constantFrom(1, 2, LONG, `${LONG}y`, [LONG]))],
  ])("applying the diff of two %s gives the second's text", (_name, arbitrary) => {
    fc.assert(
      fc.property(arbitrary, arbitrary, (before, after) => {
        const stored = parseJson(stringifyJson(diffJson(before, after)));
        expect(stringifyJson(applyPatch(before, stored))).toBe(stringifyJson(after));
        expect(diffJson(after, parseJson(stringifyJson(after)))).toEqual([]);
      }),
      SEEDED,
    );
  });

  test("growth, an insertion and a removal cost only themselves", () => {
    expect(diffJson({ a: [] }, { a: [1, 2] }, "/payload")).toEqual([
      { op: "add", path: "/payload/a/-", value: 1 },
      { op: "add", path: "/payload/a/-", value: 2 },
    ]);
    expect(diffJson([1, 2, 3], [1, 9, 2, 3])).toEqual([{ op: "add", path: "/1", value: 9 }]);
    expect(diffJson([1, 2, 3], [2, 3])).toEqual([{ op: "remove", path: "/0" }]);
  });

  test("many small changes become one replace, but never of the top level", () => {
    expect(diffJson({ a: [1, 2, 3], b: 1 }, { a: [4, 5, 6], b: 2 })).toEqual([
      { op: "replace", path: "/a", value: [4, 5, 6] },
      { op: "replace", path: "/b", value: 2 },
    ]);
  });
});

describe("rebase", () => {
  test("without later edits it gives before, and with nothing to undo it gives current", () => {
    fc.assert(
      fc.property(anyJson, anyJson, (a, b) => {
        expect(stringifyJson(rebase(a, b, parseJson(stringifyJson(b))))).toBe(stringifyJson(a));
        expect(stringifyJson(rebase(a, a, b))).toBe(stringifyJson(b));
      }),
      SEEDED,
    );
  });

  test("changes to different fields are kept apart", () => {
    fc.assert(
      fc.property(anyJson, anyJson, anyJson, anyJson, (a, b, c, d) => {
        const result = rebase({ o: { step: a, edit: c } }, { o: { step: b, edit: c } }, { o: { step: b, edit: d } });
        expect(stringifyJson(result)).toBe(stringifyJson({ o: { step: a, edit: d } }));
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test.each([
    ["the later edit wins a clash", { a: 1 }, { a: 2, b: 1 }, { a: 3, b: 1 }, { a: 3 }],
    ["a later removal stays", { a: 1, b: 1 }, { a: 2 }, {}, { b: 1 }],
    ["an append goes and an earlier item's edit stays", [{ n: 1 }], [{ n: 1 }, "b"], [{ n: 2 }, "b"], [{ n: 2 }]],
    ["an append goes from among later changes", [1, 2], [1, 2, 3], [2, 3, 4], [2, 4]],
    ["an appended item that was edited stays", [1], [1, 2], [1, 9], [1, 9]],
    ["a removed item returns", [1, 2, 3], [1, 3], [0, 1, 3], [0, 1, 2, 3]],
    ["an item already put back returns once", [1, 2, 3], [1, 3], [1, 2, 3, 4], [1, 2, 3, 4]],
  ])("%s", (_name, before, after, current, expected) => {
    expect(rebase(before, after, current)).toEqual(expected);
  });
});
