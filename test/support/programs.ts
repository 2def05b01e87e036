import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { packageRoot } from "../../server/package-root.ts";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findProgram(name: string, extraFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...extraFolders];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  // The shell has no windows to draw, which makes it the cheaper one.
  const onPath = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
  ].map((name) => findProgram(name));
  return [...onPath, MACOS_CHROME].find((path) => path !== undefined && existsSync(path));
}

/** The folder that holds `initdb` and `postgres`. Debian keeps it off the PATH. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const debian = versions
    .filter((version) => Number(version) >= 15)
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, "bin"));
  const onPath = findProgram("postgres");
  const folders = onPath ? [...debian, dirname(realpathSync(onPath))] : debian;
  return folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}

/** Where `.ci/run` puts the servers that Debian does not have. */
const PROGRAMS = join(packageRoot(), ".programs");

export const INSTALL_TEMPORAL = "micromamba create -y -p .programs/temporal -c conda-forge temporalio-cli=1.7.0";
export const INSTALL_RESTATE =
  "npm install --prefix .programs/restate --ignore-scripts @restatedev/restate-server@1.8.1";

export function findTemporal(): string | undefined {
  return findProgram("temporal", [join(PROGRAMS, "temporal/bin")]);
}

/** The server itself rather than its npm launcher, so that a signal reaches it. */
export function findRestate(): string | undefined {
  const build = `restate-server-${process.platform}-${process.arch}`;
  const installed = join(PROGRAMS, "restate/node_modules/@restatedev", build, "bin/restate-server");
  return existsSync(installed) ? installed : findProgram("restate-server");
}
