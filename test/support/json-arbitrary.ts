import fc from "fast-check";
import { type Json, type JsonObject, setOwn } from "../../core/json/json.ts";
import { numberFromText } from "../../core/json/number.ts";

/** Few and awkward, so that two random objects often share some. */
const key = fc.constantFrom("a", "b", "c", "", "0", "7", "-", "a/b", "~1", "__proto__", "constructor", "toJSON");

const scalar = fc.oneof(
  fc.constantFrom<Json>(
    null,
    true,
    false,
    1,
    2,
    '"',
    "\\",
    "\u0000\n",
    "2.0 [",
    "long enough to be worth keeping ".repeat(9),
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  fc.constantFrom("2.0", "-0", "1e3", "1E+3", "9007199254740993", "1e999", "0.10").map(numberFromText),
);

function toObject(entries: [string, Json][]): JsonObject {
  const object: JsonObject = {};
  for (const [name, value] of entries) setOwn(object, name, value);
  return object;
}

function objectOf(value: fc.Arbitrary<Json>): fc.Arbitrary<JsonObject> {
  return fc.array(fc.tuple(key, value), { maxLength: 6 }).map(toObject);
}

function nested(depth: number): fc.Arbitrary<Json> {
  if (depth === 0) return scalar;
  const child = nested(depth - 1);
  return fc.oneof(scalar, fc.array(child, { maxLength: 5 }), objectOf(child));
}

export const anyJson = nested(3);
export const anyJsonObject = objectOf(nested(2));
export const SEEDED = { seed: 6902, numRuns: 1000 };
