import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { z } from "zod";
import type { Identity } from "../../caller.ts";
import { isLoopback, proxyHeaderIn } from "../../http/origin.ts";

/** Whoever can read the data folder, or has DATABASE_URL, already holds everything that an admin does. */
export const COMMAND_LINE: Identity = {
  actor: "command line",
  id: "command-line",
  role: "admin",
  masked: true,
  mayReveal: false,
};

const localAdmin = z.object({ url: z.url(), apiKey: z.string() });
export type LocalAdmin = z.infer<typeof localAdmin>;

function fileIn(dataDir: string): string {
  return join(dataDir, "local-admin.json");
}

/** Only the process that holds the folder's lock may write or remove the file. */
export function leaveLocalAdmin(dataDir: string, admin: LocalAdmin): void {
  const unfinished = `${fileIn(dataDir)}.new`;
  rmSync(unfinished, { force: true });
  writeFileSync(unfinished, JSON.stringify(admin), { mode: 0o600, flag: "wx" });
  renameSync(unfinished, fileIn(dataDir));
}

export function removeLocalAdmin(dataDir: string): void {
  rmSync(fileIn(dataDir), { force: true });
}

export function readLocalAdmin(dataDir: string): LocalAdmin | undefined {
  try {
    return localAdmin.parse(JSON.parse(readFileSync(fileIn(dataDir), "utf8")));
  } catch {
    return undefined;
  }
}

export function isFromThisMachine({ socket, headers }: Pick<IncomingMessage, "socket" | "headers">): boolean {
  const { remoteAddress, localAddress } = socket;
  if (remoteAddress === undefined || proxyHeaderIn(headers) !== undefined) return false;
  return remoteAddress === localAddress || isLoopback(remoteAddress.replace(/^::ffff:/, ""));
}
