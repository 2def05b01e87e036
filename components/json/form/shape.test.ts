import { expect, test } from "vitest";
import { parseJson, stringifyJson } from "@/core/json/text.ts";
import { shapeOf, sourcesOf } from "./shape.ts";
import { controlFor, controlsFor, convert, readNumber, withKey } from "./values.ts";

const shape = (...schemas) => shapeOf(sourcesOf(schemas));

test.each([
  [{ type: "integer" }, "82", "number"],
  [{ type: ["string", "null"] }, null, "null"],
  [{ anyOf: [{ type: "null" }, { type: "boolean" }] }, undefined, "boolean"],
  [{ oneOf: [{ const: 1 }, { enum: [2] }] }, 3, "choice"],
  [{ oneOf: [{ properties: { a: {} } }, { properties: { b: {} } }] }, undefined, "json"],
  [{ $ref: "#/missing" }, undefined, "json"],
  [{ anyOf: [{ $ref: "#" }, { type: "null" }] }, [], "array"],
  [true, "a\r\nb", "json"],
  [true, undefined, "string"],
])("%j holding %j gets the %s control", (schema, value, control) => {
  expect(controlFor(shape(schema), value)).toBe(control);
});

test("several schemas make one form, each with its own references", () => {
  const seat = { type: "object", properties: { next: { $ref: "#/$defs/x" } }, required: ["row"] };
  const both = shape(
    { $defs: { x: seat }, properties: { seat: { anyOf: [{ $ref: "#/$defs/x" }, { type: "null" }] } } },
    { $defs: { x: { enum: ["a"] } }, properties: { tier: { $ref: "#/$defs/x" } }, required: ["tier"] },
  );
  expect(both).toMatchObject({ declared: ["seat", "tier"], required: ["tier"] });
  expect(shapeOf(both.child("tier")).options).toEqual(["a"]);
  const inner = shapeOf(both.child("seat"));
  expect(controlsFor(inner)).toEqual(["object", "null", "json"]);
  expect(shapeOf(inner.child("next")).required).toEqual(["row"]);
});

test("numbers and odd keys stay exact", () => {
  const read = ["9007199254740993", "2.0"].map(readNumber);
  expect(stringifyJson(read)).toBe('[{"value":9007199254740993},{"value":2.0}]');
  for (const text of ["", "1.", "0x10", "1,2"]) expect(readNumber(text)).toHaveProperty("mistake");
  expect(stringifyJson(convert("9007199254740993", "number"))).toBe("9007199254740993");
  expect(stringifyJson(withKey(Object(parseJson('{"__proto__":1}')), "a", 2))).toBe('{"__proto__":1,"a":2}');
});
