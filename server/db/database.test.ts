import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { bothDatabases } from "../../test/support/databases.ts";
import { type Database, type DatabaseLocation, openDatabase } from "./database.ts";

async function open(location: DatabaseLocation) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return database;
}

const version = { name: "leads", version: "1", definition: "{}", created_at: new Date("2026-03-01T12:30:45.678Z") };

bothDatabases("a database", (fresh, kind) => {
  let shared: Database;
  beforeAll(async () => {
    shared = await openDatabase(await fresh());
  });
  beforeEach(async () => void (await shared.prisma.pipelineVersion.deleteMany()));
  afterAll(() => shared.close());

  it("keeps what Prisma wrote through a restart, at the right instant", async () => {
    const location = await fresh();
    const first = await open(location);
    await first.prisma.pipelineVersion.create({ data: version });
    await first.close();

    const { prisma, pool, kind: actualKind } = await open(location);
    expect(actualKind).toBe(kind);
    expect(await prisma.pipelineVersion.findMany()).toEqual([version]);
    const { rows } = await pool.query("SELECT extract(epoch FROM created_at) * 1000 AS ms FROM pipeline_versions");
    expect(Number(rows[0].ms)).toBe(version.created_at.getTime());
  });

  it("carries parameters and results of many megabytes", async () => {
    const { prisma } = shared;
    const definition = Array.from({ length: 2_000_000 }, (_, index) => `é${index}`).join("✈");
    await prisma.pipelineVersion.create({ data: { ...version, definition } });
    const stored = await prisma.pipelineVersion.findFirstOrThrow();
    expect(stored.definition === definition).toBe(true);
  });

  it("gives each query its own answer among failing ones", async () => {
    const { pool } = shared;
    const client = await pool.connect();
    try {
      for (let round = 1; round <= 300; round++) {
        await expect(client.query("SELECT 1 / $1::int", [0])).rejects.toMatchObject({ code: "22012" });
        await expect(client.query("SELECT $1::int", ["x\nFATAL:  text"])).rejects.toMatchObject({ code: "22P02" });
        await expect(client.query("SELEC")).rejects.toMatchObject({ code: "42601" });
        expect((await client.query("SELECT $1::int AS n", [round])).rows).toEqual([{ n: round }]);
      }
    } finally {
      client.release();
    }
  });

  it("keeps other queries out of a transaction that rolls back", async () => {
    const { prisma } = shared;
    let outside: Promise<unknown> | undefined;
    const transaction = prisma.$transaction(async (tx) => {
      await tx.pipelineVersion.create({ data: version });
      outside = prisma.pipelineVersion.create({ data: { ...version, version: "2" } }).then();
      await tx.pipelineVersion.count();
      throw new Error("changed my mind");
    });
    await expect(transaction).rejects.toThrow("changed my mind");
    await outside;
    expect(await prisma.pipelineVersion.findMany({ select: { version: true } })).toEqual([{ version: "2" }]);
  });

  it("ends a dropped connection's transaction, and prepares named statements again", async () => {
    const { pool } = shared;
    const count = { name: "count", text: "SELECT count(*)::int AS n FROM pipeline_versions" };
    const client = await pool.connect();
    await client.query("BEGIN");
    await client.query("INSERT INTO pipeline_versions VALUES ('leads', '1', '{}', now())");
    expect((await client.query(count)).rows).toEqual([{ n: 1 }]);
    client.release(true);

    expect((await pool.query(count)).rows).toEqual([{ n: 0 }]);
  });

  it("can be closed twice", async () => {
    const database = await open(await fresh());
    await Promise.all([database.close(), database.close()]);
    await expect(database.pool.query("SELECT 1")).rejects.toThrow("after calling end");
  });
});

it("runs in memory, with trigram search", async () => {
  const { pool, prisma } = await open({ memory: true });
  expect(await prisma.session.count()).toBe(0);
  expect((await pool.query("SELECT similarity('word', 'word') AS score")).rows).toEqual([{ score: 1 }]);
});
