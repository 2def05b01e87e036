// Builds, then runs the usual tests, or with `--long` those that take minutes. The last line counts them.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium, findPostgres, findProgram } from "../test/support/programs.ts";
import { run, runTool } from "./run.ts";
import { playwrightTally, summary, type Tally } from "./tally.ts";

function installFromDebian(name: string): boolean {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  const install = ["install", "--yes", "--no-install-recommends", name];
  return run("apt-get", ["update"]) && run("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" });
}

function installPrograms(): void {
  if (!findChromium() && !installFromDebian("chromium")) {
    runTool("@playwright/test", "playwright", ["install", "--only-shell", "chromium"]);
  }
  if (!process.env.TEST_DATABASE_URL && !findPostgres()) installFromDebian("postgresql");
  // Where this fails, it says why, and Python's tests are reported as skipped.
  run("bash", ["scripts/python/environments.sh"]);
}

/** A runner that fails with no failed test (a crash, an unhandled error) counts as one failure. */
function tally<Report>(runner: string, start: (reportFile: string) => boolean, read: (report: Report) => Tally): Tally {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-report-"));
  const file = join(folder, "report.json");
  const succeeded = start(file);
  const counted = existsSync(file) ? read(JSON.parse(readFileSync(file, "utf8"))) : undefined;
  rmSync(folder, { recursive: true });
  if (!counted) return broken(runner);
  return succeeded || counted.failures.length > 0 ? counted : { ...counted, failures: broken(runner).failures };
}

function broken(name: string): Tally {
  return { passed: 0, skipped: 0, failures: [{ name, error: "It failed outside any test. See its output above." }] };
}

function vitest(config: string): Tally {
  const args = ["run", "--config", config, "--reporter=default", "--reporter=./scripts/vitest-tally.ts"];
  return tally<Tally>(
    `vitest with ${config}`,
    (file) => runTool("vitest", "vitest", args, { HOLDSHORT_TALLY_FILE: file }),
    (counted) => counted,
  );
}

function playwright(): Tally {
  const args = ["test", "--reporter=list,json"];
  return tally(
    "Playwright",
    (file) => runTool("@playwright/test", "playwright", args, { PLAYWRIGHT_JSON_OUTPUT_FILE: file }),
    playwrightTally,
  );
}

function runAll(): Tally[] {
  if (!process.argv.includes("--long")) return [vitest("vitest.config.ts"), playwright()];
  // What the second one skips is the rest of its files, which `npm test` runs.
  return [vitest("test/long/vitest.config.ts"), { ...vitest("test/long/embedded.config.ts"), skipped: 0 }];
}

installPrograms();
process.env.HOLDSHORT_TEST_BUILT = "1";
const tallies = runTool("tsx", "tsx", ["scripts/build.ts", "--if-changed"]) ? runAll() : [broken("the build")];
console.log(summary(tallies));
process.exitCode = tallies.some(({ failures }) => failures.length > 0) ? 1 : 0;
