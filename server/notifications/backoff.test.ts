import { expect, it } from "vitest";
import { secondsUntilRetry } from "./backoff.ts";

it("retries for about a day and then gives up", () => {
  const pauses = Array.from({ length: 10 }, (_, index) => secondsUntilRetry(index + 1, undefined, 0));
  const hours = pauses.reduce((sum, pause) => sum + pause) / 3600;
  expect(hours).toBeGreaterThan(23);
  expect(hours).toBeLessThan(27);
  expect(secondsUntilRetry(11, "5", 0)).toBeUndefined();
});

it("waits as long as Retry-After asks, up to a day", () => {
  expect(secondsUntilRetry(1, "120", 0)).toBe(120);
  expect(secondsUntilRetry(1, new Date(600_000).toUTCString(), 0)).toBe(600);
  expect(secondsUntilRetry(1, "999999999", 0)).toBe(86_400);
  for (const odd of ["soon", "0", "-3"]) expect(Math.floor(secondsUntilRetry(1, odd, Date.now()))).toBe(5);
});
