// Runs python/tests while this file is collected, so that each of pytest's results is one test here.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startServer } from "../../server/start.ts";
import { anyDatabase, emptyFolder } from "../support/databases.ts";
import { cliCommand, spawnProcess } from "../support/process.ts";
import { missingPython, PYTHON_VERSIONS, type PythonVersion, pythonAt, versionFor } from "../support/python.ts";
import { describeUnless } from "../support/requirements.ts";

/** A limit for a hang, not for speed. */
const LONGEST_RUN_MS = 300_000;

const FILES = readdirSync("python/tests", { recursive: true, encoding: "utf8" })
  .filter((name) => /(^|\/)test_\w+\.py$/.test(name))
  .map((name) => `python/tests/${name}`);

async function pytest(version: PythonVersion, url: string) {
  const files = FILES.filter(
    (file) => version === (file.includes("langgraph") ? "3.12" : versionFor(readFileSync(file, "utf8"))),
  );
  if (files.length === 0) return [];
  const report = join(emptyFolder(), "report.jsonl");
  const args = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "report_lines", ...files];
  const env = {
    HOLDSHORT_TEST_URL: url,
    HOLDSHORT_COMMAND: cliCommand(),
    REPORT_LINES: report,
    PYTHONPATH: import.meta.dirname,
  };
  const run = spawnProcess(pythonAt(version), args, { env });
  const limit = setTimeout(() => run.kill("SIGINT"), LONGEST_RUN_MS);
  const { code } = await run.finished.finally(() => clearTimeout(limit));
  const lines = existsSync(report) ? readFileSync(report, "utf8").split("\n").slice(0, -1) : [];
  const results: { name: string; outcome: string; text: string }[] = lines.map((line) => JSON.parse(line));
  return [{ version, code, output: run.output(), results }];
}

async function runAll() {
  const server = await startServer({ location: await anyDatabase(), port: 0 });
  return (await Promise.all(PYTHON_VERSIONS.map((one) => pytest(one, server.url))).finally(server.close)).flat();
}

const runs = missingPython() ? [] : await runAll();

describeUnless(missingPython(), "pytest", () => {
  describe.each(runs)("on Python $version", ({ code, output, results }) => {
    test("runs to its end", () => {
      expect(code, output).toBe(results.some(({ outcome }) => outcome === "failed") ? 1 : 0);
      expect(results.length).toBeGreaterThan(0);
    });

    for (const { name, outcome, text } of results) {
      test(name, (context) => {
        if (outcome === "skipped" && process.env.CI !== "true") context.skip(text);
        expect(outcome, text).toBe("passed");
      });
    }
  });
});
