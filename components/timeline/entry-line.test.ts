import { expect, test } from "vitest";
import { entryLine, formatDuration, noteToShow, suggestedCheckpoint } from "./entry-line.ts";

const item = (kind, facts = {}) => ({ seq: 0, kind, actor: "a", timestamp: "t", abandoned: false, keys: [], ...facts });

test.each([
  [item("step", { status: "failed", summary: "timeout", keys: ["x"] }), ["failed", "failed", "timeout"]],
  [item("revert", { parent: 2, keys: ["x", "y"] }), ["revert", "reverted to #2", "x, y"]],
  [item("decision", { action: "skip", stage: "score" }), ["decision", "skipped score", undefined]],
  [item("decision", { action: "reject" }), ["stop", "rejected", undefined]],
  [item("review", { opens: [{ kind: "flagged", title: "Wrong" }] }), ["review", "flagged the session", "Wrong"]],
  [item("effect", { summary: "did email (88)" }), ["effect", "recorded an effect", "did email (88)"]],
])("entry %# reads as a sentence", (entry, [mark, did, detail]) => {
  expect(entryLine(entry)).toEqual({ mark, did, detail });
});

test("a note that one decision wrote on several entries shows on the last", () => {
  const [edit, decision] = [item("edit", { note: "typo" }), item("decision", { note: "typo" })];
  expect([noteToShow(edit, decision), noteToShow(decision, undefined)]).toEqual([undefined, "typo"]);
});

test("a revert first offers the live checkpoint before the last step that wrote", () => {
  const wrote = { keys: ["x"] };
  const history = [item("start"), item("step", wrote), item("step", { ...wrote, abandoned: true }), item("revert")];
  const numbered = (items) => items.map((entry, seq) => ({ ...entry, seq }));
  expect(suggestedCheckpoint(numbered([...history, item("step")]))).toBe(0);
  expect(suggestedCheckpoint(numbered([...history, item("step", wrote)]))).toBe(3);
  expect(suggestedCheckpoint([item("start")])).toBeUndefined();
});

test("durations", () => {
  expect([12, 1500, 59_900, 3_720_000].map(formatDuration)).toEqual(["12 ms", "1.5 s", "1 min 0 s", "1 h 2 min"]);
});
