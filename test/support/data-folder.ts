import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEmbedded } from "../../server/db/embedded/open.ts";
import { migrate, readMigrations } from "../../server/db/migrate.ts";
import { packageRoot } from "../../server/package-root.ts";

/** A new folder with an empty, migrated embedded database, copied since creating one takes seconds. The caller removes it. */
export async function freshDataFolder(): Promise<string> {
  const source = await template();
  const folder = mkdtempSync(join(tmpdir(), "holdshort-data-"));
  cpSync(source, folder, { recursive: true });
  return folder;
}

async function template(): Promise<string> {
  const modules = join(packageRoot(), "node_modules");
  const key = createHash("sha256")
    .update(JSON.stringify(readMigrations()))
    .update(readFileSync(join(modules, "@electric-sql/pglite/package.json")))
    .digest("hex");
  const cache = join(modules, ".cache/holdshort");
  const folder = join(cache, `template-${key.slice(0, 16)}`);
  if (existsSync(folder)) return folder;

  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, "draft-"));
  try {
    const connection = await openEmbedded(draft, console.error);
    await migrate(connection.pool).finally(connection.close);
    renameSync(draft, folder);
  } catch (error) {
    // Another test process may have finished the same template first.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
