import { expect, test } from "vitest";
import { describeChanges } from "@/core/session/history/changes.ts";
import { changeRows, wordSpans } from "./change-rows.ts";

test("appended messages read as turns under one heading", () => {
  const [first, ...added] = ["a", "b", "c"].map((content) => ({ role: "user", content }));
  expect(changeRows(describeChanges({ messages: [first] }, { messages: [first, ...added], n: 1 }))).toMatchObject([
    { type: "turn", path: "/messages", heading: { count: 2 }, turn: { index: 1 } },
    { type: "turn", heading: undefined, turn: { index: 2 } },
    { type: "value", change: { path: "/n" } },
  ]);
});

test("changed text shows the words that differ, and cuts long stretches that do not", () => {
  const filler = "word ".repeat(200);
  const spans = wordSpans(`${filler}on Monday`, `${filler}on Friday`);
  expect(spans.slice(1)).toEqual([
    { type: "removed", text: "Monday" },
    { type: "added", text: "Friday" },
  ]);
  expect(spans[0].text).toMatch(/^ … .{70,80}on $/);
});

test("unrelated texts are not interleaved", () => {
  expect(wordSpans("one two three", "four five six")).toBeUndefined();
});
