import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { StartupError } from "../../startup-error.ts";

/** The major version of the Postgres in PGlite. No other can read the folders that it writes. */
export const EMBEDDED_POSTGRES = "19";

export function refuseOtherPostgres(folder: string): void {
  const file = join(folder, "postgres", "PG_VERSION");
  const found = existsSync(file) ? readFileSync(file, "utf8").trim() : EMBEDDED_POSTGRES;
  if (found === EMBEDDED_POSTGRES) return;
  throw new StartupError(
    `The data folder ${folder} was written by Postgres ${found || "of an unknown version"}, which is incompatible ` +
      `with the Postgres ${EMBEDDED_POSTGRES} in this Holdshort. Open it with the Holdshort that wrote it; ` +
      "`holdshort export` there gives a file to import into a new folder. Nothing was changed.",
  );
}
