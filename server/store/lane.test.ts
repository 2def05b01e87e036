import { expect, test } from "vitest";
import { Lane } from "./lane.ts";

test("some go first, but not for ever, and one that fails frees its place", async () => {
  const lane = new Lane(1);
  let order = "";
  const run = (name) =>
    lane.run(async () => {
      order += name;
      if (name === "a") throw new Error("It failed");
    }, /\d/.test(name));
  await Promise.allSettled([..."abc123456"].map(run));
  await run("d");
  expect(order).toBe("a1234b56cd");
});
