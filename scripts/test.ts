// Builds, then runs the usual tests, or with `--long` those that take minutes. The last line counts them.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium, findPostgres, findProgram } from "../test/support/programs.ts";
import { run, runTool } from "./run.ts";

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

interface VitestReport {
  numPassedTests: number;
  numFailedTests: number;
  numTotalTests: number;
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
}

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

/** A runner that fails with no failed test (a crash, a file that does not load) counts as one failure. */
function tally<Report>(start: (reportFile: string) => boolean, count: (report: Report) => Tally): Tally {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-report-"));
  const file = join(folder, "report.json");
  const succeeded = start(file);
  const counted = existsSync(file) ? count(JSON.parse(readFileSync(file, "utf8"))) : NO_REPORT;
  rmSync(folder, { recursive: true });
  return succeeded ? counted : { ...counted, failed: Math.max(1, counted.failed) };
}

const NO_REPORT: Tally = { passed: 0, failed: 1, skipped: 0 };

function vitest(config: string): Tally {
  const args = ["run", "--config", config, "--reporter=default", "--reporter=json"];
  return tally<VitestReport>(
    (file) => runTool("vitest", "vitest", [...args, `--outputFile=${file}`]),
    ({ numPassedTests: passed, numFailedTests: failed, numTotalTests: total }) => ({
      passed,
      failed,
      skipped: total - passed - failed,
    }),
  );
}

function playwright(): Tally {
  return tally<PlaywrightReport>(
    (file) =>
      runTool("@playwright/test", "playwright", ["test", "--reporter=list,json"], {
        PLAYWRIGHT_JSON_OUTPUT_FILE: file,
      }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped }),
  );
}

function runAll(): Tally[] {
  if (!process.argv.includes("--long")) return [vitest("vitest.config.ts"), playwright()];
  // What the second one skips is the rest of its files, which `npm test` runs.
  return [vitest("test/long/vitest.config.ts"), { ...vitest("test/long/embedded.config.ts"), skipped: 0 }];
}

installPrograms();
process.env.HOLDSHORT_TEST_BUILT = "1";
const tallies = runTool("tsx", "tsx", ["scripts/build.ts", "--if-changed"]) ? runAll() : [NO_REPORT];

const total = (key: keyof Tally): number => tallies.reduce((sum, counted) => sum + counted[key], 0);
const skipped = total("skipped") > 0 ? `, ${total("skipped")} skipped` : "";
console.log(`${total("passed")} passed, ${total("failed")} failed${skipped}`);
process.exitCode = total("failed") > 0 ? 1 : 0;
