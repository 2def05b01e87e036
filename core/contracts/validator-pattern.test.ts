import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { compilePattern } from "./validator-pattern.ts";

const UUID = "123e4567-e89b-42d3-a456-426614174000";
const FORMATS = [
  ["email", z.email(), "a.b@example.com"],
  ["uuid", z.uuid(), UUID],
  ["guid", z.guid(), UUID],
  ["datetime", z.iso.datetime({ offset: true }), "2024-02-29T10:00:00.5+01:00"],
  ["date", z.iso.date(), "2024-02-29"],
  ["time", z.iso.time(), "10:00:00"],
  ["duration", z.iso.duration(), "P1Y2M3DT4H5M6.5S"],
  ["hostname", z.hostname(), "a-b.example.com"],
  ["emoji", z.emoji(), "🇫🇷😀"],
  ["ipv4", z.ipv4(), "192.0.2.1"],
  ["ipv6", z.ipv6(), "2001:db8::1"],
  ["cidrv4", z.cidrv4(), "192.0.2.0/24"],
  ["cidrv6", z.cidrv6(), "2001:db8::/32"],
  ["mac", z.mac(), "00:1A:2B:3C:4D:5E"],
  ["base64", z.base64(), "YWJjZA=="],
  ["base64url", z.base64url(), "YWJjZA"],
  ["e164", z.e164(), "+12025550100"],
  ["iban", z.iban(), "GB10ABCD12345698765432"],
  ["creditCard", z.creditCard(), "4111 1111 1111 1111"],
  ["currencyCode", z.currencyCode(), "EUR"],
  ["nanoid", z.nanoid(), "a".repeat(21)],
  ["cuid", z.cuid(), "c1234567"],
  ["cuid2", z.cuid2(), "abc1"],
  ["ulid", z.ulid(), "0".repeat(26)],
  ["xid", z.xid(), "a".repeat(20)],
  ["ksuid", z.ksuid(), "a".repeat(27)],
  ["hex", z.hex(), "ff00"],
  ["sha256", z.hash("sha256"), "a".repeat(64)],
  ["startsWith", z.string().startsWith("a.["), "a.[b"],
].map(([name, schema, sample]) => [name, z.toJSONSchema(schema).pattern, sample]);

test.each([
  ...FORMATS,
  ["look-aheads", String.raw`^(?=.*\d)(?!.*\.\.)(?=a|b).{4,}$`, "a1.bc"],
  ["Unicode sets", String.raw`^\p{Letter}\s[^\s\d]\S[\b[:]\ud83d\ude00$`, "é\u00a0ab[😀"],
])("%s matches as it does in JavaScript", (_name, source, sample) => {
  const pattern = compilePattern(source);
  const native = new RegExp(source, "u");
  expect(pattern.test(sample)).toBe(true);
  const edit = fc.tuple(fc.nat(sample.length), fc.nat(4), fc.constantFrom("", "\r", "\n", ..."01.-TWa é"));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const characters = [...sample];
      for (const [start, count, inserted] of edits) characters.splice(start, count, inserted);
      expect(pattern.test(characters.join(""))).toBe(native.test(characters.join("")));
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

test("the rewritten duration agrees with zod on every short run of parts", () => {
  const pattern = compilePattern(z.regexes.duration.source);
  let texts = ["P"];
  for (let length = 0; length <= 5; length++) {
    expect(texts.filter((text) => pattern.test(text) !== z.regexes.duration.test(text))).toEqual([]);
    texts = texts.flatMap((text) => ["1Y", "1M", "1W", "1D", "T", "1H", "1,5S"].map((part) => text + part));
  }
});

test("a pattern that backtracks for ever in JavaScript gives its answer", () => {
  expect(compilePattern("^(a+)+$").test(`${"a".repeat(10_000)}!`)).toBe(false);
});

test.each(["a(?=b)", "^a*(?=b)", "^(?=a)a|b", "(?<=a)b", "(a)\\1"])("%s is refused", (source) => {
  expect(() => compilePattern(source)).toThrow("not supported");
});
