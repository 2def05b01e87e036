import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { runTool } from "./run.ts";

const SOURCE_FOLDERS = ["app", "components", "core", "server", "sdk", "cli", "examples", "prisma", "public", "scripts"];
const SETTINGS =
  /^(package(-lock)?\.json|tsconfig.*\.json|(next|postcss|prisma)\.config\.[jt]s|instrumentation-client\.ts)$/;
const NOT_BUILT_FROM = /\.test\.tsx?$|[\\/]generated[\\/]/;
const STAMP = "dist/.sources";
const nextFolder = process.env.HOLDSHORT_NEXT_DIR ?? ".next";

/** By content, since a checkout or a copy changes files' times and a deletion changes none. */
function hashSources(): string {
  const sources = SOURCE_FOLDERS.filter((folder) => existsSync(folder)).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  );
  const hash = createHash("sha256").update(nextFolder);
  for (const path of [...sources, ...readdirSync(".").filter((name) => SETTINGS.test(name))].sort()) {
    if (!NOT_BUILT_FROM.test(path) && statSync(path).isFile()) hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return hash.digest("hex");
}

function isBuilt(sources: string): boolean {
  const outputs = [STAMP, join(nextFolder, "BUILD_ID"), "server/db/generated"];
  return outputs.every((path) => existsSync(path)) && readFileSync(STAMP, "utf8") === sources;
}

const sources = hashSources();
if (!process.argv.includes("--if-changed") || !isBuilt(sources)) {
  rmSync("dist", { recursive: true, force: true });
  const built =
    runTool("prisma", "prisma", ["generate", "--no-hints"]) &&
    (await bundle()) &&
    runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]) &&
    runTool("next", "next", ["build"], { NODE_ENV: "production" });
  if (!built) process.exit(1);
  writeFileSync(STAMP, sources);
}
