import { describe, expect, test } from "vitest";
import { z } from "zod";
import { parseJson } from "../json/text.ts";
import { compileSchema, SchemaError } from "./validator.ts";

function check(schema, value) {
  const validate = compileSchema(schema instanceof z.ZodType ? z.toJSONSchema(schema) : schema);
  return validate(value, "/payload").map(({ path, message }) => `${path} ${message}`);
}

describe("messages", () => {
  test("name each field at fault", () => {
    const lead = z.object({
      company: z.string(),
      score: z.number(),
      email: z.email(),
      tags: z.array(z.string()).min(1),
    });
    expect(check(lead, { score: "82", email: "x".repeat(99), tags: [], "a/b": 1 })).toEqual([
      "/payload/company is required",
      "/payload/a~1b is not an expected field",
      '/payload/score must be a number, but is the text "82"',
      `/payload/email must be a valid email, but is the text "${"x".repeat(40)}…"`,
      "/payload/tags must have at least 1 item, but has 0",
    ]);
  });

  test("give a schema's example in place of its pattern", () => {
    expect(check({ pattern: "^\\d{4}-", examples: ["2026-03-04"] }, "soon")).toEqual([
      '/payload must look like 2026-03-04, but is the text "soon"',
    ]);
  });

  test("speak of the alternative that was meant", () => {
    const shape = z
      .discriminatedUnion("kind", [
        z.object({ kind: z.literal("a"), n: z.number().max(5) }),
        z.object({ kind: z.literal("b"), text: z.string().nullable() }),
      ])
      .nullable();
    expect(check(shape, 1)).toEqual(["/payload must be an object or null, but is the number 1"]);
    expect(check(shape, { kind: "c" })).toEqual(['/payload/kind must be "a" or "b", but is the text "c"']);
    expect(check(z.array(shape), [{ kind: "a", n: 6 }, null, { kind: "b", text: 1 }])).toEqual([
      "/payload/0/n must be at most 5, but is 6",
      "/payload/2/text must be a string or null, but is the number 1",
    ]);
  });

  test("stop at 50, and at the first when there are very many", () => {
    const schema = { items: { $ref: "#/$defs/text" }, $defs: { text: { type: "string" } } };
    expect(check(schema, Array(500).fill(1))).toHaveLength(50);
    expect(check(schema, Array(50_000).fill(1))).toEqual(["/payload/0 must be a string, but is the number 1"]);
    expect(check({ contains: { type: "string" } }, [...Array(50_000).fill(1), "a"])).toEqual([]);
  });
});

test("numbers are judged by their value", () => {
  expect(check({ type: "integer" }, parseJson("2.0"))).toEqual([]);
  expect(check({ multipleOf: 0.01 }, 19.99)).toEqual([]);
  expect(check({ uniqueItems: true }, parseJson("[9007199254740993,9007199254740992]"))).toEqual([]);
  expect(check(parseJson('{"const":9007199254740993}'), 9007199254740992)).toHaveLength(1);
});

test("keys that objects inherit are ordinary keys", () => {
  expect(check({ required: ["constructor"] }, {})).toEqual(["/payload/constructor is required"]);
  expect(check({ uniqueItems: true }, [{ valueOf: 1 }, { valueOf: 2 }])).toEqual([]);
});

test("unknown keywords, draft-07 and a repeated $id are accepted", () => {
  expect(check({ $async: true, nullable: true, id: "x", widget: 1, minimum: 2 }, 1)).toHaveLength(1);
  const tuple = { $schema: "http://json-schema.org/draft-07/schema#", items: [{ type: "string" }] };
  expect(check(tuple, [1, 2])).toEqual(["/payload/0 must be a string, but is the number 1"]);
  expect(check({ $id: "urn:example:lead", type: "string" }, 1)).toHaveLength(1);
  expect(check({ $id: "urn:example:lead", type: "number" }, 1)).toEqual([]);
});

test("a condition that fails leaves the other fields evaluated", () => {
  const schema = { allOf: [{ properties: { a: true } }], if: { required: ["b"], properties: { b: true } } };
  expect(check({ ...schema, unevaluatedProperties: false }, { a: 1, c: 1 })).toEqual([
    "/payload/c is not an expected field",
  ]);
});

test.each([
  [{ properties: { a: { type: "text" } } }, "/properties/a/type", '"string"'],
  [{ required: "a" }, "/required", "must be an array"],
  [{ items: { pattern: "(a)\\1" } }, "/items/pattern", "Rewrite it"],
  [{ patternProperties: { "(": true } }, "/patternProperties/(", "Unterminated group"],
  [{ $ref: "urn:example:elsewhere" }, undefined, "never fetched"],
  [{ $ref: "#" }, undefined, "loop without end"],
])("%j is refused", (schema, path, cause) => {
  expect(() => compileSchema(schema)).toThrow(SchemaError);
  expect(() => compileSchema(schema)).toThrow(
    expect.objectContaining({ path, message: expect.stringContaining(cause) }),
  );
});

test("references that run away on some values give a violation", () => {
  const endless = [expect.stringContaining("cannot be checked")];
  expect(check({ properties: { a: { allOf: [{ $ref: "#/properties/a" }] } } }, { a: 1 })).toEqual(endless);
  const branching = { type: "array", items: { anyOf: [{ $ref: "#" }, { $ref: "#" }] } };
  expect(check(branching, parseJson(`${"[".repeat(60)}1${"]".repeat(60)}`))).toEqual(endless);
});
