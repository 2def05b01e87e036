import { expect, test } from "vitest";
import { boundedChanges, describeChanges } from "./changes.ts";

function run(before, after) {
  const search = boundedChanges(before, after);
  for (let pauses = 0; ; pauses++) {
    const { done, value } = search.next();
    if (done) return { changes: value, pauses };
  }
}

test("a long list is compared in pieces, and one inserted item is one change", () => {
  const items = Array.from({ length: 10_000 }, (_, id) => ({ id }));
  const after = { items: structuredClone(items).toSpliced(4000, 0, { id: -1 }) };
  const { changes, pauses } = run({ items }, after);
  expect(changes).toEqual([{ path: "/items/4000", change: "added", after: { id: -1 } }]);
  expect(changes).toEqual(describeChanges({ items }, after));
  expect(pauses).toBeGreaterThan(100);
});

test("differences whose paths would fill a page are given by top-level key, and none is left out", () => {
  const under = (value) => ({ ["k".repeat(5000)]: Array(1000).fill(value) });
  expect(run({ deep: under(0), same: [1], gone: 1 }, { deep: under(1), same: [1], fresh: 2 }).changes).toEqual([
    { path: "/deep", change: "changed", before: under(0), after: under(1) },
    { path: "/fresh", change: "added", after: 2 },
    { path: "/gone", change: "removed", before: 1 },
  ]);
});
