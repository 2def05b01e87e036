import { chmodSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { type BuildOptions, build, type Metafile } from "esbuild";

export interface Manifest {
  exports: Record<string, string | Record<string, string>>;
  imports: Record<string, Record<string, string>>;
  dependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
}

export function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(path, "utf8")) as Manifest;
}

/** Bundles the command, the database's thread and `holdshort/testing` into dist/. Says whether it succeeded. */
export async function bundleServer(): Promise<boolean> {
  const metafile = await bundle("package.json", {
    entryPoints: [
      { in: "server/db/embedded/worker.ts", out: "server/database-worker" },
      ...["cli/main", "cli/testing"].map((name) => ({ in: `${name}.ts`, out: name })),
    ],
    outdir: "dist",
    platform: "node",
    packages: "external",
  });
  if (metafile) chmodSync("dist/cli/main.js", 0o755);
  return metafile !== undefined;
}

/** Gives nothing, and says why, if the build fails or its result imports a package that the manifest does not declare. */
export async function bundle(manifestPath: string, options: BuildOptions): Promise<Metafile | undefined> {
  const result = await build({
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    // Keeps dynamic imports lazy, and gives all the exports one copy of each class.
    splitting: true,
    format: "esm",
    target: "node20.19",
    logLevel: "warning",
    ...options,
    metafile: true,
  }).catch(() => undefined); // esbuild has printed the errors.
  if (!result) return undefined;

  const { dependencies, peerDependencies, imports } = readManifest(manifestPath);
  const declared = { ...dependencies, ...peerDependencies, ...imports };
  const undeclared = importedPackages(result.metafile).filter((name) => !(name in declared));
  if (undeclared.length === 0) return result.metafile;
  console.error(`Imported at run time but not a dependency in ${manifestPath}: ${undeclared.join(", ")}`);
  return undefined;
}

function importedPackages(metafile: Metafile): string[] {
  const names = Object.values(metafile.outputs)
    .flatMap((output) => output.imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .map(({ path }) => packageOf(path));
  return [...new Set(names)];
}

export function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
