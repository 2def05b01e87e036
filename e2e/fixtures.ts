import { rmSync } from "node:fs";
import { test as base } from "@playwright/test";
import { freshDataFolder } from "../test/support/data-folder.ts";
import { spawnServer } from "../test/support/process.ts";
import { missingData } from "../test/support/shared-data.ts";

export { expect } from "@playwright/test";
export { sharedData } from "../test/support/shared-data.ts";

interface Fixtures {
  /** More arguments for `holdshort serve`, set with `test.use({ serveArgs: ["--demo"] })`. */
  serveArgs: string[];
  /** The production build on an empty embedded database, new for each test; or the server at HOLDSHORT_E2E_URL. */
  server: { url: string };
}

export const test = base.extend<Fixtures>({
  serveArgs: [[], { option: true }],

  server: async ({ serveArgs }, use, testInfo) => {
    if (process.env.HOLDSHORT_E2E_URL) return use({ url: process.env.HOLDSHORT_E2E_URL });
    const dataDir = await freshDataFolder();
    try {
      const server = await spawnServer({ location: { dataDir }, args: serveArgs, built: true });
      await use(server);
      await server.kill("SIGKILL");
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server", { body: server.output() });
    } finally {
      rmSync(dataDir, { recursive: true, force: true });
    }
  },

  baseURL: ({ server }, use) => use(server.url),
});

/** Call first in a test that reads `sharedData`. Without the data it is skipped, or fails under CI. */
export function requireData(): void {
  const missing = missingData();
  if (!missing) return;
  if (process.env.CI === "true") throw new Error(missing);
  test.skip(true, missing);
}
