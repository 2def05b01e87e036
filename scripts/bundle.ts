import { chmodSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build, type Metafile } from "esbuild";

interface Manifest {
  exports: Record<string, string>;
  dependencies: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/**
 * Bundles the command, the database's thread and every module in package.json's `exports`:
 * `./dist/sdk/x.js` is built from `sdk/x.ts`. Says whether it succeeded.
 */
export async function bundle(): Promise<boolean> {
  const manifest = JSON.parse(readFileSync("package.json", "utf8")) as Manifest;
  const exported = Object.values(manifest.exports).flatMap((file) => /^\.\/dist\/(.+)\.js$/.exec(file)?.[1] ?? []);
  const result = await build({
    entryPoints: [
      { in: "server/db/embedded/worker.ts", out: "server/database-worker" },
      ...["cli/main", ...exported].map((name) => ({ in: `${name}.ts`, out: name })),
    ],
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    // Keeps dynamic imports lazy, and gives all the exports one copy of each class.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    packages: "external",
    alias: { holdshort: "./sdk/index.ts" },
    metafile: true,
    logLevel: "warning",
  }).catch(() => undefined); // esbuild has printed the errors.
  if (!result) return false;
  chmodSync("dist/cli/main.js", 0o755);

  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  const undeclared = importedPackages(result.metafile).filter((name) => !(name in declared));
  if (undeclared.length > 0) console.error(`Imported at run time but not in "dependencies": ${undeclared.join(", ")}`);
  return undeclared.length === 0;
}

function importedPackages(metafile: Metafile): string[] {
  const names = Object.values(metafile.outputs)
    .flatMap((output) => output.imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .map(({ path }) => path.split("/", path.startsWith("@") ? 2 : 1).join("/"));
  return [...new Set(names)];
}
