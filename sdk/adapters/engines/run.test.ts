import { expect, test, vi } from "vitest";
import { sessionOn } from "../../../test/support/given.ts";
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

/** Runs one step against a ledger that opens a review for each key, and decides them in turn. */
async function runStep(step, decisions, noted = (item) => ({ review_id: item.gate?.key ?? item.steps?.[0]?.key })) {
  const ledger = {
    start: async () => "order-1",
    note: async ({ item }) => ({ epoch: 0, ...noted(item) }),
    wait: async () => ({ epoch: 0, edits: [], ...decisions.shift() }),
  };
  const engine = { name: "test", ledger, classify: () => "failed", shielded: (act) => act(), fatal: Error };
  const run = new WorkflowRun(
    { ...engine, describe: String },
    { session_id: "order-1", run_id: "run-1", task: "order" },
  );
  return run.around(() => run.step({ name: "pay", args: [{}], perform: async ([given]) => given, ...step }));
}

test.each(["before", "after"])("a gate %s a step lets it pass only on a clear no", async (at) => {
  const whens = [() => false, ({ order }) => order.large, ({ large }) => large, () => 0, async () => false];
  const results = whens.map((when) => runStep({ hold: { at, when } }, [{ action: "skip" }]));
  expect(await Promise.all(results)).toEqual([{}, undefined, undefined, undefined, undefined]);
});

test.each(["before", "after"])("a gate %s a step routes its review", async (at) => {
  const session = sessionOn();
  const noted = (item) => {
    session.record({ ...item, record: {} });
    return { review_id: item.gate?.key ?? item.steps?.[0]?.key };
  };
  await runStep({ hold: { at, team: "finance", reserved: true } }, [{ action: "approve" }], noted);
  const opened = session.entries().flatMap(({ opens = [] }) => opens);
  expect(opened).toMatchObject([{ routing: { team: "finance", reserved: true } }]);
});

test("a step that an earlier history let pass replays, but one that nobody has cleared now does not run", async () => {
  const step = { hold: { at: "before", when: () => undefined } };
  for (const epoch of [0, 1]) expect(await runStep(step, [], () => ({ epoch }))).toEqual({});
  await expect(runStep(step, [], () => ({ epoch: 1, seq: 4 }))).rejects.toThrow("ended during pay");
});

test("an argument that is a Date never becomes a text", async () => {
  const edit = (value) => ({ action: "retry", edits: [{ op: "replace", path: "/args/0/on", value }] });
  const decisions = [{ ...edit("tomorrow"), action: "approve" }, edit("2026-03-04")];
  const result = await runStep({ args: [{ on: new Date(0) }], hold: "before" }, decisions);
  expect(result).toEqual({ on: new Date("2026-03-04") });
});
