import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { packageRoot } from "../package-root.ts";
import { StartupError } from "../startup-error.ts";
import { homeSchema } from "./schema.ts";

export interface Migration {
  name: string;
  sql: string;
}

/** "holdshrt" in ASCII. */
export const MIGRATION_LOCK = 0x686f6c6473687274n;

export function readMigrations(): Migration[] {
  const folder = join(packageRoot(), "prisma", "migrations");
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, "migration.sql"), "utf8") }));
}

/** Applies all the migrations that the database lacks, or none of them. Returns their names. */
export async function migrate(pool: pg.Pool, migrations: Migration[] = readMigrations()): Promise<string[]> {
  const client = await pool.connect();
  try {
    // At a stricter level, whoever waited for the lock would not see what its holder committed.
    await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
    await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const schema = await homeSchema(client);
    await searchOnly(client, schema);
    const pending = pendingMigrations(migrations, await appliedNames(client));
    for (const { name, sql } of pending) {
      // The extension's schema may hold another Holdshort, whose functions would make a name ambiguous.
      await searchOnly(client, schema, sql.includes("_trgm") ? await trigramSchema(client) : "");
      await apply(client, `Migration ${name}`, sql);
      await client.query("INSERT INTO holdshort_migrations (name) VALUES ($1)", [name]);
    }
    await client.query("COMMIT");
    client.release();
    return pending.map((migration) => migration.name);
  } catch (error) {
    // Dropping the connection rolls back, even when it is too broken to be told to.
    client.release(true);
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot migrate the database: ${(error as Error).message}`, { cause: error });
  }
}

async function searchOnly(client: pg.PoolClient, ...schemas: string[]): Promise<void> {
  const path = schemas.filter(Boolean).map(pg.escapeIdentifier).join(", ");
  await client.query("SELECT set_config('search_path', $1, true)", [path]);
}

/** A database has one pg_trgm. It is put in `public` where possible, so that it outlives this schema and serves others. */
async function trigramSchema(client: pg.PoolClient): Promise<string> {
  const shared = await client.query(
    "SELECT FROM pg_namespace WHERE nspname = 'public' AND has_schema_privilege(oid, 'USAGE')",
  );
  await apply(
    client,
    "Installing pg_trgm",
    `CREATE EXTENSION IF NOT EXISTS pg_trgm ${shared.rowCount ? "SCHEMA public" : ""}`,
  );
  const { rows } = await client.query<{ name: string; usable: boolean }>(`
    SELECT nspname AS name, has_schema_privilege(n.oid, 'USAGE') AS usable
    FROM pg_extension JOIN pg_namespace n ON n.oid = extnamespace WHERE extname = 'pg_trgm'`);
  const [{ name, usable }] = rows as [(typeof rows)[0]];
  if (usable) return name;
  throw new StartupError(
    `The extension pg_trgm is in the schema ${name}. Grant this role USAGE on that schema. Nothing was changed.`,
  );
}

async function appliedNames(client: pg.PoolClient): Promise<string[]> {
  // CREATE TABLE IF NOT EXISTS would need the right to create tables at every start.
  const found = await client.query<{ exists: boolean }>(
    "SELECT to_regclass('holdshort_migrations') IS NOT NULL AS exists",
  );
  if (!found.rows[0]?.exists) {
    await client.query(
      "CREATE TABLE holdshort_migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())",
    );
  }
  const { rows } = await client.query<{ name: string }>("SELECT name FROM holdshort_migrations ORDER BY name");
  return rows.map((row) => row.name);
}

function pendingMigrations(migrations: Migration[], applied: string[]): Migration[] {
  const unknown = applied.filter((name) => !migrations.some((migration) => migration.name === name));
  if (unknown.length > 0) {
    throw new StartupError(
      `A newer version of Holdshort has migrated this database (${unknown.join(", ")}). ` +
        "Upgrade Holdshort to use it. Nothing was changed.",
    );
  }
  return migrations.filter((migration) => !applied.includes(migration.name));
}

async function apply(client: pg.PoolClient, what: string, sql: string): Promise<void> {
  try {
    await client.query(sql);
  } catch (error) {
    const { message, hint } = error as pg.DatabaseError;
    throw new StartupError(`${what} failed: ${message}. ${hint ? `${hint} ` : ""}Nothing was changed.`, {
      cause: error,
    });
  }
}
