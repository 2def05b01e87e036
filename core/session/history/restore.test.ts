import { expect, test } from "vitest";
import { applyPatch } from "../../json/patch.ts";
import { pastValueIn, putBack } from "./restore.ts";

const list = { items: [{ sku: "A" }, { sku: "B" }] };
const keyed = { items: { 0: { sku: "A" }, 1: { sku: "B" } } };

test.each([
  [list, {}, "/items/0/sku", { items: [{ sku: "A" }] }],
  [list, { items: null }, "/items/0", { items: [{ sku: "A" }] }],
  [list, { items: [{}] }, "/items/1/sku", { items: [{}, { sku: "B" }] }],
  [list, { items: [null, 2] }, "/items/0/sku", { items: [{ sku: "A" }, 2] }],
  [list, { items: [null, 2] }, "/items/0", { items: [{ sku: "A" }, 2] }],
  [list, { other: 1 }, "", list],
  [keyed, {}, "/items/1/sku", { items: { 1: { sku: "B" } } }],
  [{ a: { 0: [[null]] } }, {}, "/a/0/0/0", { a: { 0: [[null]] } }],
  [list, {}, "/items/1/sku", "/items"],
  [list, { items: [] }, "/items/1", "/items"],
  [list, { items: {} }, "/items/0/sku", "/items"],
  [list, { items: "none" }, "/items/0/sku", "/items"],
  [list, { items: [[]] }, "/items/0/sku", "/items/0"],
  [keyed, { items: [] }, "/items/0/sku", "/items"],
  [{ items: { "-": 1 } }, { items: [] }, "/items/-", "/items"],
])("from %j into %j, restoring %j gives or is blocked by %j", (old, now, path, expected) => {
  const operation = putBack(now, path, pastValueIn(old, path));
  expect("op" in operation ? applyPatch(now, [operation]) : operation.blockedBy).toEqual(expected);
});
