import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { StartupError } from "../../startup-error.ts";
import { type Connection, createPool } from "../pool.ts";
import { Engine } from "./engine.ts";
import { EngineSocket } from "./engine-socket.ts";
import { type FolderLock, lockFolder } from "./lock.ts";
import { scheduleMaintenance } from "./maintenance.ts";
import { refuseOtherPostgres } from "./version.ts";

/** Opens the embedded database in `dataDir`, or in memory when there is none. */
export async function openEmbedded(dataDir: string | undefined, onError: (error: Error) => void): Promise<Connection> {
  const folder = dataDir === undefined ? undefined : resolve(dataDir);
  const engine = new Engine(folder && join(folder, "postgres"));
  let lock: FolderLock | undefined;
  try {
    if (folder) {
      refuseOtherPostgres(folder);
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      lock = await lockFolder(folder);
    }
    await engine.send({ kind: "connect" });
  } catch (error) {
    await lock?.release();
    if (error instanceof StartupError) throw error;
    const reason = (error as Error).message;
    throw new StartupError(`Cannot open the embedded database in ${folder ?? "memory"}: ${reason}`, { cause: error });
  }

  // `ssl` is explicit so that a PGSSLMODE meant for some other program has no effect.
  const pool = createPool(
    { stream: () => new EngineSocket(engine), user: "postgres", ssl: false, max: 1, idleTimeoutMillis: 0 },
    onError,
  );
  const stopMaintenance = scheduleMaintenance(pool, onError);
  return {
    pool,
    listen(): void {},
    async close(): Promise<void> {
      try {
        await stopMaintenance();
        await pool.end();
        await engine.close();
      } finally {
        await lock?.release();
      }
    },
  };
}
