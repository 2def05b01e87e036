import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

const files = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((file) => `test/${file}`)
  .filter((file) => file.endsWith(".test.ts") && /\beach(?:Database|Server)\(/.test(readFileSync(file, "utf8")));

// The embedded database has one connection, so code that is right on Postgres can still wait there for ever.
export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    include: files,
    env: { HOLDSHORT_TEST_EMBEDDED: "1" },
    testNamePattern: /\(again, embedded\)/,
  },
});
