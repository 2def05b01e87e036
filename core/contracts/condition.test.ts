import { expect, test } from "vitest";
import { z } from "zod";
import { compileCondition } from "./condition.ts";

const field = (schema, key = "amount") => ({ properties: { [key]: schema } });
const LARGE = field({ minimum: 1000 });
const TYPED = field({ type: "number", minimum: 1000 });
const fromZod = (shape) => z.toJSONSchema(z.object(shape), { io: "input" });

test.each([
  [LARGE, { amount: 1000 }, "fits"],
  [LARGE, { amount: 999 }, "passes"],
  [LARGE, { amount: "5" }, "/amount is text, not a number"],
  [TYPED, { amount: "5000" }, "/amount is text, not a number"],
  [TYPED, { amount: null }, "/amount is empty, not a number"],
  [{ ...TYPED, required: ["amount"] }, {}, "/amount is missing"],
  [field({ type: "integer", minimum: 1000 }), { amount: 5000.5 }, "/amount is a fraction, not a whole number"],
  [field(TYPED, "refund"), {}, "/refund/amount is missing"],
  [field(TYPED, "refund"), { refund: [] }, "/refund is a list, not a group of fields"],
  [
    field({ contains: TYPED }, "lines"),
    { lines: [{ amount: 1 }, { amount: "5000" }] },
    "/lines/1/amount is text, not a number",
  ],
  [field({ contains: TYPED }, "lines"), { lines: [{ amount: 1 }] }, "passes"],
  [field({ additionalProperties: { minimum: 1000 } }, "sums"), { sums: { a: "1" } }, "/sums/a is text, not a number"],
  [{ not: field({ maximum: 999 }) }, { amount: "5000" }, "/amount is text, not a number"],
  [{ anyOf: [TYPED, field({ const: "high" }, "risk")] }, { amount: 5 }, "/risk is missing"],
  [
    { $defs: { large: { minimum: 1000 } }, ...field({ $ref: "#/$defs/large" }) },
    { amount: [] },
    "/amount is a list, not a number",
  ],
  [field({ const: true }, "urgent"), { urgent: "true" }, "/urgent is text, not yes or no"],
  [field({ enum: ["a", "b"] }, "tier"), { tier: "c" }, "passes"],
  [
    field({ anyOf: [{ type: "number", minimum: 1000 }, { const: "all" }] }),
    { amount: "5000" },
    "/amount is text, not a number",
  ],
  [field({ not: { const: null } }), { amount: 5 }, "fits"],
  [fromZod({ amount: z.number().min(1000).nullable() }), { amount: 5 }, "passes"],
  [fromZod({ amount: z.number().min(1000) }), { amount: "5000" }, "/amount is text, not a number"],
  [{ unevaluatedProperties: { type: "number", minimum: 1000 } }, { a: "5000" }, "/a is text, not a number"],
  [{ required: ["warning"] }, {}, "passes"],
  [field({ type: "object", required: ["warning"] }, "check"), { check: {} }, "passes"],
])("%j on %j: %s", (when, payload, expected) => {
  const { fits, holds, doubts } = compileCondition(when)(payload);
  expect(doubts.map(({ path, message }) => `${path} ${message}`).join() || (fits ? "fits" : "passes")).toBe(expected);
  expect(holds).toBe(expected !== "passes");
});

test.each([
  [LARGE, {}, false],
  [{ not: { ...field({ const: "gold" }, "tier"), required: ["tier"] } }, {}, false],
  [{ anyOf: [TYPED, field({ const: "high" }, "risk")] }, { amount: 5 }, false],
  [{ anyOf: [TYPED, field({ const: "high" }, "risk")] }, { amount: 5000 }, true],
  [TYPED, { amount: null }, true],
])("where a missing field fails, %j on %j holds: %s", (when, payload, holds) => {
  expect(compileCondition(when, true)(payload).holds).toBe(holds);
});
