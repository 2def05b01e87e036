import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { startServer } from "../../server/start.ts";
import { apiAt } from "../support/api.ts";
import { describeWithPostgres, emptyFolder, freshServerDatabase } from "../support/databases.ts";
import { spawnProcess } from "../support/process.ts";
import { COMMANDS, runCommands } from "./commands.ts";
import { JSON_SAMPLES } from "./json.ts";
import { BLOCKS, take, taken } from "./pages.ts";
import { EXCERPTS, PROGRAMS_TO_COMPILE, PROGRAMS_TO_RUN } from "./programs.ts";
import "./python.ts";

const folder = emptyFolder();
const quickstart = take("README.md", "ts", "pipeline(");

beforeAll(() => {
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  copyFileSync("test/manual/people.ts", join(folder, "people.ts"));
  copyFileSync("examples/temporal/activities.ts", join(folder, "activities.ts"));
  for (const [name, source] of [...PROGRAMS_TO_RUN, ...PROGRAMS_TO_COMPILE]) {
    writeFileSync(join(folder, `${name}.ts`), source.replace("holdshort/testing", resolve("cli/testing.ts")));
  }
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: resolve("tsconfig.json"), include: ["*.ts"] }),
  );
});

/** Pages use the same ids, so each gets a server of its own. */
async function serve({ onTestFinished }) {
  const location = await freshServerDatabase();
  const server = await startServer({ location, port: 0 });
  onTestFinished(() => server.close());
  return { api: apiAt(() => server.url), runtime: server.runtime, databaseUrl: location.url };
}

const quoted = ["core/protocol/external-id.ts", "server/external-ids/operations.ts", "sdk/client/external-ids.ts"].map(
  (file) => ({ file, text: take("CONTRIBUTING.md", "ts", `// ${file}`) }),
);

test.each(quoted)("the way to add a route quotes $file as it is", ({ file, text }) => {
  const unindented = (code: string) => code.replace(/^ +/gm, "");
  expect(unindented(readFileSync(file, "utf8"))).toContain(unindented(text.replace(`// ${file}\n`, "")));
});

test("every block of the manual is run, or is only output", () => {
  const isOutput = ({ language, text }) => language === "text" && !/^(\$|holdshort|curl|npm|npx) /m.test(text);
  const left = BLOCKS.filter((block) => !taken.has(block) && !isOutput(block));
  expect(left.map(({ page, line, language }) => `${page}:${line} ${language}`)).toEqual([]);
});

test("the README's sample is the example that test/readme.test.ts runs", () => {
  expect(quickstart).toBe(readFileSync("examples/quickstart.ts", "utf8"));
});

test.each(EXCERPTS)("a sample only leaves out parts of $example, which a test runs", ({ text, example, test }) => {
  const words = (code: string) => code.replace(/(^|\s)\/\/.*/g, "").match(/\w+/g) ?? [];
  const missing = words(text);
  for (const word of words(readFileSync(example, "utf8"))) if (word === missing[0]) missing.shift();
  expect(missing.join(" ")).toBe("");
  expect(readFileSync(test, "utf8")).toContain(example);
});

describeWithPostgres("the manual", () => {
  // One at a time, since they find their server in the environment.
  test.for(PROGRAMS_TO_RUN.map(([name]) => name))("the TypeScript of %s runs", async (name, context) => {
    const { api } = await serve(context);
    vi.stubEnv("HOLDSHORT_URL", api.url()).stubEnv("HOLDSHORT_API_KEY", undefined);
    context.onTestFinished(() => void vi.unstubAllEnvs());
    await expect(import(join(folder, `${name}.ts`))).resolves.toBeDefined();
  });

  describe.concurrent("in other processes", () => {
    test("the TypeScript compiles", async () => {
      const compiler = ["node_modules/typescript/bin/tsc", "--project", folder, "--pretty", "false"];
      expect(await spawnProcess(process.execPath, compiler).finished).toMatchObject({ stdout: "", code: 0 });
    });

    test.for([...COMMANDS.keys()])("the commands of %s run", async (page, context) => {
      const another = async () => (await serve(context)).api.url();
      await runCommands(page, { ...(await serve(context)), folder: emptyFolder(), another });
    });

    test.for(Object.keys(JSON_SAMPLES))("the JSON of %s is accepted", async (page, context) => {
      await JSON_SAMPLES[page]((await serve(context)).api);
    });
  });
});
