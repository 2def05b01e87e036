import fc from "fast-check";
import { expect, test } from "vitest";
import { label } from "../protocol/common.ts";
import { asLabel } from "./describe.ts";

test("any text becomes a label, and a short label stays as it is", () => {
  const isLabel = (text) => label().safeParse(text).success;
  const examples = ["", " \n", "a\nb", "\ud800", `${"a".repeat(189)}😀😀`, " refund"].map((text) => [text]);
  const check = (text) => {
    expect(isLabel(asLabel(text))).toBe(true);
    if (isLabel(text) && text.length <= 190) expect(asLabel(text)).toBe(text);
  };
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 300, size: "max" }), check), { seed: 1, examples });
});
