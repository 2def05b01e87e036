import { join } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const root = import.meta.dirname;

/** A module imported with `?ai-7` gets that version for `ai`, and so do the AI SDK adapter's files that it imports. */
const onAi7: Plugin = {
  name: "ai-7",
  enforce: "pre",
  async resolveId(source, importer) {
    if (!importer?.endsWith("?ai-7")) return undefined;
    const found = await this.resolve(source === "ai" ? "ai-7" : source, importer);
    return found?.id.includes("/sdk/adapters/ai/") ? `${found.id}?ai-7` : found;
  },
};

export default defineConfig({
  plugins: [onAi7],
  resolve: {
    alias: [
      { find: /^@\//, replacement: `${root}/` },
      { find: /^(?:holdshort|@holdshort\/sdk)\/(.+)$/, replacement: join(root, "sdk/adapters/$1.ts") },
      { find: /^(?:holdshort|@holdshort\/sdk)$/, replacement: join(root, "sdk/index.ts") },
    ],
  },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", ".*/**", "dist/**", "e2e/**", "test/{long,package}/**"],
    globalSetup: ["test/support/global-setup.ts"],
    setupFiles: ["test/support/each-file.ts"],
    // More than CI has cores, since many tests spend their time waiting for a lease or a timer.
    maxWorkers: 4,
    // Loading the server anew for each file would take longer than most files' tests.
    isolate: false,
    execArgv: ["--liftoff-only"],
    // Limits for a hang, not for speed: a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
