import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, inject } from "vitest";
import type { DatabaseLocation } from "../../server/db/database.ts";
import { freshDataFolder } from "./data-folder.ts";
import { createDatabase, queryOnce } from "./postgres-cluster.ts";
import { describeUnless } from "./requirements.ts";

const postgresUrl = inject("postgresUrl");
const folders: string[] = [];
const databases: string[] = [];

export async function removeFreshDatabases(): Promise<void> {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
  for (const name of databases.splice(0)) await queryOnce(postgresUrl, `DROP DATABASE ${name} WITH (FORCE)`);
}

/** Runs the same tests on both kinds of database. What `fresh` gives is removed when the test file ends. */
export function eachDatabase(
  title: string,
  body: (fresh: () => Promise<DatabaseLocation>, kind: "embedded" | "server") => void,
): void {
  describe(`${title} (embedded)`, () => body(freshEmbeddedDatabase, "embedded"));
  describeWithPostgres(`${title} (server)`, () => body(() => freshServerDatabase(), "server"));
}

export function describeWithPostgres(title: string, body: () => void): void {
  describeUnless(!postgresUrl && "Postgres is not installed and TEST_DATABASE_URL is not set", title, body);
}

export async function freshEmbeddedDatabase(): Promise<{ dataDir: string }> {
  const dataDir = await freshDataFolder();
  folders.push(dataDir);
  return { dataDir };
}

/** For use inside `describeWithPostgres`. `options` are those of CREATE DATABASE. */
export async function freshServerDatabase(options = ""): Promise<{ url: string }> {
  const location = await createDatabase(postgresUrl, options);
  databases.push(new URL(location.url).pathname.slice(1));
  return location;
}

/** For a test that does not depend on the kind of database: whichever opens sooner here. */
export async function anyDatabase(): Promise<DatabaseLocation> {
  return postgresUrl ? freshServerDatabase() : freshEmbeddedDatabase();
}

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-test-"));
  folders.push(folder);
  return folder;
}
