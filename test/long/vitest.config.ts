import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

// Apart from the other tests, since these take minutes. The installs pack the build that is in the checkout.
export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    include: ["test/{long,package}/*.test.ts"],
    exclude: [],
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
  },
});
