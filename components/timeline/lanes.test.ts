import { expect, test } from "vitest";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import { layOutLanes } from "./lanes.ts";

function lanesOf(...parts: Partial<TimelineItem>[]) {
  const plain = { kind: "step" as const, actor: "agent", timestamp: "", abandoned: false, keys: [] };
  const items = parts.map((part, seq) => ({ ...plain, seq, ...part }));
  return layOutLanes(items).map(({ above, own, below }) => `${above}${own}${below}`);
}
const fork = { forks: ["crm", "web"] };

test("branches keep their declared lanes from the split to the merge, whichever arrives first", () => {
  const lanes = lanesOf(fork, { branch: "web" }, { kind: "edit" }, { branch: "crm" }, { kind: "merge" }, {});
  expect(lanes).toEqual(["002", "222", "202", "212", "200", "000"]);
});

test("a revert opens the lanes of its checkpoint", () => {
  const lanes = lanesOf({}, fork, { kind: "merge" }, { kind: "revert", parent: 1 }, { kind: "revert", parent: 0 });
  expect(lanes).toEqual(["000", "002", "200", "002", "200"]);
});

test("the branches of a retried merge return to their lanes", () => {
  expect(lanesOf(fork, { kind: "merge" }, { kind: "decision" }, { branch: "web" }).at(-1)).toBe("022");
});

test("a wide split shares its last lane", () => {
  expect(lanesOf({ forks: [..."abcdefg"] }, { branch: "g" })).toEqual(["004", "444"]);
});
