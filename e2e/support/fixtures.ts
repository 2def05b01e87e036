import { rmSync } from "node:fs";
import { test as base } from "@playwright/test";
import { freshDataFolder } from "../../test/support/data-folder.ts";
import { spawnServer } from "../../test/support/process.ts";
import { missingData } from "../../test/support/shared-data.ts";
import { copyTemplate, dropDatabase, openTestPostgres, type TestPostgres } from "../../test/support/test-postgres.ts";
import { startHost } from "./host.ts";

export { expect } from "@playwright/test";
export { sharedData } from "../../test/support/shared-data.ts";

interface Fixtures {
  /** More arguments for `holdshort serve`, set with `test.use({ serveArgs: ["--demo"] })`. */
  serveArgs: string[];
  /** More variables for the command that `serveArgs` or `embedded` starts. */
  serveEnv: Record<string, string>;
  /** `test.use({ embedded: true })` runs on the embedded database. So does every test where Postgres is not installed. */
  embedded: boolean;
  /**
   * A new server on an empty database, with the built dashboard; or the server at HOLDSHORT_E2E_URL.
   * With `serveArgs` or `embedded` it is the built command, in a process of its own.
   */
  server: { url: string; output?(): string };
}

interface WorkerFixtures {
  postgres: TestPostgres | undefined;
  host: ReturnType<typeof startHost>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  serveArgs: [[], { option: true }],
  serveEnv: [{}, { option: true }],
  embedded: [false, { option: true }],

  // A database on a running Postgres opens sooner than an embedded one.
  postgres: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const opened = await openTestPostgres();
      await use(opened?.postgres);
      await opened?.close();
    },
    { scope: "worker" },
  ],

  host: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const host = startHost();
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],

  server: async ({ serveArgs, serveEnv, embedded, postgres, host }, use, testInfo) => {
    if (process.env.HOLDSHORT_E2E_URL) return use({ url: process.env.HOLDSHORT_E2E_URL });
    const location = postgres && !embedded ? await copyTemplate(postgres) : { dataDir: await freshDataFolder() };
    try {
      const server =
        embedded || serveArgs.length > 0
          ? await spawnServer({ location, args: serveArgs, env: serveEnv, built: true })
          : await host.serve(location);
      await use(server);
      await server.kill("SIGKILL");
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server", { body: server.output() });
    } finally {
      if ("dataDir" in location) rmSync(location.dataDir, { recursive: true, force: true });
      else await dropDatabase(postgres.url, location);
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
