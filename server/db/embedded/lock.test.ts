import { mkdirSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { emptyFolder } from "../../../test/support/databases.ts";
import { spawnScript } from "../../../test/support/process.ts";
import { lockFolder } from "./lock.ts";

const spawnLocker = (folder: string, startAt = 0) =>
  spawnScript("test/support/embedded-process.ts", ["lock", folder, String(startAt)]);

it("refuses a second process by name, and is free after kill -9 even if the pid is reused", async () => {
  const folder = emptyFolder();
  const holder = spawnLocker(folder);
  await holder.waitForOutput(/locked/);
  await expect(lockFolder(folder)).rejects.toThrow(
    `${folder} is in use by another Holdshort process (pid ${holder.pid})`,
  );

  await holder.kill("SIGKILL");
  const claims = join(folder, "lock");
  const [stale] = readdirSync(claims);
  renameSync(join(claims, stale), join(claims, stale.replace(`-${holder.pid}-`, `-${process.pid}-`)));
  await (await lockFolder(folder)).release();
  expect(readdirSync(claims)).toEqual([]);
});

it("stays held by a suspended process", async () => {
  const folder = emptyFolder();
  const holder = spawnLocker(folder);
  await holder.waitForOutput(/locked/);
  process.kill(holder.pid, "SIGSTOP");
  await expect(lockFolder(folder)).rejects.toThrow("in use");
  await holder.kill("SIGKILL");
});

it("goes to exactly one of the processes that start together", async () => {
  const folder = emptyFolder();
  const startAt = Date.now() + 2_000;
  const lockers = Array.from({ length: 4 }, () => spawnLocker(folder, startAt));
  const outcomes = await Promise.all(lockers.map(async (locker) => (await locker.waitForOutput(/locked|in use/))[0]));
  expect(outcomes.sort()).toEqual(["in use", "in use", "in use", "locked"]);
});

it("goes to exactly one of many interleaved claims, round after round", async () => {
  const folder = emptyFolder();
  for (let round = 0; round < 20; round++) {
    const results = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
    const winners = results.filter((result) => result.status === "fulfilled");
    expect(winners).toHaveLength(1);
    await winners[0].value.release();
  }
});

it("works on a path too long for a socket, and through another name for the folder", async () => {
  const parent = emptyFolder();
  const folder = join(parent, "long-".repeat(40));
  mkdirSync(folder);
  symlinkSync(folder, join(parent, "alias"));
  const lock = await lockFolder(folder);
  await expect(lockFolder(join(parent, "alias"))).rejects.toThrow("in use");
  await lock.release();
});
