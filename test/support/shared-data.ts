import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { packageRoot } from "../../server/package-root.ts";

const folder = resolve(packageRoot(), process.env.HOLDSHORT_TEST_DATA || "../shared/data");

/** The path of a file in the public data sets, which are kept outside the repository. */
export function sharedData(relativePath: string): string {
  return join(folder, relativePath);
}

/** Why tests that need the data cannot run, or false when they can. */
export function missingData(): string | false {
  return !existsSync(folder) && `there is no test data in ${folder} (set HOLDSHORT_TEST_DATA)`;
}
