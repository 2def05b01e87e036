import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { packageRoot } from "../server/package-root.ts";
import { emptyFolder } from "./support/databases.ts";

/** Lints all the sources in one run, and gives the rules that each breaks. */
function lint(sources: string[][]) {
  const folder = emptyFolder();
  for (const name of ["biome.json", ".gitignore"]) copyFileSync(join(packageRoot(), name), join(folder, name));
  const files = sources.map(([file, source], index) => {
    const own = file.replace(/\ba\./, `case-${index}.`);
    mkdirSync(dirname(join(folder, own)), { recursive: true });
    writeFileSync(join(folder, own), source);
    return own;
  });
  const biome = join(packageRoot(), "node_modules/@biomejs/biome/bin/biome");
  const options = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, ...options, ...files], { cwd: folder, encoding: "utf8" });
  const errors = [...stdout.matchAll(/^::error title=(?:\S+\/)?(\w+),file=([^,]+)/gm)];
  return files.map((file) => errors.filter(([, , where]) => where.endsWith(file)).map(([, rule]) => rule));
}

const importing = (from: string, name = "thing") => `import { ${name} } from "${from}";\nconsole.log(${name});\n`;

const REFUSED = [
  ["core/a.ts", "../server/runtime.ts"],
  ["core/state/a.ts", "../../sdk/index.ts"],
  ["core/a.ts", "holdshort"],
  ["server/a.ts", "@holdshort/sdk"],
  ["core/a.ts", "node:fs/promises"],
  ["server/db/server/a.ts", "../../../sdk/index.ts"],
  ["server/a.ts", "@/components/ui/button"],
  ["server/store/a.ts", "../four-eyes/second-person.ts"],
  ["server/http/a.ts", "../operations.ts"],
  ["server/db/embedded/a.ts", "../../sessions/reads.ts"],
  ["sdk/a.ts", "../server/db/database.ts"],
  ["sdk/a.ts", "@prisma/client"],
  ["components/a.ts", "@/server/db/database.ts"],
  ["components/a.ts", "@/server/operations.ts"],
  ["components/ui/a.ts", "../../app/layout.tsx"],
  ["app/a.ts", "@/cli/main.ts"],
  ["cli/a.ts", "../components/ui/button.tsx"],
  ["examples/demo/a.ts", "../../sdk/index.ts"],
];

const ALLOWED = [
  ["core/session/a.ts", importing("../state/json.ts")],
  ["core/a.test.ts", importing("../test/support/data.ts")],
  ["server/a.ts", importing("../core/json/json.ts")],
  ["server/http/a.ts", importing("../store/write.ts")],
  ["sdk/a.ts", importing("../core/json/json.ts")],
  ["components/a.ts", importing("@trpc/server/observable")],
  ["components/a.ts", 'import type { AppRouter } from "@/server/operations.ts";\nexport type R = AppRouter;\n'],
  ["cli/a.ts", importing("../server/start.ts")],
  ["examples/a.ts", importing("@holdshort/sdk")],
];

let broken: string[][];
beforeAll(() => {
  broken = lint([...REFUSED.map(([file, from]) => [file, importing(from)]), ...ALLOWED]);
});

it.each(REFUSED.map((row, index) => [...row, index]))("refuses %s importing %s", (_file, _from, index) => {
  expect(broken[index]).toContain("noRestrictedImports");
});

it.each(ALLOWED.map((row, index) => [...row, index]))("allows %s: %j", (_file, _source, index) => {
  expect(broken[REFUSED.length + Number(index)]).toEqual([]);
});
