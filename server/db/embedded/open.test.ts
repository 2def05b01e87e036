import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { emptyFolder, freshEmbeddedDatabase } from "../../../test/support/databases.ts";
import { spawnProcess, spawnScript } from "../../../test/support/process.ts";
import { findProgram } from "../../../test/support/programs.ts";
import { describeUnless } from "../../../test/support/requirements.ts";
import { StartupError } from "../../startup-error.ts";
import { openDatabase } from "../database.ts";

const WRITER = "test/support/embedded-process.ts";

async function open(dataDir: string) {
  const database = await openDatabase({ dataDir });
  onTestFinished(() => database.close());
  return database;
}

it("refuses a folder in use, and has every acknowledged row after kill -9", async () => {
  const { dataDir } = await freshEmbeddedDatabase();
  const writer = spawnScript(WRITER, ["write", dataDir, "1000000"]);
  await writer.waitForOutput(/committed 300\n/);
  await expect(openDatabase({ dataDir })).rejects.toThrow("in use by another Holdshort process");
  const acknowledged = (await writer.kill("SIGKILL")).stdout.split("\n").length - 1;

  const { pool } = await open(dataDir);
  const { rows } = await pool.query("SELECT count(*)::int AS n FROM numbers WHERE n <= $1", [acknowledged]);
  expect(rows).toEqual([{ n: acknowledged }]);
});

it("starts afresh when its first creation was killed halfway", async () => {
  const dataDir = join(emptyFolder(), "not", "yet", "made");
  const creator = spawnScript(WRITER, ["write", dataDir, "0"]);
  await expect.poll(() => existsSync(join(dataDir, "postgres.new/base")), { interval: 1, timeout: 100_000 }).toBe(true);
  await creator.kill("SIGKILL");
  expect(existsSync(join(dataDir, "postgres"))).toBe(false);

  expect(await (await open(dataDir)).prisma.session.count()).toBe(0);
  expect(readdirSync(dataDir).sort()).toEqual(["lock", "postgres"]);
});

it("says why it cannot use a file, or a damaged folder", async () => {
  const file = join(emptyFolder(), "file");
  writeFileSync(file, "");
  await expect(openDatabase({ dataDir: file })).rejects.toThrow(StartupError);

  const { dataDir } = await freshEmbeddedDatabase();
  writeFileSync(join(dataDir, "postgres/PG_VERSION"), "12\n");
  await expect(openDatabase({ dataDir })).rejects.toThrow("incompatible");
  rmSync(join(dataDir, "postgres/PG_VERSION"));
  await expect(openDatabase({ dataDir })).rejects.toThrow("PG_VERSION");
});

it("recovers from its log when a disk fault makes Postgres panic", async () => {
  const { dataDir } = await freshEmbeddedDatabase();
  const { pool } = await open(dataDir);
  await pool.query("CREATE TABLE numbers AS SELECT 1 AS n");

  const control = join(dataDir, "postgres/global/pg_control");
  renameSync(control, `${control}.away`);
  await expect(pool.query("CHECKPOINT")).rejects.toThrow(/has stopped.*pg_control/);
  renameSync(`${control}.away`, control);
  expect((await pool.query("SELECT n FROM numbers")).rows).toEqual([{ n: 1 }]);
});

it("vacuums, analyses and checkpoints by itself", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { pool } = await open((await freshEmbeddedDatabase()).dataDir);
  await pool.query("CREATE TABLE numbers AS SELECT generate_series(1, 5000) AS n");
  await pool.query("DELETE FROM numbers");
  const { lsn } = (await pool.query("SELECT pg_current_wal_insert_lsn() AS lsn")).rows[0];
  const read = async () => {
    const sql = `SELECT pg_relation_size('numbers') = 0 AS vacuumed, analyze_count > 0 AS analysed,
                        (pg_control_checkpoint()).redo_lsn >= $1 AS checkpointed
                 FROM pg_stat_user_tables WHERE relname = 'numbers'`;
    return (await pool.query(sql, [lsn])).rows[0];
  };
  expect(await read()).toEqual({ vacuumed: false, analysed: false, checkpointed: false });

  vi.advanceTimersToNextTimer();
  await expect.poll(read).toEqual({ vacuumed: true, analysed: true, checkpointed: true });
});

describeUnless(!findProgram("strace") && "strace is not installed", "seen by the kernel", () => {
  it("syncs its log before it acknowledges each commit", async () => {
    const { dataDir } = await freshEmbeddedDatabase();
    const trace = join(emptyFolder(), "trace");
    const strace = ["-f", "--seccomp-bpf", "-y", "-e", "trace=fsync,write,writev", "-o", trace];
    const writer = [process.execPath, "--import", "tsx", WRITER, "write", dataDir, "50"];
    expect(await spawnProcess("strace", [...strace, ...writer]).finished).toMatchObject({ code: 0 });

    const beforeEachAcknowledgement = readFileSync(trace, "utf8")
      .split(/"committed \d+/)
      .slice(0, -1);
    expect(beforeEachAcknowledgement.filter((calls) => /fsync\(\d+<.*pg_wal\/0/.test(calls))).toHaveLength(50);
  });
});
