import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson, SEEDED } from "../../../test/support/json-arbitrary.ts";
import { stringifyJson } from "../text.ts";
import { readPieces, writePieces } from "./pieces.ts";
import { weigh, weighInParts } from "./weigh.ts";

function read(text, piece) {
  const reading = readPieces(text, piece);
  for (let pauses = 0; ; pauses++) {
    const { done, value } = reading.next();
    if (done) return { value, pauses };
  }
}

test("pieces of any size add up to the same text and the same value", () => {
  fc.assert(
    fc.property(anyJson, fc.integer({ min: 1, max: 120 }), fc.constantFrom(0, 0, 1), (value, piece, indent) => {
      const text = stringifyJson(value);
      expect(Buffer.concat([...writePieces(value, piece)].map((part) => Buffer.from(part))).toString()).toBe(text);
      expect(stringifyJson(read(stringifyJson(value, indent), piece).value)).toBe(text);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test("what JSON leaves out is left out, and damage is explained", () => {
  const value = { a: undefined, b: [undefined, new Date(0), 1n], c: undefined, d: 1, e: undefined };
  for (const piece of [1, 40, 1000]) expect([...writePieces(value, piece)].join("")).toBe(stringifyJson(value));
  expect(() => read('{"a":[1,2,3,4,5,6', 3)).toThrow("it may have been cut off");
});

test("no piece is large, whatever the shape", () => {
  const members = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`key${index}`, index]));
  const value = { in: [{ tiny: Array(9000).fill({}), members }] };
  const pieces = [...writePieces({ value, text: "é".repeat(20_000) }, 1000)];
  expect(Math.max(...pieces.map(({ length }) => length))).toBe(1000);
  const text = stringifyJson(value);
  expect(read(text, 1000).pauses).toBeGreaterThan(text.length / 1100);
});

test("a weight follows values as well as text, and is the same when it is taken in parts", () => {
  const tiny = { list: Array(100_000).fill({}) };
  expect(weigh(tiny)).toBeGreaterThan(100_000 * 64);
  expect(weigh("字".repeat(1000)) - weigh("é".repeat(1000))).toBe(1000);
  const weighing = weighInParts(tiny);
  const steps = Array.from({ length: 10 }, () => weighing.next());
  expect(steps.findIndex(({ done }) => done)).toBeGreaterThan(1);
  expect(steps.find(({ done }) => done).value).toBe(weigh(tiny));
});
