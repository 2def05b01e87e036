import { defineConfig } from "vitest/config";

// Apart from the other tests: these take minutes, and pack the build that is in the checkout.
export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 120_000, hookTimeout: 1_200_000 },
});
