// Plain JavaScript without dependencies, since it runs before any is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Holdshort needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

const upToDate = Object.entries(readJson("package-lock.json").packages).every(
  ([path, locked]) => path === "" || locked.optional || readJson(`${path}/package.json`)?.version === locked.version,
);

if (!upToDate) {
  console.log("Installing dependencies…");
  // The build needs the dev dependencies, even where NODE_ENV is production.
  const { status } = spawnSync("npm install --include=dev --no-save --no-audit --no-fund", {
    stdio: "inherit",
    shell: true,
  });
  process.exit(status ?? 1);
}
