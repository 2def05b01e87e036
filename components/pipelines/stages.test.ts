import { expect, test } from "vitest";
import { compileContract } from "@/core/contracts/contract.ts";
import { describeChanges } from "@/core/session/history/changes.ts";
import { layOut } from "./layout.ts";
import { comparable, placeStages } from "./stages.ts";

const definition = {
  stages: [
    { name: "constructor", parallel: [{ name: "left" }, { name: "right" }] },
    { name: "judge", next: ["constructor", "judge", "send"] },
    { name: "send", next: [] },
  ],
};

test("stages lead where the contract says", () => {
  const { stages } = compileContract("p", "1", definition);
  for (const { name, next, fork } of placeStages(definition)) expect(next).toEqual(stages.get(fork ?? name).next);
});

test("the graph has an arrow for each branch, choice and loop", () => {
  const { boxes, arrows } = layOut(placeStages(definition));
  const nameOf = (id) => boxes.find((box) => box.id === id).stage?.name ?? id;
  expect(arrows.map(({ source, kind, target }) => `${nameOf(source)} ${kind} ${nameOf(target)}`)).toEqual([
    "start next constructor",
    "constructor next left",
    "constructor next right",
    "left next judge",
    "right next judge",
    "judge loop constructor",
    "judge loop judge",
    "judge choice send",
    "send next end",
  ]);
});

test("an inserted stage changes only itself and the way to it", () => {
  const of = (...names) => comparable({ stages: names.map((name) => ({ name })) });
  const paths = describeChanges(of("a", "c", "d"), of("a", "b", "c", "d")).map(({ path }) => path);
  expect(paths).toEqual(["/stages/a/next/0", "/stages/b"]);
});

test("a denial has an arrow of its own, even to the end or to the next stage", () => {
  const denying = (name, on_deny) => ({ name, hold: { at: "before", on_deny }, next: ["b"] });
  const { boxes, arrows } = layOut(placeStages({ stages: [denying("a", "b"), denying("b", "$end")] }));
  const [next, denial] = arrows.filter(({ source }) => source === "stage-0");
  expect([denial.kind, denial.target]).toEqual(["denial", next.target]);
  expect(denial.points).not.toEqual(next.points);
  expect([arrows.at(-1).target, boxes.at(-1).id]).toEqual(["end", "end"]);
});
