import { expect, test } from "vitest";
import { markAbandoned } from "./abandoned.ts";

test("a revert abandons what it jumps over, and a revert into that brings it back", () => {
  const item = (seq, parent?) => ({ seq, parent, kind: parent ? "revert" : "step", abandoned: false }) as never;
  const abandoned = (items) => items.filter((each) => each.abandoned).map((each) => each.seq);
  const once = markAbandoned([item(0), item(1), item(2), item(3), item(4, 1), item(5)]);
  expect(abandoned(once)).toEqual([2, 3]);
  expect(abandoned(markAbandoned([...once, item(6, 2)]))).toEqual([3, 4, 5]);
});
