import { expect, test } from "vitest";
import { parseJson } from "@/core/json/text.ts";
import { previewOf } from "../preview.ts";
import { openAtFirst, searchTree, treeMove, treeRows } from "./tree-rows.ts";

const lead = { name: "Initech", contact: { email: "ops@initech.example", tags: ["new", "large"] }, score: 7 };
const allOpen = { isOpen: () => true };

test("rows keep key order, exact numbers and awkward keys", () => {
  const rows = treeRows(parseJson('{"z":9007199254740993,"__proto__":{"a/b":2.0},"a":"2"}'), allOpen);
  expect(rows.map(({ path, value }) => [path, previewOf(value)])).toEqual([
    ["/z", "9007199254740993"],
    ["/__proto__", "{a/b}"],
    ["/__proto__/a~1b", "2.0"],
    ["/a", '"2"'],
  ]);
});

test("a large container starts closed, unless a fault lies inside it", () => {
  const value = { small: { a: 1 }, large: Array.from({ length: 5000 }, (_, id) => ({ id })) };
  expect([...openAtFirst(value)]).toEqual(["/small"]);
  expect(openAtFirst(value, [{ path: "/large/7/id", message: "" }])).toEqual(new Set(["/small", "/large", "/large/7"]));
});

test("a missing field gets a row under its parent", () => {
  const rows = treeRows(lead, { ...allOpen, faults: [{ path: "/contact/phone", message: "is required" }] });
  expect(rows[2]).toMatchObject({ path: "/contact/phone", depth: 1, value: undefined, fault: "is required" });
});

test("a search shows its matches and the way to them", () => {
  const search = searchTree(lead, "LARGE");
  const rows = treeRows(lead, { isOpen: (path) => search.ancestors.has(path), search });
  expect(rows.map((row) => row.path)).toEqual(["/contact", "/contact/tags", "/contact/tags/1"]);
});

test("a search says when it stopped early", () => {
  const search = searchTree(Array(3000).fill("x"), "x");
  expect([search.matches.size, search.capped]).toEqual([2000, true]);
});

test("arrow keys walk, open and close", () => {
  const rows = treeRows(lead, { isOpen: (path) => path === "/contact" });
  expect(treeMove(rows, 0, "ArrowUp")).toEqual({ focus: 0 });
  expect(treeMove(rows, 1, "ArrowRight")).toEqual({ focus: 2 });
  expect(treeMove(rows, 3, "ArrowRight")).toEqual({ toggle: rows[3] });
  expect(treeMove(rows, 3, "ArrowLeft")).toEqual({ focus: 1 });
  expect(treeMove(rows, 1, "ArrowLeft")).toEqual({ toggle: rows[1] });
  expect(treeMove(rows, 1, "e")).toBeUndefined();
});

test("a stored type has no row, and what it holds keeps its path", () => {
  const rows = treeRows({ order: { sums: { $Tuple: [{ $Decimal: "9.50" }] }, $class: "shop.Order" } }, allOpen);
  expect(rows.map(({ name, path, value }) => [name, path, previewOf(value)])).toEqual([
    ["order", "/order", "{sums}"],
    ["sums", "/order/sums", "[1 item]"],
    ["0", "/order/sums/$Tuple/0", "9.50"],
  ]);
});
