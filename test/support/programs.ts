import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findProgram(name: string, extraFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...extraFolders];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const onPath = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].map((name) =>
    findProgram(name),
  );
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
