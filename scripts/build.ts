// Builds the SDK, and unless `--sdk` is given the server too. With `--if-changed`, a part that is current is left alone.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundleServer } from "./bundle.ts";
import { bundleSdk } from "./bundle-sdk.ts";
import { runTool } from "./run.ts";

interface Part {
  from: string[];
  /** The folder that is emptied first, and holds the stamp. */
  into: string;
  alsoMakes: string[];
  build(): Promise<boolean>;
}

const SETTINGS =
  /^(package(-lock)?\.json|tsconfig.*\.json|(next|postcss|prisma)\.config\.[jt]s|instrumentation-client\.ts|LICENSE)$/;
const NOT_BUILT_FROM = /\.test\.tsx?$|[\\/]generated[\\/]|^sdk[\\/](dist[\\/]|LICENSE$|README\.md$)/;
const nextFolder = process.env.HOLDSHORT_NEXT_DIR ?? ".next";

const SDK: Part = { from: ["core", "sdk", "scripts"], into: "sdk/dist", alsoMakes: ["sdk/LICENSE"], build: bundleSdk };
const SERVER: Part = {
  from: [...SDK.from, "app", "components", "server", "cli", "examples", "prisma", "public"],
  into: "dist",
  alsoMakes: [join(nextFolder, "BUILD_ID"), "server/db/generated"],
  build: async () =>
    runTool("prisma", "prisma", ["generate", "--no-hints"]) &&
    (await bundleServer()) &&
    runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]) &&
    runTool("next", "next", ["build"], { NODE_ENV: "production" }) &&
    compressAll(join(nextFolder, "static/chunks")),
};

function compressAll(folder: string): true {
  for (const name of readdirSync(folder).filter((name) => /\.(js|css)$/.test(name)))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name)), { level: 9 }));
  return true;
}

/** By content, since a checkout or a copy changes files' times and a deletion changes none. */
function hashSources({ from, alsoMakes }: Part): string {
  const sources = from
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)));
  const hash = createHash("sha256").update(alsoMakes.join());
  for (const path of [...sources, ...readdirSync(".").filter((name) => SETTINGS.test(name))].sort()) {
    if (!NOT_BUILT_FROM.test(path) && statSync(path).isFile()) hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return hash.digest("hex");
}

for (const part of process.argv.includes("--sdk") ? [SDK] : [SDK, SERVER]) {
  const sources = hashSources(part);
  const stamp = join(part.into, ".sources");
  const isCurrent = [stamp, ...part.alsoMakes].every(existsSync) && readFileSync(stamp, "utf8") === sources;
  if (isCurrent && process.argv.includes("--if-changed")) continue;
  rmSync(part.into, { recursive: true, force: true });
  if (!(await part.build())) process.exit(1);
  writeFileSync(stamp, sources);
}
