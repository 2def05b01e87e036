import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packageVersion } from "../../server/package-version.ts";
import { generatedFiles } from "./routes.ts";

it("the Python package's types and routes are those of the OpenAPI document", () => {
  const files = generatedFiles();
  expect(files).toHaveLength(2);
  for (const [file, text] of files) {
    expect(readFileSync(file, "utf8"), "Run: npx tsx scripts/generate-python.ts").toBe(text);
  }
});

it("the Python package has the server's version and licence", () => {
  expect(readFileSync("python/src/holdshort/_version.py", "utf8")).toBe(`VERSION = "${packageVersion()}"\n`);
  expect(readFileSync("python/LICENSE", "utf8")).toBe(readFileSync("LICENSE", "utf8"));
});
