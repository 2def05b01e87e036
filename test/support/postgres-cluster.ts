import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { findPostgres } from "./programs.ts";

export interface Daemon {
  url: string;
  stop(): Promise<void>;
}

export interface Restartable extends Daemon {
  /** Ends it at once and keeps its folder. Postgres flushes nothing, and must then recover from its log. */
  crash(): Promise<void>;
  /** After a crash: starts it on the same folder and port. */
  restart(): Promise<void>;
}

const START_ATTEMPTS = 600;

/** Starts a throwaway Postgres on a free loopback port. `settings` are postgresql.conf parameters. */
export async function startCluster(settings: Record<string, string> = {}): Promise<Restartable> {
  const bin = findPostgres();
  if (!bin) throw new Error("Postgres is not installed");
  const folder = daemonFolder();
  const initdb = ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(bin, "initdb"), initdb, { ...daemonUser(), cwd: folder, stdio: "pipe" });

  const port = await freePort();
  const parameters = { listen_addresses: "127.0.0.1", port, unix_socket_directories: "", ...settings };
  const args = ["-D", folder, ...Object.entries(parameters).flatMap(([name, value]) => ["-c", `${name}=${value}`])];
  return startDaemon(join(bin, "postgres"), args, folder, `postgres://postgres@127.0.0.1:${port}/postgres`);
}

/** Runs a program until `url` takes connections. Stopping it also removes `folder`. */
export async function startDaemon(program: string, args: string[], folder: string, url: string): Promise<Restartable> {
  let child: ChildProcess;
  let exited: Promise<unknown>;
  const kill = () => child.kill("SIGQUIT");
  async function crash() {
    process.off("exit", kill);
    kill();
    await exited;
  }
  async function stop() {
    await crash();
    rmSync(folder, { recursive: true, force: true });
  }
  async function start() {
    child = spawn(program, args, { ...daemonUser(), cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    child.stderr?.on("data", (chunk) => {
      log = (log + chunk).slice(-4000);
    });
    exited = once(child, "exit");
    process.once("exit", kill);

    for (let attempt = 0; attempt < START_ATTEMPTS && child.exitCode === null; attempt++) {
      try {
        await queryOnce(url, "SELECT 1");
        return;
      } catch {
        await sleep(50);
      }
    }
    await stop();
    throw new Error(`${program} did not start:\n${log}`);
  }

  await start();
  return { url, stop, crash, restart: start };
}

export function daemonFolder(): string {
  const user = daemonUser();
  // Root's own temporary folder may be closed to other users.
  const folder = mkdtempSync(join(user ? "/tmp" : tmpdir(), "holdshort-postgres-"));
  if (user) chownSync(folder, user.uid, user.gid);
  return folder;
}

/** Postgres refuses to run as root. */
function daemonUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string) => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** An empty database on the server at `serverUrl`. `options` are those of CREATE DATABASE. */
export async function createDatabase(serverUrl: string, options = ""): Promise<{ url: string }> {
  const url = new URL(serverUrl);
  url.pathname = `holdshort_test_${randomBytes(6).toString("hex")}`;
  await queryOnce(serverUrl, `CREATE DATABASE ${url.pathname.slice(1)} ${options}`);
  return { url: url.href };
}

/** Runs one statement on a connection of its own. */
export async function queryOnce(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client(url);
  // If the server goes away, the calls below reject with the same error.
  client.on("error", () => {});
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}
