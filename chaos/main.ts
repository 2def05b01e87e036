import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { type ChaosOptions, type Outcome, runChaos } from "./run.ts";
import { SABOTAGES } from "./sabotage.ts";

const FEWEST_SESSIONS = 40;
const EXAMPLES_OF_EACH = 3;
const PROGRESS_EVERY = 500;

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

function printCounts(heading: string, counts: Record<string, number>): void {
  console.log(`\n${heading}`);
  for (const [name, count] of Object.entries(counts)) console.log(`${count.toLocaleString("en").padStart(9)}  ${name}`);
}

function keep({ findings, evidence: { journal, store, logs } }: Outcome): string {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-chaos-"));
  for (const [name, rows] of Object.entries({ findings, journal, ...store })) {
    writeFileSync(join(folder, `${name}.jsonl`), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  }
  for (const [name, log] of Object.entries(logs)) writeFileSync(join(folder, `${name}.log`), log);
  return folder;
}

const options = new Command("npm run chaos --")
  .description("Runs sessions through two replicas under faults, then checks what was stored against what was said")
  .option("--sessions <count>", "how many sessions to run", wholeNumberFrom(FEWEST_SESSIONS), 5000)
  .option("--seed <number>", "settles the sessions and the order of faults, but not the timing", wholeNumberFrom(0), 1)
  .addOption(new Option("--sabotage <how>", "break a guarantee on purpose").choices(Object.keys(SABOTAGES)))
  .parse()
  .opts<ChaosOptions>();

// Exiting ends the children, of which a frozen one would not hear the signal.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));

const began = Date.now();
const seconds = (): number => Math.round((Date.now() - began) / 1000);
const outcome = await runChaos({
  ...options,
  built: true,
  onProgress(ended) {
    if (ended % PROGRESS_EVERY === 0) console.error(`${ended} sessions after ${seconds()} s`);
  },
});
const { figures, faults, findings } = outcome;
printCounts(`Seed ${options.seed}, ${seconds()} s${options.sabotage ? `, with ${options.sabotage}` : ""}`, figures);
printCounts("Faults", faults);
console.log(`\nFindings: ${findings.length}`);
for (const kind of new Set(findings.map((finding) => finding.kind))) {
  const found = findings.filter((finding) => finding.kind === kind);
  console.log(`${String(found.length).padStart(9)}  ${kind}`);
  for (const { detail } of found.slice(0, EXAMPLES_OF_EACH)) console.log(`             ${detail}`);
}
if (findings.length > 0) {
  console.log(`\nThe journal, tables and logs are in ${keep(outcome)}`);
  process.exitCode = 1;
}
