import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { apiAt, expectProblem } from "../support/api.ts";
import { freshEmbeddedDatabase } from "../support/databases.ts";
import { freePort } from "../support/postgres-cluster.ts";
import { findPostgres } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";
import { mountSmallDisk, whyNoSmallDisk } from "./small-disk.ts";

const MOST_STEPS = 200;
const noDisk = whyNoSmallDisk();
const postgres = findPostgres();

async function expectToOutlastFullDisk(disk, location, supervise = async () => {}) {
  const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "silent" });
  const server = await startServer({ location, port: 0, settings });
  onTestFinished(server.close);
  const api = apiAt(() => server.url);
  const id = await api.start();
  const sent = {};
  function step(key) {
    sent[key] ??= randomBytes(20_000).toString("base64");
    return api.step(id, "a", { output: { [key]: sent[key] } }, { "idempotency-key": key });
  }
  async function stepUntilRefused(name) {
    for (let count = 0; count < MOST_STEPS; count++) {
      const reply = await step(`${name} ${count}`);
      if (reply.status === 201) continue;
      expectProblem(reply, 503, "unavailable");
      expect(reply.headers.get("retry-after")).toBe("1");
      return `${name} ${count}`;
    }
    throw new Error("The disk never filled up");
  }

  await api.must(201, step("before"));
  disk.fill();
  const refused = [await stepUntilRefused("tables")];
  expect((await api.session(id)).payload.before).toBe(sent.before);

  // A table that cannot grow fails one statement. A log that cannot grow stops the whole database.
  const needNewLog = () =>
    server.runtime.database.pool.query("SELECT pg_switch_wal(), pg_logical_emit_message(true, 'a', 'b')");
  await expect(async () => {
    for (let count = 0; count < MOST_STEPS; count++) await needNewLog();
  }).rejects.toThrow(/No space left|stopped|terminated|ECONNRESET/);
  refused.push(await stepUntilRefused("log"));

  disk.makeRoom();
  await expect.poll(() => supervise().then(async () => (await fetch(`${server.url}/readyz`)).status)).toBe(200);
  for (const key of refused) await api.must(201, step(key));
  const session = await api.session(id);
  expect(session.payload).toEqual(sent);
  expect(session.step_log).toHaveLength(Object.keys(sent).length);
  expect((await api.read("/verification")).items).toMatchObject([{ faults: [] }]);
}

describe("guarantee 2: a full disk gets 503 and loses nothing, and service resumes once there is room", () => {
  beforeEach((context) => context.skip(noDisk !== false, noDisk || undefined));

  async function smallDisk() {
    const disk = await mountSmallDisk();
    onTestFinished(disk.unmount);
    return disk;
  }

  test("on the embedded database", async () => {
    const disk = await smallDisk();
    const dataDir = join(disk.path, "data");
    execFileSync("cp", ["-R", (await freshEmbeddedDatabase()).dataDir, dataDir]);
    await expectToOutlastFullDisk(disk, { dataDir });
  });

  describeUnless(!postgres && "Postgres is not installed", "on a server", () => {
    test("that is started again if it stops", async () => {
      const disk = await smallDisk();
      const data = ["-D", join(disk.folder, "data")];
      const initdb = disk.run(
        join(postgres, "initdb"),
        ...data,
        "-U",
        "postgres",
        "-A",
        "trust",
        "-E",
        "UTF8",
        "--no-locale",
        "--no-sync",
      );
      expect(await initdb.finished).toMatchObject({ code: 0 });
      const port = await freePort();
      let cluster: ReturnType<typeof disk.run> | undefined;
      async function supervise() {
        if (cluster) return;
        cluster = disk.run(join(postgres, "postgres"), ...data, "-h", "127.0.0.1", "-p", String(port), "-k", "");
        void cluster.finished.then(() => {
          cluster = undefined;
        });
        await cluster.waitForOutput(/ready to accept connections/);
      }
      onTestFinished(() => cluster?.kill("SIGQUIT"));
      await supervise();
      await expectToOutlastFullDisk(disk, { url: `postgres://postgres@127.0.0.1:${port}/postgres` }, supervise);
    });
  });
});
