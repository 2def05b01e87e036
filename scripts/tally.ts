import { stripVTControlCharacters } from "node:util";
import type { JSONReport, JSONReportSuite } from "@playwright/test/reporter";

export interface Failure {
  name: string;
  error: string;
}

export interface Tally {
  passed: number;
  skipped: number;
  failures: Failure[];
}

// The summary has to fit in the end of a log, which is all that some CIs keep.
const MOST_NAMED = 30;
const ERROR_LINES_IN_ALL = 24;
const LINE_LENGTH = 240;

export function playwrightTally({ stats, suites, errors }: JSONReport): Tally {
  const outside = errors.map(({ message = "" }) => ({ name: "Playwright, outside any test", error: message }));
  const failures = [...suites.flatMap((suite) => failuresIn(suite)), ...outside];
  return { passed: stats.expected, skipped: stats.skipped, failures };
}

function failuresIn({ specs, suites = [] }: JSONReportSuite): Failure[] {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === "unexpected" || status === "flaky")
      .map(({ results }) => {
        const errors = results.flatMap((result) => result.errors);
        const line = errors.find(({ location }) => location)?.location;
        const where = line ? `at ${line.file}:${line.line}\n` : "";
        return { name: `e2e/${file} > ${title}`, error: where + errors.map(({ message }) => message).join("\n") };
      }),
  );
  return [...own, ...suites.flatMap((suite) => failuresIn(suite))];
}

/** The failed tests with the start of their errors, and then the count. `.ci/run` reads both. */
export function summary(tallies: Tally[]): string {
  const failures = tallies.flatMap((tally) => tally.failures);
  const total = (key: "passed" | "skipped") => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const skipped = total("skipped") > 0 ? `, ${total("skipped")} skipped` : "";
  const count = `${total("passed")} passed, ${failures.length} failed${skipped}`;
  if (failures.length === 0) return count;

  const linesEach = Math.floor(ERROR_LINES_IN_ALL / failures.length);
  const named = failures.slice(0, MOST_NAMED).flatMap(({ name, error }) => [
    `- ${name}`,
    ...stripVTControlCharacters(error)
      .split("\n")
      .filter((line) => line.trim())
      .slice(0, linesEach)
      .map((line) => `    ${line.slice(0, LINE_LENGTH)}`),
  ]);
  return ["Failed tests:", ...named, count].join("\n");
}
