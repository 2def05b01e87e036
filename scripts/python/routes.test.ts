import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { generatedFiles } from "./routes.ts";

it("the Python package's types and routes are those of the OpenAPI document", () => {
  const files = generatedFiles();
  expect(files).toHaveLength(2);
  for (const [file, text] of files) {
    expect(readFileSync(file, "utf8"), "Run: npx tsx scripts/generate-python.ts").toBe(text);
  }
});
