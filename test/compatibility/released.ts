import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Migration, readMigrations } from "../../server/db/migrate.ts";
import { commandSurface, todaysCommand } from "./surface/command.ts";
import { httpSurface } from "./surface/http.ts";
import { fromOutline, newPart, type Part } from "./surface/part.ts";
import { typeSurface } from "./surface/types.ts";

export function migrationSurface(migrations: Migration[] = readMigrations()): Part {
  // Git may check the files out with CRLF.
  const digest = (sql: string) => createHash("sha256").update(sql.replaceAll("\r\n", "\n")).digest("hex");
  return { facts: new Set(), parts: new Map(migrations.map(({ name, sql }) => [name, newPart(digest(sql))])) };
}

/** Each has a file in released/. */
export const SURFACES: Record<string, () => Part | Promise<Part>> = {
  http: () => httpSurface(),
  command: async () => commandSurface(await todaysCommand()),
  types: () => typeSurface(),
  migrations: () => migrationSurface(),
};

export const releasedFile = (name: string) => join(import.meta.dirname, "released", `${name}.txt`);
export const readReleased = (name: string) => fromOutline(readFileSync(releasedFile(name), "utf8"));
