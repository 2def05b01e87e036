import { describe, expect, test } from "vitest";
import { compileSchema } from "../../core/contracts/validator.ts";
import { pipeline, z } from "../../sdk/index.ts";
import { toJsonSchema } from "../../sdk/pipeline/json-schema.ts";
import { backoffMs } from "../../sdk/pipeline/stage.ts";
import { validate } from "../../sdk/pipeline/validate.ts";

const serverCheck = (schema, side, value) =>
  compileSchema(JSON.parse(JSON.stringify(toJsonSchema(z.object({ value: schema }), side))))({ value, other: 1 }, "");

describe("the registered JSON Schema", () => {
  const tree = z.object({
    get children() {
      return z.array(tree);
    },
  });

  test.each([
    ["a default", z.number().default(1), undefined],
    ["a coercion", z.coerce.number().min(3), "82"],
    ["a coerced date", z.coerce.date(), "2026-03-04T09:30:00Z"],
    ["a coerced bigint", z.coerce.bigint(), 5],
    ["a transform", z.string().transform((text) => text.length), "abc"],
    ["a pipe", z.string().transform(Number).pipe(z.number()), "3"],
    ["a preprocess", z.preprocess(String, z.string()), 3],
    ["a catch", z.number().catch(0), "three"],
    ["a missing catch", z.number().catch(0), undefined],
    ["a trim before a rule", z.string().trim().max(1).optional(), " a "],
    ["a pattern with a flag", z.string().regex(/^abc$/i).describe("A code"), "ABC"],
    ["a pattern that looks behind", z.string().regex(/(?<!x)y/), "y"],
    ["an address", z.email(), "a@b.example"],
    ["a custom check", z.custom(() => true), [1]],
    ["nested unknown keys", z.object({ a: z.number() }), { a: 1, b: 2 }],
    ["an intersection", z.object({ a: z.number() }).and(z.object({ b: z.number() })), { a: 1, b: 2, c: 3 }],
    ["recursion", tree, { children: [{ children: [], more: 1 }] }],
  ])("accepts what zod accepts and gives: %s", async (_name, schema, value) => {
    expect(serverCheck(schema, "input", value)).toEqual([]);
    const parsed = await validate(z.object({ value: schema }), value === undefined ? {} : { value });
    const stored = JSON.stringify(parsed.value.value, (_key, item) => (typeof item === "bigint" ? Number(item) : item));
    expect(serverCheck(schema, "output", JSON.parse(stored))).toEqual([]);
  });

  test.each([
    [z.number(), "82"],
    [z.email(), "sales at acme.example"],
    [z.string().regex(/^a+$/), "b"],
    [z.strictObject({ a: z.number() }), { a: 1, b: 2 }],
  ])("still refuses what it can tell is wrong: %#", (schema, value) => {
    expect(serverCheck(schema, "input", value)).not.toEqual([]);
  });
});

test("parsing keeps unknown keys and their order, but not what a transform removed", async () => {
  const schema = z.object({
    rows: z.array(z.object({ id: z.coerce.number() })).optional(),
    renamed: z.object({ old: z.string() }).transform(({ old }) => ({ fresh: old })),
    either: z.union([z.object({ a: z.number() }), z.object({ b: z.number() })]),
  });
  const text = '{"z":1,"__proto__":{"n":1},"rows":[{"x":1,"id":"2"}],"renamed":{"old":"o"},"either":{"c":1,"b":2}}';
  const { value } = await validate(schema, JSON.parse(text));
  expect(JSON.stringify(value)).toBe(text.replace('"2"', "2").replace("old", "fresh"));
});

test("a derived version follows the contract, and not the code or a computed default", () => {
  const build = (score, run = () => ({ score: 1 })) =>
    pipeline("p", { input: z.object({ id: z.string().default(() => crypto.randomUUID()) }) }).stage("s", {
      output: z.object({ score }),
      run,
    }).version;
  expect(build(z.number())).toMatch(/^auto-[0-9a-f]{12}$/);
  expect(build(z.number(), () => ({ score: 2 }))).toBe(build(z.number()));
  expect(build(z.number().max(5))).not.toBe(build(z.number()));
});

test("mistakes in a declaration are named at once", () => {
  const run = () => ({});
  const one = pipeline("p").stage("s", { run });
  expect(() => one.stage("s", { run })).toThrow('already has a stage "s"');
  expect(() => one.stage("t", {})).toThrow("`run` must be a function");
  expect(() => one.stage("t", { run, output: { type: "object" } })).toThrow("zod 4 schemas");
  expect(() => one.stage("t", { run, timeoutMs: 0 })).toThrow("`timeoutMs` must be above 0");
  expect(() => one.work({ concurrency: 0 })).toThrow("`concurrency`");
  expect(() => one.work({ stages: ["t"] })).toThrow('no stage "t"');
});

test("backoff grows to its limit", () => {
  expect(backoffMs(250, 9)).toBe(250);
  expect(backoffMs((attempt) => attempt * 10, 3)).toBe(30);
  for (const [attempt, most] of [1000, 2000, 4000, 5000, 5000].entries()) {
    expect(backoffMs({ maxMs: 5000 }, attempt + 1)).toSatisfy((pause) => pause >= most * 0.75 && pause <= most);
  }
});
