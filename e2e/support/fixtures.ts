import { rmSync } from "node:fs";
import { test as base } from "@playwright/test";
import { freshDataFolder } from "../../test/support/data-folder.ts";
import { createDatabase, startCluster } from "../../test/support/postgres-cluster.ts";
import { spawnServer } from "../../test/support/process.ts";
import { findPostgres } from "../../test/support/programs.ts";
import { missingData } from "../../test/support/shared-data.ts";

export { expect } from "@playwright/test";
export { sharedData } from "../../test/support/shared-data.ts";

interface Fixtures {
  /** More arguments for `holdshort serve`, set with `test.use({ serveArgs: ["--demo"] })`. */
  serveArgs: string[];
  /** `test.use({ embedded: true })` runs on the embedded database. So does every test where Postgres is not installed. */
  embedded: boolean;
  /** The production build on an empty database, new for each test; or the server at HOLDSHORT_E2E_URL. */
  server: { url: string; output?(): string };
}

export const test = base.extend<Fixtures, { postgresUrl: string | undefined }>({
  serveArgs: [[], { option: true }],
  embedded: [false, { option: true }],

  // A database on a running Postgres opens seconds sooner than an embedded one.
  postgresUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const cluster = findPostgres() ? await startCluster({ fsync: "off" }) : undefined;
      await use(cluster?.url);
      await cluster?.stop();
    },
    { scope: "worker" },
  ],

  server: async ({ serveArgs, embedded, postgresUrl }, use, testInfo) => {
    if (process.env.HOLDSHORT_E2E_URL) return use({ url: process.env.HOLDSHORT_E2E_URL });
    const location =
      postgresUrl && !embedded ? await createDatabase(postgresUrl) : { dataDir: await freshDataFolder() };
    try {
      const server = await spawnServer({ location, args: serveArgs, built: true });
      await use(server);
      await server.kill("SIGKILL");
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server", { body: server.output() });
    } finally {
      if ("dataDir" in location) rmSync(location.dataDir, { recursive: true, force: true });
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
