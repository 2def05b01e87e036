import { expect, test } from "vitest";
import { describeChanges } from "@/core/session/history/changes.ts";
import { changedFields, placeFaults, requestFor, withChanges } from "./edits.ts";

const field = (path, value) => ({
  label: path,
  path,
  value: value ?? null,
  missing: value === undefined,
  editable: true,
});
const gate = (payload, ...fields) => ({ card: { fields }, call: null, actions: ["approve"], session: { payload } });
const edits = (values) => new Map(Object.entries(values));

test("an edit of a gate replaces an item, and makes the group of missing fields once", () => {
  const review = gate({ tags: ["a", "b"] }, field("/tags/0", "a"), field("/to/name"), field("/to/city"));
  expect(requestFor(review, edits({ "/tags/0": "c", "/to/name": "Acme", "/to/city": "Oslo" })).patch).toEqual([
    { op: "replace", path: "/tags/0", value: "c" },
    { op: "add", path: "/to", value: { name: "Acme" } },
    { op: "add", path: "/to/city", value: "Oslo" },
  ]);
});

test("a call's arguments are sent whole, and only where they were edited or must be", () => {
  const call = { name: "refund", arguments: { to: { sum: 900, memo: "x" }, id: 1 } };
  const review = { ...gate({}, field("/to/sum", 900), field("/to/memo", "x"), field("/id", 1)), call };
  expect(requestFor(review, edits({ "/to/sum": 40, "/to/memo": undefined }))).toEqual({
    answer: { to: { sum: 40 }, id: 1 },
  });
  expect(requestFor(review, edits({ "/to/sum": 900 }))).toEqual({});
  expect(requestFor({ ...review, call: { ...call, allow: ["edit"] } }, edits({}))).toEqual({ answer: call.arguments });
});

test.each([
  [
    [1, 2, 3, 4, 5],
    [1, 5],
  ],
  [
    [1, 5],
    [1, 2, 3, 5],
  ],
  [[{ a: 1, b: 2 }, 7, 8], [{ a: 2 }]],
])("a diff leads from %j to %j", (one, other) => {
  expect(withChanges({ list: one }, describeChanges({ list: one }, { list: other }))).toEqual({ list: other });
});

test("a change is found in a field that came or went, and in the title alone", () => {
  const seen = { title: "Pay Acme", fields: [field("/a", 1), field("/b", 2)] };
  const changes = (now) => changedFields(seen, { ...seen, ...now }).map(({ before, value }) => [before, value]);
  expect(changes({})).toEqual([]);
  expect(changes({ fields: [field("/a", 1), field("/c", 3)] })).toEqual([
    [2, null],
    [undefined, 3],
  ]);
  expect(changes({ title: "Pay Initech" })).toEqual([["Pay Acme", "Pay Initech"]]);
});

test("a fault that no field holds is put in words", () => {
  const errors = [
    { path: "/payload/lines/0", message: "is wrong" },
    { path: "/payload/due_date", message: "is required" },
  ];
  expect(placeFaults(gate({}, field("/lines", [1])), edits({}), errors)).toEqual({
    atField: new Map([["/lines", [{ path: "/0", message: "is wrong" }]]]),
    others: ["Due date is required"],
  });
});
