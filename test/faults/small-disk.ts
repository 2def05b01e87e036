import { spawnSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { emptyFolder } from "../support/databases.ts";
import { spawnProcess } from "../support/process.ts";

// In a namespace of its own, the mount needs no root and goes when its last process does.
const mountThen = (script: string, folder: string) => [
  ...["--map-root-user", "--mount", "sh", "-c"],
  ...[`mount -t tmpfs -o size=128m tmpfs "$0" && ${script}`, folder],
];

export function whyNoSmallDisk(): string | false {
  const { status, stderr, error } = spawnSync("unshare", mountThen("true", tmpdir()), { encoding: "utf8" });
  return status !== 0 && `a small disk cannot be mounted here: ${error?.message ?? stderr.trim()}`;
}

export async function mountSmallDisk() {
  const folder = emptyFolder();
  const holder = spawnProcess("unshare", mountThen("echo mounted && exec sleep 600", folder));
  await holder.waitForOutput(/mounted/);
  const path = `/proc/${holder.pid}/root${folder}`;
  const ballast = join(path, "ballast");
  return {
    /** How this process reaches it. */
    path,
    /** How a program that is given to `run` does. */
    folder,
    /** As a user who is not root, which Postgres insists on. */
    run: (...command: string[]) =>
      spawnProcess("nsenter", [
        `--target=${holder.pid}`,
        "--user",
        "--mount",
        "--preserve-credentials",
        "unshare",
        "--map-user=1000",
        "--map-group=1000",
        ...command,
      ]),
    fill() {
      try {
        for (const block = Buffer.alloc(1024 * 1024); ; ) appendFileSync(ballast, block);
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
    },
    makeRoom: () => rmSync(ballast, { force: true }),
    unmount: () => holder.kill(),
  };
}
