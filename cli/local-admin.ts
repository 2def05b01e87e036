import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient } from "../sdk/client.ts";
import { HoldshortError } from "../sdk/errors.ts";
import { COMMAND_LINE, type LocalAdmin, readLocalAdmin } from "../server/access/keys/local.ts";
import type { DatabaseLocation } from "../server/db/database.ts";
import type { RunningServer } from "../server/start.ts";
import { FolderInUse, StartupError } from "../server/startup-error.ts";
import { databaseLocation } from "./location.ts";

/** Long enough for a server that has the folder to finish starting or stopping. */
const PATIENCE_MS = 60_000;
const RETRY_MS = 200;

export interface AdminConnection extends LocalAdmin {
  client: Client;
}

/**
 * Runs `use` with an admin's access to DATABASE_URL or else the folder: through the server that has the folder open,
 * or through one that lasts as long as the command.
 */
export async function withLocalAdmin<Result>(
  dataDir: string,
  use: (admin: AdminConnection) => Promise<Result>,
): Promise<Result> {
  const { admin, own } = await reach(databaseLocation(dataDir));
  try {
    return await use({ ...admin, client: createClient(admin) });
  } catch (error) {
    throw error instanceof HoldshortError ? new StartupError(error.message) : error;
  } finally {
    await own?.close();
  }
}

async function reach(location: DatabaseLocation): Promise<{ admin: LocalAdmin; own?: RunningServer }> {
  const { startServer } = await import("../server/start.ts");
  const until = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      // The lock is tried first, so the file of a server that was killed is never believed.
      const own = await startServer({ location, port: 0, auth: true, forCommand: true });
      return { admin: { url: own.url, apiKey: own.runtime.keys.mint(COMMAND_LINE) }, own };
    } catch (error) {
      if (!(error instanceof FolderInUse && "dataDir" in location) || Date.now() > until) throw error;
      const admin = readLocalAdmin(location.dataDir);
      if (admin && (await answers(admin))) return { admin };
      await sleep(RETRY_MS);
    }
  }
}

function answers(admin: LocalAdmin): Promise<boolean> {
  return createClient({ ...admin, retryForMs: 0, timeoutMs: 10_000 })
    .keys.list({ limit: 1 })
    .then(
      () => true,
      () => false,
    );
}
