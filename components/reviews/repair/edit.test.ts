import { expect, test } from "vitest";
import { parseJson, stringifyJson } from "@/core/json/text.ts";
import { blankRepair, carryEdit, parsePayload, patchOf, readUnsaved } from "./edit.ts";

test("the patch names only what was edited", () => {
  const base = parseJson('{"id":9007199254740993,"rate":2.0,"__proto__":{"a":1},"city":"Pari"}');
  const { payload } = parsePayload(stringifyJson(base, 2).replace("Pari", "Paris"));
  expect(patchOf(base, payload)).toEqual([{ op: "replace", path: "/city", value: "Paris" }]);
  expect(patchOf(base, parsePayload(stringifyJson(base)).payload)).toBeUndefined();
});

test("a key typed above others does not rewrite them", () => {
  expect(patchOf({ a: 1, b: [{ c: 2 }] }, { top: 0, a: 1, b: [{ inner: 0, c: 2 }] })).toEqual([
    { op: "add", path: "/b/0/inner", value: 0 },
    { op: "add", path: "/top", value: 0 },
  ]);
});

test("an edit moves to another checkpoint, and wins where both changed a value", () => {
  const carried = carryEdit('{"a":"mine","b":1,"gone":1}', { a: 1, b: 1, gone: 1 }, { a: "theirs", b: 2, fresh: 3 });
  expect(parseJson(carried)).toEqual({ a: "mine", b: 2, fresh: 3 });
});

test("text that is no payload says why", () => {
  expect(parsePayload("[]").mistake).toMatch(/must be an object/);
  expect(parsePayload('{"a": NaN}').mistake).toMatch(/NaN/);
});

test("a stored edit comes back, and a damaged one is ignored", () => {
  const unsaved = { ...blankRepair(4), edit: { baseSeq: 4, text: "{" } };
  expect(readUnsaved(stringifyJson(unsaved))).toEqual(unsaved);
  expect([null, "{", '{"seenSeq":"4"}'].map(readUnsaved)).toEqual([undefined, undefined, undefined]);
});
