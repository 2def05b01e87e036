import { expect, test } from "vitest";
import { applyPatch } from "@/core/json/patch.ts";
import { parseJson, stringifyJson } from "@/core/json/text.ts";
import { changesOf, newRow, rowsOf, withRow } from "./rows.ts";

test("a repair comes back from its rows unchanged, odd keys and long integers included", () => {
  const text = `{"restore":["/a.b","/crm/team"],"patch":[{"op":"add","path":"/id","value":9007199254740993},
    {"op":"test","path":"/x~1y","value":"82"},{"op":"replace","path":"/ n","value":"a\\nb"},
    {"op":"add","path":"/tags/0","value":"first"},{"op":"copy","from":"","path":"/all"},{"op":"add","path":"/ok","value":false}],"convert":[{"path":"/n","to":"number"}]}`;
  expect(stringifyJson(changesOf(rowsOf(parseJson(text))))).toBe(stringifyJson(parseJson(text)));
});

test.each([
  [newRow("add", { field: "tags.0", text: "new" }), { tags: ["new", "b"] }],
  [newRow("add", { field: "tags.-", text: "new" }), { tags: ["a", "b", "new"] }],
  [newRow("add", { field: "years.2026", text: "new" }), { years: { 2026: "new" } }],
  [newRow("copy", { from: "tags.1", field: "tags.0" }), { tags: ["b", "b"] }],
  [newRow("move", { from: "best", field: "tags.1" }), { tags: ["a", "c"], best: undefined }],
  [newRow("move", { from: "tags.1", field: "tags.0" }), { tags: ["b", "a"] }],
])("a row that names an item of a list puts its value in that item's place: %#", (row, changed) => {
  const payload = { tags: ["a", "b"], years: {}, best: "c" };
  expect(applyPatch(payload, changesOf([row], payload).patch)).toEqual({ ...payload, ...changed });
});

test("rows stand in the order in which they run", () => {
  const rows = ["convert", "add", "test", "restore", "move"].map((kind) => newRow(kind)).reduce(withRow, []);
  expect(rows.map(({ kind }) => kind)).toEqual(["restore", "test", "add", "move", "convert"]);
});

test.each([
  [newRow("remove"), /Name the field/],
  [newRow("add", { field: "seats", type: "number", text: "1,200" }), /seats is not a number/],
  [newRow("patch", { text: "[" }), /not JSON/],
  [newRow("patch", { text: '[{"op":"move","path":"/a"}]' }), /at \/0\/from/],
])("a row that cannot be sent says why: %#", (row, message) => {
  expect(() => changesOf([row])).toThrow(message);
});
