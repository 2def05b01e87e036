import { expect, test } from "vitest";
import { termsOf } from "./matching.ts";
import { bitsOf, Signature } from "./signature.ts";

test.each([
  ["Timed  OUT", ["timed", "out"]],
  ['"timed out" acme acme', ["timed out", "acme"]],
  ['"name":"ada"', ['"name":"ada"']],
  ['5" nail', ["nail", '5"']],
  ['""', ['""']],
])("the terms of %s", (text, terms) => {
  expect(termsOf(text)).toEqual(terms);
});

test("a signature admits every part of its text, and little else", () => {
  const text = Array.from({ length: 1500 }, (_, n) => (n * 7919).toString(36) + "é東😀 "[n % 5]).join("");
  const signature = new Signature();
  signature.add(text);
  const bytes = signature.bytes();
  const admits = (term) => bitsOf(term).every((bit) => (bytes[bit >> 3] >> (bit & 7)) & 1);
  const parts = Array.from(text, (_, at) => text.slice(at, at + 1 + (at % 97 ? at % 9 : 400)));
  expect(parts.filter((part) => !admits(part))).toEqual([]);
  expect(Array.from({ length: 1000 }, (_, n) => `absent-${n}`).filter(admits)).toEqual([]);
});
