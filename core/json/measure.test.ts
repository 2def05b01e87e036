import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson, SEEDED } from "../../test/support/json-arbitrary.ts";
import { measure } from "./measure.ts";
import { stringifyJson } from "./text.ts";

test("bytes are those of the JSON text", () => {
  fc.assert(
    fc.property(anyJson, (value) => {
      expect(measure(value).bytes).toBe(Buffer.byteLength(stringifyJson(value)));
    }),
    SEEDED,
  );
  const long = "é".repeat(20_000);
  expect(measure([long, long, "e".repeat(20_000)]).bytes).toBe(100_010);
});

test("shared and very deep values are measured without being expanded", () => {
  let doubled = 1;
  for (let level = 0; level < 40; level++) doubled = [doubled, doubled];
  expect(measure(doubled)).toEqual({ bytes: 2 ** 42 - 3, depth: 40 });
  let deep = [];
  for (let level = 1; level < 100_000; level++) deep = [deep];
  expect(measure(deep)).toEqual({ bytes: 200_000, depth: 100_000 });
});
