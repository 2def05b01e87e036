// Records what a release promises. See docs/compatibility.md.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { EXPORT_FORMAT } from "../../core/protocol/admin/data.ts";
import { readMigrations } from "../../server/db/migrate.ts";
import { buildOpenApi } from "../../server/http/openapi.ts";
import { PROGRAMS_TO_COMPILE, PROGRAMS_TO_RUN } from "../manual/programs.ts";
import { ROUTES } from "../support/operations.ts";
import { commandFacts, migrationFacts, todaysCommand } from "./facts.ts";
import { sampleFolder } from "./sample/files.ts";
import { makeSample } from "./sample/make.ts";

const { release, replace } = parseArgs({
  options: { release: { type: "boolean" }, replace: { type: "boolean" } },
}).values;
const record = (name: string, text: string) => writeFileSync(join(import.meta.dirname, "released", name), `${text}\n`);

if (release) {
  record("openapi.json", JSON.stringify(buildOpenApi(ROUTES)));
  record("command.txt", commandFacts(await todaysCommand()).join("\n"));
  record("migrations.txt", migrationFacts(readMigrations()).join("\n"));
  for (const [name, source] of [...PROGRAMS_TO_RUN, ...PROGRAMS_TO_COMPILE]) record(`programs/${name}.ts`, source);
  console.log("Recorded the release");
}

if (replace || !existsSync(sampleFolder(EXPORT_FORMAT))) {
  await makeSample(sampleFolder(EXPORT_FORMAT));
  console.log(`Recorded the sample of format ${EXPORT_FORMAT}`);
}
