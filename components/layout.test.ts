import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

type Import = [file: string, imported: string];

const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file));

function importsOf(file: string): Import[] {
  const source = readFileSync(`${import.meta.dirname}/${file}`, "utf8");
  return [...source.matchAll(/(?:from |import\(?\s*)"(@\/components\/|(?=\.))([^"]+)"/g)].map(([, alias, path]) => [
    file,
    alias ? path : posix.join(posix.dirname(file), path),
  ]);
}

/** An import counts between the two folders where its paths part. A folder's own files are one more beside its sub-folders. */
function circleIn(imports: Import[]): string[] | undefined {
  const uses = new Map<string, Set<string>>();
  for (const paths of imports) {
    const [from, to] = paths.map((path) => [...path.split("/").slice(0, -1), "*"]);
    const depth = from.findIndex((name, at) => name !== to[at]) + 1;
    const [user, used] = [from, to].map((names) => names.slice(0, depth).join("/"));
    if (depth > 0) uses.set(user, (uses.get(user) ?? new Set()).add(used));
  }
  const follow = (trail: string[], folder: string) =>
    trail.includes(folder)
      ? [...trail.slice(trail.indexOf(folder)), folder]
      : [...(uses.get(folder) ?? [])].map((next) => follow([...trail, folder], next)).find(Boolean);
  return [...uses.keys()].map((folder) => follow([], folder)).find(Boolean);
}

test("no folders of components import each other in a circle", () => {
  const imports = files.flatMap(importsOf);
  expect(imports).toContainEqual(["ui/dialog.tsx", "ui/button.tsx"]);
  expect(circleIn(imports)).toBeUndefined();
});

test("the queue loads without schemas, forms or the editor", () => {
  const entryPoints = ["app/layout.tsx", "app/reviews/layout.tsx", "instrumentation-client.ts"];
  const settings = { bundle: true, write: false, metafile: true, packages: "external", outdir: "unused" } as const;
  const { inputs } = buildSync({ ...settings, entryPoints, loader: { ".css": "empty" } }).metafile;
  const loaded = new Set(entryPoints);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind !== "dynamic-import") loaded.add(path);
  expect(loaded).toContain("components/reviews/evidence/evidence.tsx");
  expect(
    [...loaded].filter((path) => /^(zod|@codemirror|recharts|@xyflow)|repair-dialog|rule-dialog/.test(path)),
  ).toEqual([]);
});

test.each([
  ["a/1>b/1 b/2>c/x/1 c/y/1>a/2", "a b c a"],
  ["a/x/1>a/y/1 a/y/2>a/x/2", "a/x a/y a/x"],
  ["a/1>a/x/1 a/x/2>a/2", "a/* a/x a/*"],
])("a circle is found in %s", (imports, circle) => {
  expect(circleIn(imports.split(" ").map((one) => one.split(">") as Import))).toEqual(circle.split(" "));
});
