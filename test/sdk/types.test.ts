import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { spawnProcess } from "../support/process.ts";

const folder = "test/sdk-fixtures/types";

test("a stage that needs what no earlier stage writes does not compile, and sound pipelines do", async () => {
  const compiler = ["node_modules/typescript/bin/tsc", "--project", folder, "--pretty", "false"];
  const { stdout } = await spawnProcess(process.execPath, compiler).finished;
  const reported = stdout
    .trim()
    .split(/\n(?=\S)/)
    .map((text) => ({ place: text.replace(/,\d+\).*/s, ""), text }));

  const expected = readFileSync(`${folder}/refused.ts`, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      const words = / \/\/ error: (.+)$/.exec(line)?.[1];
      return words ? [{ place: `${folder}/refused.ts(${index + 1}`, text: expect.stringContaining(words) }] : [];
    });
  expect(expected.length).toBeGreaterThan(5);
  expect(reported).toEqual(expected);
});
