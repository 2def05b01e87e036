import { afterAll, beforeAll, expect, test } from "vitest";
import { diffJson } from "../../../core/json/diff.ts";
import { applyPatch, PatchError } from "../../../core/json/patch.ts";
import { formatPointer } from "../../../core/json/pointer.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { type RunningServer, startServer } from "../../../server/start.ts";
import { FieldReader } from "../../../server/store/field-changes.ts";
import { withFieldFacts } from "../../../server/store/field-facts.ts";
import { readHead } from "../../../server/store/state.ts";
import { apiAt } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";
import { anyDatabase } from "../../support/databases.ts";
import { seedHistory } from "../../support/seed-history.ts";
import { changesFrom, factsFrom } from "../../support/whole-history.ts";

const HISTORIES = Number(process.env.BLAME_HISTORIES ?? 3);

let server: RunningServer;
const api = apiAt(() => server.url);
beforeAll(async () => {
  server = await startServer({ location: await anyDatabase(), port: 0, forCommand: true });
});
afterAll(() => server.close());

async function seeded(payload, patches, hasSnapshot?) {
  const id = await api.start({ payload });
  const facts = patches.map((patch) => ({ patch }));
  await seedHistory(server.runtime.database.pool, id, facts, hasSnapshot);
  await api.read(`/sessions/${id}/blame?path=/payload/warm`);
  return id;
}
const blame = (id, path, more = "") => api.read(`/sessions/${id}/blame?path=/payload${path}${more}`);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function randomHistory(seed) {
  let turn = seed * 7919 + 1;
  const below = (limit) => {
    turn = (turn * 48271) % 2147483647;
    return turn % limit;
  };
  const pick = (choices) => choices[below(choices.length)];
  const key = () => pick(["a", "a", "b", 'é/"', "0", "1", "-", "-"]);
  const path = () => formatPointer(times(pick([1, 2, 2, 2, 3, 3]), key));
  const value = (depth = 2) =>
    pick(
      depth === 0
        ? [() => below(3), () => null]
        : [
            () => below(3),
            () => times(below(4), () => value(depth - 1)),
            () => Object.fromEntries(times(below(4), () => [key(), value(depth - 1)])),
          ],
    )();
  const append = () => ({ op: "add", path: `${pick(["/a", "/a", "/b", "/b/a", "/a/0", "/a/3"])}/-`, value: value(1) });
  const any = () => {
    const op = pick(["add", "add", "replace", "remove", ...(seed % 3 === 0 ? ["move", "copy"] : [])]);
    if (below(60) === 0) return { op: "replace", path: "", value: { b: value(), a: [value(1)] } };
    return {
      op,
      path: path(),
      ...(op === "move" || op === "copy" ? { from: path() } : op !== "remove" && { value: value() }),
    };
  };
  const payloads = [{ a: [[]], b: { a: [] } }] as ReturnType<typeof JSON.parse>[];
  const facts = [];
  while (facts.length < 120) {
    const parent = below(payloads.length);
    const isRevert = below(40) === 0;
    const appends = (Math.floor(facts.length / 15) + seed) % 2 === 0 && below(20) > 0;
    const patch = isRevert ? diffJson(payloads.at(-1), payloads[parent]) : times(1 + below(2), appends ? append : any);
    try {
      payloads.push(applyPatch(payloads.at(-1), patch));
    } catch (error) {
      if (error instanceof PatchError) continue;
      throw error;
    }
    const position = { stage: null, ended: null, visits: {}, cleared: [], answers: [], branches: [] };
    const revert = { kind: "revert", parent, pipeline_version: "1", position, steps_kept: 0, steps_restored: [] };
    const merge = { kind: "merge", writers: [{ key: "a", agents: ["left", "right"] }] };
    facts.push({ ...(isRevert ? revert : pick([{}, {}, { kind: "edit" }, merge])), patch });
  }
  const gap = pick([3, 10, 40, 1000]);
  const paths = ["", "/a", "/b", "/b/a", "/a/1", ...times(4, path)];
  return { payload: payloads[0], facts, paths, below, hasSnapshot: () => below(gap) === 0 };
}

test.each(times(HISTORIES, (seed) => seed))(
  "reading backwards finds what a whole replay does (seed %i)",
  async (seed) => {
    const { payload, facts, paths, below, hasSnapshot } = randomHistory(seed);
    const id = await api.start({ payload });
    const entries = await seedHistory(server.runtime.database.pool, id, facts, hasSnapshot);
    const { state } = await readHead(server.runtime, id);
    const reader = new FieldReader(server.runtime, state);
    for (const path of paths) {
      const expected = changesFrom(entries, path);
      for (const upTo of [state.seq, below(state.seq)]) {
        const found = [];
        for await (const { growth: _, ...change } of reader.changes(path, upTo)) found.push(stringifyJson(change));
        expect(found, `${path} to ${upTo}`).toEqual(
          expected.filter(({ seq }) => seq <= upTo).map((change) => stringifyJson(change)),
        );
      }
      const ask = (fields) => [fields.valueToRestore(state, null, path), fields.writtenByAgents(state, [path])];
      expect(await withFieldFacts(reader, ask), path).toEqual(ask(factsFrom(entries)));
    }
  },
);

test("blame on a long chat says what was appended, and reads little more than its page", async () => {
  const message = (index) => ({ role: "user", content: `${index} ${"wörd ".repeat(400)}` });
  const append = (index) => [{ op: "add", path: "/messages/-", value: message(index) }];
  const id = await seeded({ messages: [] }, times(1000, append));
  const { result, rows, bytes } = await costOf(() => blame(id, "/messages", "&limit=20"));
  expect(result.items).toHaveLength(20);
  const { summary, changes, before, after } = result.items[0];
  expect({ summary, changes, before, after }).toEqual({
    summary: "appended 1 item",
    changes: [{ path: "/messages/999", change: "added", after: message(999) }],
  });
  expect(result.last_good).toEqual({ seq: 1000 });
  expect(rows).toBeLessThan(60);
  expect(bytes).toBeLessThan(150_000);
  expect((await blame(id, "/messages/3")).items).toMatchObject([{ seq: 4, change: "added", after: message(3) }]);
  expect((await blame(id, "", "&limit=1")).items[0].changes).toEqual(changes);
});

test("the appends to a dropped list are told without a copy of it for each", async () => {
  const append = (step) => times(2, (item) => ({ op: "add", path: "/m/-", value: `${step}-${item}` }));
  const id = await seeded({ m: times(40_000, () => 0) }, [...times(64, append), [{ op: "remove", path: "/m" }]]);
  const { state } = await readHead(server.runtime, id);
  const copies = new Set();
  for await (const { seq, growth } of new FieldReader(server.runtime, state).changes("/m", 64))
    if (seq > 0) copies.add(growth.items);
  // One for each halving that it takes to set the start apart.
  expect(copies.size).toBeLessThan(8);
  const { items } = await blame(id, "/m", "&limit=3");
  expect(
    items.map(({ summary, changes }) => [summary, ...changes.map(({ path, after }) => `${path} ${after}`)]),
  ).toEqual([
    ["removed a list of 40128 items"],
    ["appended 2 items", "/m/40126 63-0", "/m/40127 63-1"],
    ["appended 2 items", "/m/40124 62-0", "/m/40125 62-1"],
  ]);
});

test("a large value's change is put in words, and a page of large values ends early", async () => {
  const text = "x".repeat(70_000);
  const set = (value) => [{ op: "replace", path: "/v", value }];
  const id = await seeded({ v: text, wide: "" }, [
    set(`${text}y`),
    set({ text }),
    [{ op: "add", path: "/v/n", value: 1 }],
    set([text, 1, 2]),
    [{ op: "remove", path: "/v/1" }],
    set(7),
    ...times(40, (index) => [{ op: "replace", path: "/wide", value: `${index}`.padEnd(60_000, "z") }]),
  ]);
  expect((await blame(id, "/v")).items.map(({ summary, after }) => [summary, after])).toEqual([
    ["replaced a list of 2 items with a value", 7],
    ["removed 1 item", undefined],
    ["replaced an object of 2 fields with a list of 3 items", undefined],
    ["added 1 field", undefined],
    ["replaced a text with an object of 1 field", undefined],
    ["appended text", undefined],
    ["added a text", undefined],
  ]);
  const page = await blame(id, "/wide");
  expect(page.items).toHaveLength(35);
  expect((await blame(id, "/wide", `&cursor=${page.next_cursor}`)).items).toHaveLength(6);
});

test("blame and restore read none of the history that is not about their field", async () => {
  const step = (index) => [
    { op: "replace", path: "/box/turn", value: index },
    { op: "replace", path: "/notes", value: `${index}`.padEnd(1000, "n") },
    ...(index === 2 ? [{ op: "replace", path: "/old", value: "second" }] : []),
    ...(index === 3 ? [{ op: "replace", path: "/box/old", value: "second" }] : []),
  ];
  const id = await seeded(
    { old: "first", box: { turn: -1, old: "first" }, notes: "" },
    times(1000, step),
    (seq) => seq % 200 === 0,
  );
  const restore = { action: "approve", expected_seq: 1001, restore: ["/old"], dry_run: true };
  const { review_id } = await api.open(id, { kind: "flagged", title: "Look" });
  const costs = {
    old: await costOf(() => blame(id, "/old")),
    nested: await costOf(() => blame(id, "/box/old")),
    busy: await costOf(() => blame(id, "/box/turn", "&limit=5")),
    restore: await costOf(() => api.post(`/reviews/${review_id}/decision`, restore)),
  };
  expect(costs.old.result.items.map(({ seq }) => seq)).toEqual([3, 0]);
  expect(costs.nested.result.items.map(({ seq }) => seq)).toEqual([4, 0]);
  expect(costs.busy.result.items.map(({ after }) => after)).toEqual([999, 998, 997, 996, 995]);
  expect(costs.restore.result.body.session.payload.old).toBe("first");
  for (const [name, { rows, bytes }] of Object.entries(costs)) {
    expect(rows, name).toBeLessThan(30);
    expect(bytes, name).toBeLessThan(20_000);
  }
});
