import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, inject } from "vitest";
import type { DatabaseLocation } from "../../server/db/database.ts";
import { freshDataFolder } from "./data-folder.ts";
import { createDatabase } from "./postgres-cluster.ts";
import { describeUnless } from "./requirements.ts";
import { copyTemplate, dropDatabase } from "./test-postgres.ts";

const postgres = inject("postgres");
const folders: string[] = [];
const databases: { url: string }[] = [];

export async function removeFreshDatabases(): Promise<void> {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
  for (const database of databases.splice(0)) await dropDatabase(postgres.url, database);
}

type OnDatabase = (fresh: () => Promise<DatabaseLocation>, kind: "embedded" | "server") => void;

/** For tests of storage itself: runs them on both kinds of database. What `fresh` gives is removed when the file ends. */
export function bothDatabases(title: string, body: OnDatabase): void {
  describe(`${title} (embedded)`, () => body(freshEmbeddedDatabase, "embedded"));
  describeWithPostgres(`${title} (server)`, () => body(migratedServerDatabase, "server"));
}

/** `npm test` runs these on Postgres, and `npm run test:long` runs them again on the embedded database. */
export function eachDatabase(title: string, body: OnDatabase): void {
  if (process.env.HOLDSHORT_TEST_EMBEDDED)
    describe(`${title} (again, embedded)`, () => body(freshEmbeddedDatabase, "embedded"));
  else if (postgres) describe(`${title} (server)`, () => body(migratedServerDatabase, "server"));
  else bothDatabases(title, body);
}

export function describeWithPostgres(title: string, body: () => void): void {
  describeUnless(!postgres && "Postgres is not installed and TEST_DATABASE_URL is not set", title, body);
}

export async function freshEmbeddedDatabase(): Promise<{ dataDir: string }> {
  const dataDir = await freshDataFolder();
  folders.push(dataDir);
  return { dataDir };
}

/** One with no tables, for use inside `describeWithPostgres`. `options` are those of CREATE DATABASE. */
export async function freshServerDatabase(options = ""): Promise<{ url: string }> {
  const location = await createDatabase(postgres.url, options);
  databases.push(location);
  return location;
}

async function migratedServerDatabase(): Promise<{ url: string }> {
  const location = await copyTemplate(postgres);
  databases.push(location);
  return location;
}

/** For a test that does not depend on the kind of database: whichever opens sooner here. */
export async function anyDatabase(): Promise<DatabaseLocation> {
  return postgres ? migratedServerDatabase() : freshEmbeddedDatabase();
}

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-test-"));
  folders.push(folder);
  return folder;
}
