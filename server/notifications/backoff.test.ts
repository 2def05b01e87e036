import { expect, it } from "vitest";
import { secondsAsked, secondsOfPause, secondsUntilRetry } from "./backoff.ts";

function hoursOfRetries(isBusy) {
  let seconds = 0;
  for (let tries = 1; secondsUntilRetry(tries, 0, isBusy); tries++) seconds += secondsUntilRetry(tries, 0, isBusy);
  return seconds / 3600;
}

it("retries for about a day, or a week where the target asks for pauses, and then gives up", () => {
  expect(hoursOfRetries(false)).toBeGreaterThan(23);
  expect(hoursOfRetries(false)).toBeLessThan(27);
  expect(Math.round(hoursOfRetries(true) / 24 / 7)).toBe(1);
  expect(secondsUntilRetry(11, 5)).toBeUndefined();
});

it("waits as long as Retry-After asks, up to a day", () => {
  expect(secondsUntilRetry(1, secondsAsked("120", 0))).toBe(120);
  expect(secondsAsked(new Date(600_000).toUTCString(), 0)).toBe(600);
  expect(secondsAsked("999999999", 0)).toBe(86_400);
  for (const odd of ["soon", "0", "-3", undefined]) expect(secondsAsked(odd, Date.now())).toBeUndefined();
  expect(Math.floor(secondsUntilRetry(1))).toBe(5);
});

it("pauses a destination at any 429, and at a 503 that says for how long", () => {
  expect([429, 503, 500].map((status) => secondsOfPause(status, 30))).toEqual([30, 30, undefined]);
  expect([429, 503].map((status) => secondsOfPause(status, undefined))).toEqual([5, undefined]);
});
