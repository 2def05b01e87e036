import { expect, test } from "vitest";
import { z } from "zod";
import { validate } from "../pipeline/validate.ts";
import { checkInput } from "./check-input.ts";

const tree = z.object({
  n: z.number().default(1),
  get more() {
    return z.array(tree).optional();
  },
});

test.each([
  [
    true,
    z.array(z.object({ role: z.enum(["user"]), text: z.string().min(1).nullable() })),
    [{ role: "user", text: "a", more: 1 }],
  ],
  [true, z.record(z.string(), z.union([z.int().positive(), z.email()])), { a: 1 }],
  [true, z.tuple([z.literal(1)], z.unknown()).optional(), [1, 2]],
  [false, z.array(z.string().trim()), [" a "]],
  [false, z.object({ at: z.coerce.number() }), { at: "1" }],
  [false, z.object({ a: z.object({ b: z.string().default("b") }) }), { a: {} }],
  [false, z.object({}).catchall(z.string().transform(Number)), { a: "1" }],
  [false, z.union([z.number(), z.url()]), " https://example.com "],
  [false, z.string().url(), " https://example.com "],
  [false, z.string().refine(async () => true), "a"],
  [false, z.number().catch(0), "a"],
  [false, tree, { more: [{}] }],
  [false, z.array(z.number()), [1, "a"]],
])("a stage's input is what the whole check makes of it (case %#)", async (isQuick, field, value) => {
  const [schema, payload] = [z.object({ field }), { other: 1, field: value }];
  const checked = await checkInput(schema, payload);
  expect(checked).toEqual(await validate(schema, payload));
  expect("value" in checked && checked.value === payload).toBe(isQuick);
});
