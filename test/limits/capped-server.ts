import { readFileSync } from "node:fs";
import { afterEach, beforeAll, expect } from "vitest";
import { apiAt } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { type SpawnedServer, spawnServer } from "../support/process.ts";

const HEAP_MB = 384;

/** A real process with a small heap, which must still be serving after each test. */
export function shareCappedServer(settings = {}) {
  let server: SpawnedServer;
  let location: Awaited<ReturnType<typeof anyDatabase>>;
  const api = apiAt(() => server.url);
  async function start() {
    const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`, HOLDSHORT_LOG_LEVEL: "warn", ...settings };
    location = await anyDatabase();
    server = await spawnServer({ location, args: ["--no-dashboard"], env });
  }
  beforeAll(start);
  afterEach(async () => {
    const alive = await fetch(`${server.url}/healthz`, { signal: AbortSignal.timeout(30_000) }).catch(() => undefined);
    if (!alive) {
      const { stderr } = await server.kill("SIGKILL");
      await start();
      throw new Error(`The server stopped serving: ${/FATAL.*/.exec(stderr)?.[0] ?? stderr.slice(-1000)}`);
    }
    await expect.poll(async () => (await api.get("/sessions?limit=1")).status).toBe(200);
  });
  return Object.assign(api, {
    databaseUrl: () => ("url" in location ? location.url : undefined),
    /** With buffers, which the heap's cap does not cover. Only Linux tells. */
    residentMegabytes: () =>
      Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1]) / 1024,
  });
}
