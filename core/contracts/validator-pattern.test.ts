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

/** As Pydantic writes them for a Decimal with max_digits=6, and with decimal_places=2 as well. */
const DECIMALS = [
  String.raw`^(?!^[-+.]*$)[+-]?0*(?:\d{0,6}|(?=[\d.]{1,7}0*$)\d*\.\d*0*$)`,
  String.raw`^(?!^[-+.]*$)[+-]?0*(?:\d{0,4}|(?=[\d.]{1,7}0*$)\d{0,4}\.\d{0,2}0*$)`,
];

test.each([
  ...FORMATS,
  ...DECIMALS.map((source) => ["a Decimal", source, "-1234.50"]),
  ["a Decimal to its end", `${DECIMALS[1]}$`, "01234.500"],
  ["a long repeat", "^[a-z]{1,2000}$", "a".repeat(2000)],
  ["nested repeats", String.raw`^(?:\w{1,63}\.){1,40}\w{2,}$`, "a.b.example"],
  ["look-around anywhere", String.raw`(?<![\d.])(?<whole>\d+?)(?=\.(?!0\b))`, "é 10.1 a"],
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

test("any pattern without back-references matches as it does in JavaScript", () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.array(tie("part"), { maxLength: 4 }).map((parts) => parts.join("")),
    group: fc.tuple(tie("pattern"), tie("pattern")).map(([one, other]) => `(?:${one}|${other})`),
    atom: fc.oneof({ maxDepth: 2 }, fc.constantFrom("a", "b", ".", "[^a]", "😀", "\\s", "[]"), tie("group")),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("^", "$", "\\b", "a"),
      fc.tuple(tie("atom"), fc.constantFrom("", "*", "+?", "?", "{2}", "{0,2}", "{1,}")).map((both) => both.join("")),
      fc.tuple(fc.constantFrom("=", "!", "<=", "<!"), tie("pattern")).map(([sort, body]) => `(?${sort}${body})`),
    ),
  }));
  const texts = fc.array(fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), maxLength: 5 }), { minLength: 8 });
  fc.assert(
    fc.property(pattern, texts, (source, all) => {
      // V8 also tries an empty match between the halves of a pair, so only a whole text is compared there.
      for (const [whole, samples] of [
        [source, all],
        [`^(?:${source})`, all.map((text) => text.replace("b", "😀"))],
      ]) {
        const [ours, native] = [compilePattern(whole), new RegExp(whole, "u")];
        expect(samples.map((text) => ours.test(text))).toEqual(samples.map((text) => native.test(text)));
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each([
  [z.ipv6(), ["::ffff:1.2.3.4", "64:ff9b::192.0.2.33", "0:0:0:0:0:ffff:1.2.3.4", "::1.2.3.4", "::", "::1"]],
  [z.ipv6(), ["::ffff:1.2.3.256", "::ffff:1.2.3", "::ffff:01.2.3.4", "1.2.3.4", "0:0:0:0:0:0:0:1.2.3.4"]],
  [
    z.cidrv6(),
    ["::ffff:1.2.3.0/120", "2001:db8:1::/48", "fe80::1:2/64", "::/0", "::ffff:1.2.3.0/129", "::ffff:1.2.3.0"],
  ],
])("addresses are judged as zod judges them", (schema, texts) => {
  const pattern = compilePattern(z.toJSONSchema(schema).pattern);
  expect(texts.map((text) => pattern.test(text))).toEqual(texts.map((text) => schema.safeParse(text).success));
});

test("a pattern that backtracks for ever in JavaScript gives its answer", () => {
  expect(compilePattern("^(a+)+$").test(`${"a".repeat(10_000)}!`)).toBe(false);
  expect(compilePattern("(?:(?=(a+)+$).)+").test(`${"a".repeat(10_000)}!`)).toBe(false);
});

test.each(["(a)\\1", "(?<a>a)\\k<a>", "a{20001}", "(?:){999999999}", "(?:a{0}){999999999}"])(
  "%s is refused",
  (source) => {
    expect(() => compilePattern(source)).toThrow(/not supported|more than 20000 parts/);
  },
);

test.each([
  ["(?i)^ab[c-eé]$", "ABÉ", "abf"],
  ["(?si)^a.b$", "A\nb", "ab"],
  [String.raw`^(?P<a>\d+)$`, "12", "a12"],
  [String.raw`^[(?P<]\(?P<a>$`, "PP<a>", "P<a"],
])("%s matches as it does in Python", (source, good, bad) => {
  expect([good, bad].map(compilePattern(source).test)).toEqual([true, false]);
});
