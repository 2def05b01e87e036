import { expect, test } from "vitest";
import { IdempotencyKeys } from "./idempotency.ts";

const fork = ["sessions.fork", { source_id: "run-1", at: 2 }] as const;

test("a repeat has the same key until it is answered, whatever is checked or renewed meanwhile", () => {
  const keys = new IdempotencyKeys();
  const first = keys.keyFor(...fork);
  keys.answered(keys.keyFor("sessions.checkChange", {}));
  keys.answered(keys.keyFor("pipelines.migrate", { dry_run: true }));
  expect(keys.keyFor(...fork)).toBe(first);
  keys.answered(first);
  expect(keys.keyFor(...fork)).not.toBe(first);
});

test("a request that another has overtaken is a new request", () => {
  const keys = new IdempotencyKeys();
  const stop = keys.keyFor("fixes.stop", { fix_id: "f" });
  keys.keyFor("fixes.resume", { fix_id: "f" });
  expect(keys.keyFor("fixes.stop", { fix_id: "f" })).not.toBe(stop);
});

test.each([
  ["teamwork.claim", { review_id: "r" }],
  ["teamwork.view", { viewer_id: "v" }],
  ["data.erase", { user_id: "u", dry_run: true }],
])("%s %j is never a repeat", (path, input) => {
  const keys = new IdempotencyKeys();
  expect(keys.keyFor(path, input)).toBeUndefined();
});
