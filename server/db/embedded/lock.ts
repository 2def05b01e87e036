import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FolderInUse } from "../../startup-error.ts";

export interface FolderLock {
  release(): Promise<void>;
}

/** macOS allows a socket's path 103 bytes; a claim's name takes up to 30 of them. */
const LONGEST_FOLDER_PATH = 70;
const RECHECKS = 100;
const RECHECK_MS = 20;

/**
 * Takes the folder for this process, or throws a `StartupError` when another has it.
 *
 * Node has no flock, and a process id proves nothing after a reboot or across containers. So a claim is a
 * listening socket in the folder, which the kernel silences when its process dies. Each process publishes
 * its claim before looking for others, so of two that race at least one sees the other; the younger yields.
 */
export async function lockFolder(folder: string): Promise<FolderLock> {
  if (process.platform === "win32") return lockByPipe(folder);
  const claims = join(folder, "lock");
  mkdirSync(claims, { recursive: true });
  return withShortPath(claims, async (shortPath) => {
    const name = `${Date.now().toString(36)}-${process.pid}-${randomBytes(4).toString("hex")}`;
    // Hidden until it listens, or a rival could take it for a dead process's claim.
    const server = await listen(join(shortPath, `.${name}`));
    const release = async (): Promise<void> => {
      rmSync(join(claims, name), { force: true });
      await close(server);
    };
    try {
      renameSync(join(claims, `.${name}`), join(claims, name));
      const rival = await outlastRivals(shortPath, name);
      if (rival) throw inUse(folder, `another Holdshort process (pid ${rival.split("-")[1]})`);
      return { release };
    } catch (error) {
      await release();
      throw error;
    }
  });
}

/** Returns the claim that beats ours, if any: an older one, or a younger one that does not yield. */
async function outlastRivals(claims: string, own: string): Promise<string | undefined> {
  for (let recheck = 0; ; recheck++) {
    const rival = await oldestLiveRival(claims, own);
    if (rival === undefined || rival < own || recheck === RECHECKS) return rival;
    await sleep(RECHECK_MS);
  }
}

async function oldestLiveRival(claims: string, own: string): Promise<string | undefined> {
  for (const name of readdirSync(claims).sort()) {
    if (name === own || name.startsWith(".")) continue;
    if (await isLive(join(claims, name))) return name;
    rmSync(join(claims, name), { force: true });
  }
  return undefined;
}

async function isLive(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // Any other failure, such as a full backlog or a missing permission, may hide a live process.
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}

async function withShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  const fits = (path: string): boolean => Buffer.byteLength(path) <= LONGEST_FOLDER_PATH;
  if (fits(folder)) return use(folder);
  const parent = mkdtempSync(join(fits(join(tmpdir(), "hs-XXXXXX/l")) ? tmpdir() : "/tmp", "hs-"));
  try {
    symlinkSync(folder, join(parent, "l"));
    return await use(join(parent, "l"));
  } finally {
    rmSync(parent, { recursive: true });
  }
}

/** A named pipe has one owner and goes with its process, which is all that a lock needs. */
async function lockByPipe(folder: string): Promise<FolderLock> {
  const id = createHash("sha256").update(realpathSync.native(folder).toLowerCase()).digest("hex");
  const server = await listen(`\\\\.\\pipe\\holdshort-${id}`).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? inUse(folder, "another Holdshort process") : error;
  });
  return { release: () => close(server) };
}

function inUse(folder: string, holder: string): FolderInUse {
  return new FolderInUse(
    `The data folder ${folder} is in use by ${holder}. ` +
      "Stop it, choose another folder with --data, or set DATABASE_URL to share a Postgres server.",
  );
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  return server;
}

function close(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}
