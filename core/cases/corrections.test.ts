import { expect, test } from "vitest";
import { correctionsBetween } from "./corrections.ts";

test("a row removed from a long list does not make corrections of those after it", () => {
  const rows = Array.from({ length: 3000 }, (_, id) => ({ id, sum: 1 }));
  const comparing = correctionsBetween({ rows }, { rows: [...rows.slice(1, -1), { id: 2999, sum: 2 }] });
  let step = comparing.next();
  while (!step.done) step = comparing.next();
  expect(step.value).toEqual([
    { from: "/rows/0", to: "/rows/0", before: { id: 0, sum: 1 }, after: undefined, isItem: true },
    { from: "/rows/2999/sum", to: "/rows/2998/sum", before: 1, after: 2 },
  ]);
});
