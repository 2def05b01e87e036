import type pg from "pg";

const INTERVAL_MS = 30_000;

// Autovacuum's own rules, roughly: enough of a table has changed, or its oldest transaction id is getting old.
const TABLES_DUE = `
  SELECT s.relid::regclass::text AS name
  FROM pg_stat_all_tables s JOIN pg_class c ON c.oid = s.relid
  WHERE s.n_dead_tup > 50 + 0.2 * c.reltuples
     OR (c.relkind = 'r' AND c.relname <> 'pg_statistic' AND s.n_mod_since_analyze > 50 + 0.2 * c.reltuples)
     OR age(c.relfrozenxid) > 200000000`;

/** Does the work of the autovacuum and checkpointer processes, which PGlite lacks. */
async function maintain(pool: pg.Pool): Promise<void> {
  await pool.query("SELECT pg_stat_force_next_flush()");
  const { rows } = await pool.query<{ name: string }>(TABLES_DUE);
  // One table at a time, so that waiting requests get the connection in between.
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  await pool.query("CHECKPOINT");
}

/** Maintains the database whenever it has been in use. Returns the function that stops this. */
export function scheduleMaintenance(pool: pg.Pool, onError: (error: Error) => void): () => Promise<void> {
  let running: Promise<void> | undefined;
  let maintainedAt: string | undefined;

  async function logPosition(): Promise<string | undefined> {
    return (await pool.query<{ lsn: string }>("SELECT pg_current_wal_insert_lsn()::text AS lsn")).rows[0]?.lsn;
  }

  async function maintainIfWritten(): Promise<void> {
    try {
      if ((await logPosition()) === maintainedAt) return;
      await maintain(pool);
      maintainedAt = await logPosition();
    } catch (error) {
      onError(error as Error);
    } finally {
      running = undefined;
    }
  }

  const timer = setInterval(() => {
    running ??= maintainIfWritten();
  }, INTERVAL_MS).unref();
  return async (): Promise<void> => {
    clearInterval(timer);
    await running;
  };
}
