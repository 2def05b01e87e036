import { join } from "node:path";
import { defineConfig } from "vitest/config";

const root = import.meta.dirname;

export default defineConfig({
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
