import { countTokens as countWhole } from "gpt-tokenizer/encoding/o200k_base";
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

test("a history that is counted in stretches has the count of the whole, also as it grows", async () => {
  const words = ["it's", "Größe", "語", " ", "\n", "42", '":', "😀", "a", "'", "B", "/"];
  const said = (index) => Array.from({ length: index % 40 }, (_, place) => words[(index * place + (index >> 2)) % 12]);
  const log = Array.from({ length: 300 }, (_, index) => ({
    role: "user",
    [said(index + 7).join("")]: said(index).join(""),
  }));
  for (const length of [100, 200, 300]) {
    const text = JSON.stringify({ log: log.slice(0, length), payload: log.slice(0, length / 2) });
    expect(await countTokens(text)).toEqual({ count: countWhole(text), estimated: false });
  }
});
