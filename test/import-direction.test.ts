import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { packageRoot } from "../server/package-root.ts";
import { emptyFolder } from "./support/databases.ts";

function lint(file: string, source: string) {
  const folder = emptyFolder();
  for (const name of ["biome.json", ".gitignore"]) copyFileSync(join(packageRoot(), name), join(folder, name));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), source);
  const biome = join(packageRoot(), "node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync(process.execPath, [biome, "lint", file], { cwd: folder, encoding: "utf8" });
  return { status, restricted: stderr.includes("noRestrictedImports") };
}

const importing = (from: string, name = "thing") => `import { ${name} } from "${from}";\nconsole.log(${name});\n`;

it.each([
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
])("refuses %s importing %s", (file, from) => {
  expect(lint(file, importing(from))).toEqual({ status: 1, restricted: true });
});

it.each([
  ["core/session/a.ts", importing("../state/json.ts")],
  ["core/a.test.ts", importing("../test/support/data.ts")],
  ["server/a.ts", importing("../core/json/json.ts")],
  ["server/http/a.ts", importing("../store/write.ts")],
  ["sdk/a.ts", importing("../core/json/json.ts")],
  ["components/a.ts", importing("@trpc/server/observable")],
  ["components/a.ts", 'import type { AppRouter } from "@/server/operations.ts";\nexport type R = AppRouter;\n'],
  ["cli/a.ts", importing("../server/start.ts")],
  ["examples/a.ts", importing("@holdshort/sdk")],
])("allows %s: %j", (file, source) => {
  expect(lint(file, source)).toEqual({ status: 0, restricted: false });
});
