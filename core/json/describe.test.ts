import fc from "fast-check";
import { expect, test } from "vitest";
import { label } from "../protocol/common.ts";
import { asLabel, shorten } from "./describe.ts";

test("any text becomes a label, and a short label stays as it is", () => {
  const isLabel = (text) => label().safeParse(text).success;
  const examples = ["", " \n", "a\nb", "\ud800", `${"a".repeat(189)}😀😀`, " refund"].map((text) => [text]);
  const check = (text) => {
    expect(isLabel(asLabel(text))).toBe(true);
    if (isLabel(text) && text.length <= 190) expect(asLabel(text)).toBe(text);
  };
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 300, size: "max" }), check), { seed: 1, examples });
});

test("a text is never cut inside a mask", () => {
  const text = "key=[masked:0123456789ab] and more";
  expect([6, 12, 24, 25].map((length) => shorten(text, length))).toEqual([
    ...["key=…", "key=…", "key=…"],
    "key=[masked:0123456789ab]…",
  ]);
});
