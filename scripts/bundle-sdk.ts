import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundle, packageOf, readManifest } from "./bundle.ts";
import { runTool } from "./run.ts";

const MANIFEST = "sdk/package.json";
const ESM = "sdk/dist/esm";
const CJS = "sdk/dist/cjs";
const ALL_TYPES = "sdk/dist/types";

/** Copied into the bundle, since the SDK uses a small part of what each would install. */
const INLINED = ["@noble/hashes", "diff", "lru-cache"];

const leaveOtherPackagesOut: Plugin = {
  name: "leave other packages out",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) =>
      kind === "entry-point" || INLINED.includes(packageOf(path)) || importer.includes("node_modules")
        ? undefined
        : { external: true },
    ),
};

/**
 * Builds each of the `exports` in sdk/package.json, with its types, as an ES module and as CommonJS:
 * `./dist/esm/sdk/x.js` is built from `sdk/x.ts`. Says whether it succeeded.
 */
export async function bundleSdk(): Promise<boolean> {
  const { exports, imports } = readManifest(MANIFEST);
  const exported = Object.values(exports).flatMap((files) =>
    typeof files === "string" ? [] : (/^\.\/dist\/esm\/(.+)\.js$/.exec(files.default ?? "")?.[1] ?? []),
  );
  // `#host` stays an import, so that the user's runtime or bundler chooses among these by its own conditions.
  const builtImports = JSON.parse(JSON.stringify(imports).replace(/"\.\/([^"]+)\.ts"/g, '"./sdk/$1.js"')) as object;
  const hosts = Object.values(imports["#host"] ?? {}).map((file) => posix.join("sdk", file.replace(/\.ts$/, "")));

  const metafile = await bundle(MANIFEST, {
    entryPoints: [...new Set([...exported, ...hosts])].map((name) => ({ in: `${name}.ts`, out: name })),
    outdir: ESM,
    platform: "neutral",
    conditions: ["browser"],
    plugins: [leaveOtherPackagesOut],
  });
  if (!metafile) return false;
  // esbuild cannot split CommonJS into chunks, so the chunks are converted one by one.
  await build({
    entryPoints: Object.keys(metafile.outputs),
    outbase: ESM,
    outdir: CJS,
    format: "cjs",
    platform: "node",
    target: "node20.19",
    // Jest runs CommonJS where `import()` is not allowed.
    supported: { "dynamic-import": false },
  });
  write(join(ESM, "package.json"), JSON.stringify({ type: "module", imports: builtImports }, null, 2));
  write(join(CJS, "package.json"), JSON.stringify({ type: "commonjs", imports: builtImports }, null, 2));

  copyFileSync("LICENSE", "sdk/LICENSE");
  write("sdk/dist/LICENSES.txt", INLINED.map(licenseOf).join("\n\n"));
  if (!runTool("typescript", "tsc", ["--project", "sdk/tsconfig.build.json"])) return false;
  placeTypes(exported);
  return true;
}

/**
 * Keeps the declarations that the exports lead to. Those of sdk/ go in both builds, so that each sees a framework's
 * types in its own format. Those of core/ are large and name no framework, so both use one copy.
 */
function placeTypes(exported: string[]): void {
  const reached = new Set(exported);
  for (const name of reached) {
    // With private fields, a client from one build could not be given to a function that is typed by another.
    const text = readFileSync(join(ALL_TYPES, `${name}.d.ts`), "utf8").replace(/^ *#private;\r?\n/gm, "");
    for (const [, path = ""] of text.matchAll(/"(\.\.?\/[^"]+)\.[jt]s"/g)) {
      reached.add(posix.join(posix.dirname(name), path));
    }
    write(join(CJS, `${name}.d.ts`), text);
    if (name.startsWith("sdk/")) {
      write(join(ESM, `${name}.d.ts`), text.replace(/"((?:\.\.\/)+)core\//g, '"$1../cjs/core/'));
    }
  }
  rmSync(ALL_TYPES, { recursive: true });
}

function licenseOf(name: string): string {
  const folder = join("node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) ?? "LICENSE";
  return `This package holds code of ${name}, under this license:\n\n${readFileSync(join(folder, file), "utf8")}`;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
