import { expect, test } from "vitest";
import { comparesByName } from "./comparisons.ts";

const compares = (body: string) => comparesByName(new Function("input", "pin", body) as () => void, "pin");

test.each([
  'return pin === "1234"',
  'return"1234"!=input?.pin',
  "switch (input.pin) {}",
  "return BLOCKED.includes(pin)",
  "return RATES[pin] ?? 1",
  "return pin in RATES",
  "return pin + 1",
  "total += input.pin",
])("%s makes something of the value", (body) => expect(compares(body)).toBe(true));

test.each([
  "if (!pin || pin === undefined || pin !== void 0 || pin == null || pin === '') throw 1",
  'return typeof input.pin !== "string"',
  'return "PIN " + pin + "."',
  "return { pin, all: [pin] }",
  "return spin === 1 || 1 === pins || 2 === pin.kind",
  "return () => send(pin)",
])("%s does not", (body) => expect(compares(body)).toBe(false));
