import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createClient } from "../../sdk/index.ts";
import { startServer } from "../../server/start.ts";
import { installWheel } from "../python/wheel.ts";
import { anyDatabase, emptyFolder } from "../support/databases.ts";
import { cliCommand, spawnProcess } from "../support/process.ts";
import { missingPython, pythonAt, versionFor } from "../support/python.ts";
import { describeUnless } from "../support/requirements.ts";
import { deciding } from "./people.ts";
import { PYTHON_PROGRAMS } from "./python.ts";

const HAS_TESTS = /^def test_/m;
const NEEDS_EXTRAS = /^\s*(from|import) (pydantic|agents|pytest|(holdshort\.)?lang)/m;

describeUnless(missingPython(), "the Python package's wheel", () => {
  let wheel: Awaited<ReturnType<typeof installWheel>>;
  beforeAll(async () => {
    wheel = await installWheel();
  });

  test("is typed, and needs only httpx", async () => {
    const check = `from holdshort import *
import holdshort.testing, importlib.resources, importlib.util
print(importlib.resources.files("holdshort").joinpath("py.typed").is_file(), importlib.util.find_spec("pydantic"))`;
    const { stdout, stderr } = await spawnProcess(wheel.bare, ["-I", "-c", check]).finished;
    expect(stdout, stderr).toBe("True None\n");
  });

  test.concurrent.for(PYTHON_PROGRAMS)("runs $page", async ({ source, decide, prints }, { onTestFinished }) => {
    const server = await startServer({ location: await anyDatabase(), port: 0 });
    const cwd = emptyFolder();
    writeFileSync(join(cwd, "page.py"), source);
    const isBare = !NEEDS_EXTRAS.test(source) && !HAS_TESTS.test(source);
    const env = {
      HOLDSHORT_URL: server.url,
      HOLDSHORT_COMMAND: cliCommand(),
      PYTHONPATH: isBare ? undefined : wheel.installed,
      OPENAI_AGENTS_DISABLE_TRACING: "1",
    };
    const args = HAS_TESTS.test(source) ? ["-m", "pytest", "-q", "-s", "page.py"] : ["page.py"];
    const program = spawnProcess(isBare ? wheel.bare : pythonAt(versionFor(source)), args, { cwd, env });
    onTestFinished(() => program.kill("SIGKILL").then(server.close));

    const { code, stdout } = await deciding(decide, () => program.finished, createClient({ url: server.url }));
    expect(code, program.output()).toBe(0);
    for (const text of prints) expect(stdout).toContain(text);
  });
});
