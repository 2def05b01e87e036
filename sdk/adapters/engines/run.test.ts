import { expect, test, vi } from "vitest";
import { WorkflowRun } from "./run.ts";

test("a held result whose edit does not fit is asked about again, and its step cannot be retried by mistake", async () => {
  const [items, edits] = [[], ["soon", "2026-03-04T09:30:00Z"]];
  const ledger = {
    start: async () => "order-1",
    note: async ({ item }) => ({ epoch: 0, review_id: items.push(item) && item.steps?.[0].key }),
    wait: async () => ({
      epoch: 0,
      action: "approve",
      edits: [{ op: "replace", path: "/result", value: edits.shift() }],
    }),
  };
  const engine = { name: "test", ledger, classify: () => "failed", shielded: (act) => act() };
  const run = new WorkflowRun(engine, { session_id: "order-1", run_id: "run-1", task: "order" });
  const perform = vi.fn(async () => new Date(0));
  const result = await run.around(() => run.step({ name: "book", args: [], hold: "after", perform }));
  expect([result, perform.mock.calls.length]).toEqual([new Date("2026-03-04T09:30:00Z"), 1]);
  expect(items.flatMap(({ steps = [] }) => steps)).toMatchObject([
    { status: "passed" },
    {
      status: "failed",
      actions: ["approve", "skip"],
      error: { message: expect.stringContaining("/book/result must be") },
    },
  ]);
});
