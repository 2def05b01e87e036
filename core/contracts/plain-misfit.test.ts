import fc from "fast-check";
import { expect, test } from "vitest";
import { ExactNumber } from "../json/json.ts";
import { plainMisfitOf } from "./plain-misfit.ts";
import { compileSchema } from "./validator.ts";

const number = fc.constantFrom(-1, 0, 0.1, 50, new ExactNumber("50.0"), new ExactNumber("50.0000000000000000001"), 51);
const value = fc.oneof(number, fc.constantFrom("a", "b", "50", null, true));
const field = fc.record(
  { minimum: number, maximum: number, const: value, enum: fc.constantFrom(["a"], ["a", 50]) },
  { requiredKeys: [] },
);

test("it calls nothing a misfit that the validator accepts", () => {
  let misfits = 0;
  fc.assert(
    fc.property(field, fc.array(value, { minLength: 8 }), (sum, values) => {
      const schema = { properties: { sum } };
      const [isMisfit, check] = [plainMisfitOf(schema), compileSchema(schema)];
      const found = values.filter((one) => isMisfit({ sum: one }));
      misfits += found.length;
      expect(found.filter((one) => check.accepts({ sum: one }))).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(misfits).toBeGreaterThan(100);
});
