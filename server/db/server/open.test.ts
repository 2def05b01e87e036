import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeWithPostgres, freshServerDatabase } from "../../../test/support/databases.ts";
import { daemonFolder, freePort, queryOnce, startDaemon } from "../../../test/support/postgres-cluster.ts";
import { findProgram } from "../../../test/support/programs.ts";
import { describeUnless } from "../../../test/support/requirements.ts";
import { StartupError } from "../../startup-error.ts";
import { openDatabase } from "../database.ts";
import { refuseUnsupported } from "./open.ts";

async function open(url: string, onError?: (error: Error) => void) {
  const database = await openDatabase({ url }, { onError });
  onTestFinished(() => database.close());
  return database;
}

function dropConnections(url: string) {
  return queryOnce(
    url,
    "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'holdshort'",
  );
}

async function databaseInNewYork() {
  const { url } = await freshServerDatabase();
  await queryOnce(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET timezone = 'America/New_York'`);
  return url;
}

async function expectTrueTimestamps(url: string, meanwhile = async () => {}) {
  const { prisma, pool } = await open(url);
  const instant = new Date("2026-07-01T12:00:00.123Z");
  await meanwhile();
  await prisma.pipelineVersion.create({ data: { name: "prisma", version: "1", definition: "", created_at: instant } });
  await pool.query("INSERT INTO pipeline_versions VALUES ('sql', '1', '', '2026-07-01T12:00:00.123Z')");
  await meanwhile();
  const found = await prisma.pipelineVersion.findMany({ where: { created_at: instant } });
  expect(found.map((row) => row.created_at)).toEqual([instant, instant]);
}

it("refuses Postgres 14 and accepts 15", () => {
  expect(() => refuseUnsupported({ version: 140012, encoding: "UTF8" })).toThrow("15 or later, and this server is 14");
  expect(() => refuseUnsupported({ version: 150000, encoding: "UTF8" })).not.toThrow();
});

it("explains a bad or unreachable URL without the password", async () => {
  const port = await freePort();
  for (const [url, message] of [
    [`postgres://app:s3cret@127.0.0.1:${port}/app`, `Cannot connect to Postgres at 127.0.0.1:${port}`],
    [`postgres://app:s3cret#@127.0.0.1:${port}/app`, "not a Postgres URL"],
    [`mysql://app:s3cret@127.0.0.1:${port}/app`, "not a Postgres URL"],
  ]) {
    const error = await openDatabase({ url }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toContain(message);
    expect(inspect(error)).not.toContain("s3cret");
  }
});

describeWithPostgres("a Postgres server", () => {
  it("is refused when the database is not in UTF8", async () => {
    const location = await freshServerDatabase("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    await expect(openDatabase(location)).rejects.toThrow(/UTF8.*LATIN1/);
  });

  it("keeps timestamps true in another time zone", async () => {
    await expectTrueTimestamps(await databaseInNewYork());
  });

  it("survives losing idle and checked-out connections", async () => {
    const { url } = await freshServerDatabase();
    const onError = vi.fn();
    const { pool, prisma } = await open(url, onError);
    const [held, idle] = await Promise.all([pool.connect(), pool.connect()]);
    idle.release();

    await dropConnections(url);
    await expect.poll(() => pool.idleCount).toBe(0);
    await expect(held.query("SELECT 1")).rejects.toThrow();
    held.release(true);
    expect(onError).toHaveBeenCalledWith(expect.objectContaining({ code: "57P01" }));
    expect(await prisma.session.count()).toBe(0);
  });

  it("delivers hints by channel, and an empty one after a reconnect", async () => {
    const { url } = await freshServerDatabase();
    const database = await open(url);
    const hints: string[] = [];
    const others: string[] = [];
    database.listen("Changes", (hint) => hints.push(hint));
    database.listen("other", (hint) => others.push(hint));
    await expect.poll(() => others).toEqual([""]);

    await queryOnce(url, "SELECT pg_notify('Changes', 'before')");
    await expect.poll(() => hints).toEqual(["", "before"]);
    await dropConnections(url);
    await expect.poll(() => others).toEqual(["", ""]);
    await queryOnce(url, "SELECT pg_notify('Changes', 'after')");
    await expect.poll(() => hints).toEqual(["", "before", "", "after"]);
  });

  const pgbouncer = findProgram("pgbouncer", ["/usr/sbin"]);
  describeUnless(!pgbouncer && "PgBouncer is not installed", "behind PgBouncer in transaction mode", () => {
    it("keeps timestamps true when another client changes the time zone, and says how to reach a schema", async () => {
      const target = new URL(await databaseInNewYork());
      const password = target.password && `password=${decodeURIComponent(target.password)}`;
      const folder = daemonFolder();
      const port = await freePort();
      const settings = [
        "[databases]",
        `app = host=${target.hostname} port=${target.port || 5432} dbname=${target.pathname.slice(1)} user=${target.username} ${password}`,
        "[pgbouncer]",
        "listen_addr = 127.0.0.1",
        `listen_port = ${port}`,
        "unix_socket_dir =",
        "auth_type = any",
        "pool_mode = transaction",
        "default_pool_size = 1",
      ];
      writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"));
      const url = `postgres://app@127.0.0.1:${port}/app`;
      const pooler = await startDaemon(pgbouncer as string, ["pgbouncer.ini"], folder, url);
      onTestFinished(pooler.stop);

      await expectTrueTimestamps(url, async () => void (await queryOnce(url, "SET TIME ZONE 'Asia/Tokyo'")));
      expect((await open(`${url}?schema=public`)).schema).toBe("public");
      await expect(open(`${url}?schema=hs`)).rejects.toThrow(/Behind a pooler.*SET search_path = "hs"/);
    });
  });
});
