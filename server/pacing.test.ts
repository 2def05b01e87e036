import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { giveWay } from "./pacing.ts";

test("long work shares its slices evenly", async () => {
  await nextTurn();
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  const done = [0, 0];
  await Promise.all(
    done.map(async (_, index) => {
      while (done[0] + done[1] < 400) {
        now++;
        done[index]++;
        await giveWay();
      }
    }),
  ).finally(() => clock.mockRestore());
  expect(Math.min(...done)).toBeGreaterThan(180);
});
