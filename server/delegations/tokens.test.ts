import { expect, test } from "vitest";
import { countTokens } from "./tokens.ts";

test("ordinary text is counted exactly, special tokens as text", async () => {
  expect(await countTokens("hello world")).toEqual({ count: 2, estimated: false });
  expect(await countTokens("")).toEqual({ count: 0, estimated: false });
  expect((await countTokens("<|endoftext|>")).count).toBeGreaterThan(1);
});

test("huge or unbroken text is estimated", async () => {
  const words = await countTokens(" hello".repeat(1_000_000));
  expect(words.estimated).toBe(true);
  expect(words.count / 1_000_000).toBeCloseTo(1, 1);
  for (const unit of ["a", " ", "語", "!"]) expect((await countTokens(unit.repeat(200_000))).estimated).toBe(true);
});
