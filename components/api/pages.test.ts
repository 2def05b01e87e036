import { expect, test } from "vitest";
import { heldBack } from "./pages.ts";

test("rows newer than the pinned one are held back, unless it has left the list", () => {
  expect(heldBack(["c", "b", "a"], "b")).toBe(1);
  expect(heldBack(["c", "b", "a"], "gone")).toBe(0);
});
