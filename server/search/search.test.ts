import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { searchable } from "../db/text.ts";
import { withoutEncodedRuns } from "./encoded-runs.ts";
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

test.each([
  ["ΚΩΣΤΑΣ ΟΔΟΣΤΡΩΜΑ", ["ΚΩΣ", "ΟΔΟΣ", "κωστας"], []],
  ["İstanbul", ["istanbul", "ISTANBUL", "I\u0307stanbul"], []],
  ["IŞIK Diyarbakır", ["ışık", "DİYARBAKIR"], ["isik"]],
  ["Hauptstraße", ["HAUPTSTRASSE", "STRAẞE"], []],
  ["Cafe\u0301 Mu\u0308ller", ["Café", "MÜLLER", "cafe"], ["muller"]],
  ["이상 한글".normalize("NFD"), ["한글"], ["이사"]],
  ["timed\r\n  out\u00a0twice", ["timed out twice", "timed\nout"], ["timedout"]],
])("what finds %j", (text, terms, others) => {
  expect([...terms, ...others].filter((term) => searchable(text).includes(searchable(term)))).toEqual(terms);
});

test("every part of a text finds it", () => {
  const characters = [..."aΣİiß \n\u0301\u0323\u0307\u0345ệ한𐐀"];
  const texts = characters.flatMap((a) => characters.flatMap((b) => characters.map((c) => [a, b, c])));
  const missed = texts.filter(([a, b, c]) =>
    [a, b, c, a + b, b + c].some((part) => !searchable(a + b + c).includes(searchable(part))),
  );
  expect(missed).toEqual([]);
});

test("every character folds as its other cases do, for good, and never to a capital of ASCII", () => {
  const all = Array.from({ length: 0x1f000 }, (_, code) => String.fromCodePoint(code)).join("|");
  const once = searchable(all);
  for (const other of [all.toUpperCase(), all.normalize("NFD"), once]) expect(searchable(other) === once).toBe(true);
  expect(once).not.toMatch(/[A-Z\n]/);
});

const noise = (seed, outputLength = 768) => createHash("shake256", { outputLength }).update(`${seed}`).digest();
const listOf = (item, between) => Array.from({ length: 80 }, (_, n) => item(n)).join(between);

test.each([
  ["a path", `/srv/${listOf((n) => `customer_dir-${n}`, "/")}/invoice_final.pdf`],
  ["a path in camel case", listOf((n) => `GetUserById${n}`, "/")],
  ["ids", listOf((n) => `ORD-${7000 + n}`, "/")],
  ["ids without a dash", listOf((n) => `ORD${7000 + n}`, "/")],
  ["a constant", listOf((n) => `MAX_Size${n}`, "_")],
  ["a rule before a word", `${"-".repeat(520)}Totalsum`],
  ["hashes in lines", listOf((n) => noise(n, 32).toString("hex"), "\n")],
  ["digits", listOf((n) => 7_000_000 + n, "")],
])("all of %s is indexed", (_, text) => {
  expect(withoutEncodedRuns(text)).toBe(text);
});

test.each(["base64", "base64url", "hex"] as const)("only the start of %s is indexed", (encoding) => {
  for (let seed = 0; seed < 300; seed += 1) {
    const run = noise(seed).toString(encoding);
    expect(withoutEncodedRuns(`data=${run} after`)).toBe(`data=${run.slice(0, 100)} after`);
  }
});

test.each([
  [64, "\n"],
  [76, "\r\n"],
])("little of base64 in lines of %i is indexed", (width, end) => {
  const lines = noise(0, 30_000)
    .toString("base64")
    .replace(new RegExp(`.{${width}}`, "g"), `$&${end}`);
  expect(withoutEncodedRuns(`Attached${end}${lines}${end}Regards`)).toMatch(/^Attached.{100,800}Regards$/s);
});
