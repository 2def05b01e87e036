import { expect, test } from "vitest";
import { toSessionQuery } from "./session-filters.ts";

test("blank filters are left out, and a period becomes a time", () => {
  const filters = { q: " ", status: "waiting", pipeline: null, version: "2 ", user: "", started: "24h" };
  expect(toSessionQuery(filters, Date.parse("2026-03-04T09:30:00Z"))).toEqual({
    status: "waiting",
    pipeline_version: "2",
    since: "2026-03-03T09:30:00.000Z",
  });
});
