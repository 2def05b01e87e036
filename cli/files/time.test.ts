import { expect, test } from "vitest";
import { ExactNumber } from "../../core/json/json.ts";
import { readTime } from "./time.ts";

test.each([
  ["2026-03-04T09:30:00Z"],
  ["2026-03-04t09:30:00.000000z"],
  ["2026-03-04 09:30"],
  ["2026-03-04 09:30:00 UTC"],
  ["2026-03-04 10:30:00+01"],
  ["2026-03-04T04:00:00-0530"],
  ["2026-03-04 10:30:00 +0100 CET"],
  ["2026-03-04 10:30:00 Europe/Berlin"],
  ["2026/3/4 9:30:00"],
  ["20260304T093000Z"],
  ["20260304093000"],
  ["Wed, 04 Mar 2026 09:30:00 GMT"],
  ["Wed Mar  4 09:30:00 UTC 2026"],
  ["Wed Mar 04 2026 10:30:00 GMT+0100 (Central European Standard Time)"],
  ["March 4th, 2026 at 9:30 AM"],
  ["2026-03-04 12:30 PM +03:00"],
  [1772616600],
  ["1772616600"],
  [new ExactNumber("1772616600.0")],
  [1772616600000],
  [1772616600000000],
  [new ExactNumber("1772616600000000001")],
  ["04/03/2026 09:30", { dateOrder: "dmy" }],
  ["03/04/2026 09:30", { dateOrder: "mdy" }],
  ["2026-03-04 10:30", { timeZone: "Europe/Berlin" }],
  ["2026-03-04 09:30Z", { timeZone: "Europe/Berlin" }],
  ["2026-03-04 03:30 CST", { timeZone: "America/Chicago" }],
])("reads %s", (value, options = {}) => {
  expect(readTime(value, "/t", options)).toBe("2026-03-04T09:30:00.000Z");
});

test("keeps milliseconds, and reads a date that has one meaning", () => {
  expect(readTime(1772616600.123, "/t", {})).toBe("2026-03-04T09:30:00.123Z");
  expect(readTime("2026-03-04 09:30:00,5", "/t", {})).toBe("2026-03-04T09:30:00.500Z");
  expect(readTime("13.04.2026", "/t", {})).toBe("2026-04-13T00:00:00.000Z");
});

test.each([
  ["03/04/2026", "--date-order dmy"],
  ["2026-03-04 03:30 CST", "--time-zone"],
  ["03/04/26", "four digits"],
  ["2026-02-30", "not a time"],
  ["2026-03-04 25:00", "not a time"],
  ["2026-03-04 09:30 and later", "not a time"],
  ["yesterday", "not a time"],
  [46085, "not a time"],
  [true, "not a time"],
])("refuses %s", (value, advice) => {
  expect(() => readTime(value, "/t", {})).toThrow(advice);
});
