import { expect, test } from "vitest";
import { applyPatch } from "@/core/json/patch.ts";
import { parseJson, stringifyJson } from "@/core/json/text.ts";
import { changesOf, newStep, stepsOf, withStep } from "./rows.ts";

test("a repair comes back from its rows unchanged, odd keys and long integers included", () => {
  const text = `{"restore":["/a.b","/crm/team"],"patch":[{"op":"add","path":"/id","value":9007199254740993},
    {"op":"test","path":"/x~1y","value":"82"},{"op":"replace","path":"/ n","value":"a\\nb"},
    {"op":"add","path":"/tags/0","value":"first"},{"op":"copy","from":"","path":"/all"},{"op":"add","path":"/ok","value":false}],"convert":[{"path":"/n","to":"number"}]}`;
  expect(stringifyJson(changesOf(stepsOf(parseJson(text))))).toBe(stringifyJson(parseJson(text)));
});

test.each([
  [newStep("add", { field: "tags.0", text: "new" }), { tags: ["new", "b"] }],
  [newStep("add", { field: "tags.-", text: "new" }), { tags: ["a", "b", "new"] }],
  [newStep("add", { field: "years.2026", text: "new" }), { years: { 2026: "new" } }],
  [newStep("copy", { from: "tags.1", field: "tags.0" }), { tags: ["b", "b"] }],
  [newStep("move", { from: "best", field: "tags.1" }), { tags: ["a", "c"], best: undefined }],
  [newStep("move", { from: "tags.1", field: "tags.0" }), { tags: ["b", "a"] }],
])("a row that names an item of a list puts its value in that item's place: %#", (step, changed) => {
  const payload = { tags: ["a", "b"], years: {}, best: "c" };
  expect(applyPatch(payload, changesOf([step], payload).patch)).toEqual({ ...payload, ...changed });
});

test("rows stand in the order in which they run", () => {
  const steps = ["convert", "add", "test", "restore", "move"].map((kind) => newStep(kind)).reduce(withStep, []);
  expect(steps.map(({ kind }) => kind)).toEqual(["restore", "test", "add", "move", "convert"]);
});

test.each([
  [newStep("remove"), /Name the field/],
  [newStep("add", { field: "seats", type: "number", text: "1,200" }), /seats is not a number/],
  [newStep("patch", { text: "[" }), /not JSON/],
  [newStep("patch", { text: '[{"op":"move","path":"/a"}]' }), /at \/0\/from/],
])("a row that cannot be sent says why: %#", (step, message) => {
  expect(() => changesOf([step])).toThrow(message);
});
