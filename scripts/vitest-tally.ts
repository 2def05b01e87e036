import { writeFileSync } from "node:fs";
import type { SerializedError } from "vitest";
import type { Reporter, TestModule } from "vitest/node";
import type { Failure, Tally } from "./tally.ts";

/** Vitest's own JSON report leaves out unhandled errors and those of a suite's hooks, though each fails the run. */
export default class TallyReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly SerializedError[]): void {
    const tally: Tally = { passed: 0, skipped: 0, failures: [] };
    for (const module of modules) {
      const file = module.relativeModuleId;
      tally.failures.push(...failure(file, module.errors()));
      for (const suite of module.children.allSuites())
        tally.failures.push(...failure(`${file} > ${suite.fullName}`, suite.errors()));
      for (const test of module.children.allTests()) {
        const { state, errors = [] } = test.result();
        if (state === "failed") tally.failures.push({ name: `${file} > ${test.fullName}`, error: described(errors) });
        else tally[state === "passed" ? "passed" : "skipped"] += 1;
      }
    }
    for (const error of unhandled)
      tally.failures.push(...failure(`an unhandled error during ${error.VITEST_TEST_PATH ?? "vitest"}`, [error]));
    writeFileSync(String(process.env.HOLDSHORT_TALLY_FILE), JSON.stringify(tally));
  }
}

function failure(name: string, errors: readonly SerializedError[]): Failure[] {
  return errors.length > 0 ? [{ name, error: described(errors) }] : [];
}

function described(errors: readonly SerializedError[]): string {
  const lines = errors.flatMap(({ name, message, stacks = [], diff }) => [
    ...stacks.slice(0, 2).map(({ file, line }) => `at ${file}:${line}`),
    `${name}: ${message}`,
    diff ?? "",
  ]);
  return lines.join("\n");
}
