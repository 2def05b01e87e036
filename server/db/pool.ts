import pg from "pg";

/** What both kinds of database provide before they are migrated. */
export interface Connection {
  pool: pg.Pool;
  listen(channel: string, onHint: (payload: string) => void): void;
  close(): Promise<void>;
}

// Prisma's adapter drops the offset of every timestamp. PgBouncer tracks both of these settings for each
// client and restores them on whichever server connection it hands out, so they hold in transaction mode.
export const SESSION_SETTINGS = "SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'";

export function createPool(config: pg.PoolConfig, onError: (error: Error) => void): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    async onConnect(client: pg.ClientBase): Promise<void> {
      // The pool listens only while a client is idle, and an unheard 'error' ends the process.
      client.on("error", onError);
      await client.query(SESSION_SETTINGS);
    },
  });
  // The pool repeats an idle client's error, which the listener above has reported.
  pool.on("error", () => {});
  return pool;
}
